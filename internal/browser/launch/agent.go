package launch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"slices"

	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/fetch"
)

// startAsAgent starts Chromium with the user agent that the options ask for. Only a switch reaches every request and worker,
// and that needs the browser's version before it runs. So the version is guessed, and after a wrong guess the browser starts again.
func startAsAgent(ctx context.Context, options Options) (*Process, error) {
	if options.Agent == nil {
		return startWith(ctx, options, startChromium)
	}
	start := func(product string) (*Process, error) {
		as, own := options, fetch.BrowserAgent(product)
		as.Args = append(slices.Clone(options.Args), "--user-agent="+options.Agent(own))
		p, err := startWith(ctx, as, startChromium)
		if err == nil {
			p.UserAgent, p.SentAgent = own, options.Agent(own)
		}
		return p, err
	}
	memo := productMemo(options.Path)
	last, _ := os.ReadFile(memo) // Without one, the guess is the pinned release.
	p, err := start(string(last))
	if err != nil || p.UserAgent == fetch.BrowserAgent(p.Product) {
		return p, err
	}
	if err := p.Close(); err != nil {
		return nil, err
	}
	if memo != "" {
		_ = home.WriteFile(memo, []byte(p.Product)) // The next start only guesses wrong again.
	}
	return start(p.Product)
}

// productMemo returns the file that holds the name and version that an executable last gave, or "" if there is no cache folder.
func productMemo(executable string) string {
	digest := sha256.Sum256([]byte(executable))
	path, _ := home.Path(home.Cache, "versions", hex.EncodeToString(digest[:8]))
	return path
}

// Languages returns those that the browser was told to ask sites for, or "" if they are the system's.
func (p *Process) Languages() string { return p.options.languages() }

func (o Options) languages() string {
	if o.Shell {
		// It would send no Accept-Language, which some servers fail on.
		return cmp.Or(o.Languages, "en-US,en")
	}
	return o.Languages
}
