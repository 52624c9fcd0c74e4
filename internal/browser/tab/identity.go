package tab

import (
	"cmp"
	"strings"

	"example.com/porthole/internal/browser/cdp"
)

// Languages lists the locale and its plain language, as in "de-DE,de". It is empty without a valid locale.
func (o Options) Languages() string {
	o, _, err := o.checked()
	if err != nil {
		return ""
	}
	if language, _, regional := strings.Cut(o.Locale, "-"); regional {
		return o.Locale + "," + language
	}
	return o.Locale
}

// identify gives a page, a frame or a worker a device's user agent and client hints, and the context's languages.
// An empty user agent leaves it the browser's, or gives that back.
func (c *Context) identify(session *cdp.Session, d device) *cdp.Pending {
	params, process := cdp.Params{"userAgent": ""}, c.browser.process
	if !c.keepsBrowsersAgent(d) {
		// A user agent that is set without client hints turns them off.
		params["userAgent"], params["userAgentMetadata"] = c.userAgentOf(d), c.clientHints(d)
	}
	if languages := c.options.Languages(); languages != "" && (process == nil || process.Languages() != languages) {
		params["acceptLanguage"] = languages
	}
	return session.Send("Emulation.setUserAgentOverride", params)
}

func (c *Context) keepsBrowsersAgent(d device) bool {
	if d.mobile() {
		return false
	}
	if process := c.browser.process; process != nil {
		// The shell's own client hints may name a headless brand.
		return process.SentAgent == c.userAgentOf(d) && !c.browser.shell
	}
	// A site that the browser's owner is signed in to must not see it change between their tabs and ours.
	return c.proxy == nil
}

// identifyWorker is identify for a service worker or a shared worker.
func (c *Context) identifyWorker(session *cdp.Session) {
	session.Send("Network.enable", cdp.Params{"maxTotalBufferSize": 1, "maxResourceBufferSize": 1, "maxPostDataSize": 1})
	c.identify(session, c.device)
}

// UserAgent is what the context's pages send: the browser's ordinary one, and porthole's name.
func (c *Context) UserAgent() string { return c.userAgentOf(c.device) }

func (c *Context) userAgentOf(d device) string {
	return userAgent(c.browser.userAgent, d, c.options.Product)
}

func userAgent(own string, d device, product string) string {
	agent := strings.Replace(own, "HeadlessChrome", "Chrome", 1)
	if start, rest, ok := strings.Cut(agent, "("); ok && d.mobile() {
		_, rest, _ = strings.Cut(rest, ")")
		agent = start + "(" + d.system + ")" + strings.Replace(rest, " Safari/", " Mobile Safari/", 1)
	}
	return strings.TrimSpace(agent + " " + product)
}

func (c *Context) clientHints(d device) cdp.Params {
	agent := c.userAgentOf(d)
	_, version, _ := strings.Cut(agent, "Chrome/")
	version, _, _ = strings.Cut(version, " ")
	major, _, _ := strings.Cut(version, ".")
	platform := "Linux"
	if strings.Contains(agent, "Windows") {
		platform = "Windows"
	} else if strings.Contains(agent, "Macintosh") {
		platform = "macOS"
	}
	// A hint that is left out would be the browser's own, which names another brand.
	return cdp.Params{
		"brands":          []cdp.Params{{"brand": "Chromium", "version": major}},
		"fullVersionList": []cdp.Params{{"brand": "Chromium", "version": version}}, "fullVersion": version,
		"platform": cmp.Or(d.platform, platform), "mobile": d.mobile(),
		"platformVersion": "", "architecture": "", "model": "",
	}
}
