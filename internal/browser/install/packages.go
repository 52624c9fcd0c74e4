package install

// browserPackages are installed where the distribution has them. Ubuntu has only a snap, under another name.
var browserPackages = []string{"chromium", "chromium-headless-shell"}

// supportPackages are what Chrome for Testing needs, and the fonts without which text is measured
// and drawn wrongly. Newer releases add "t64" to some of the names.
var supportPackages = []string{
	"ca-certificates", "fonts-liberation", "fonts-noto-cjk", "fonts-noto-color-emoji",
	"libasound2", "libatk-bridge2.0-0", "libatk1.0-0", "libatspi2.0-0", "libcairo2", "libcups2", "libdbus-1-3",
	"libdrm2", "libexpat1", "libgbm1", "libglib2.0-0", "libnspr4", "libnss3", "libpango-1.0-0", "libudev1",
	"libx11-6", "libxcb1", "libxcomposite1", "libxdamage1", "libxext6", "libxfixes3", "libxkbcommon0", "libxrandr2",
}
