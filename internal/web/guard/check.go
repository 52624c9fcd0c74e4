package guard

// checkPath is requested from the proxy's own address, so a browser that ignores the proxy sends the request nowhere else.
const checkPath = "/porthole-check"

// CheckURL is an address for a browser to request, to show that it uses the proxy even for loopback. It is given no answer.
func (p *Proxy) CheckURL() string { return p.URL() + checkPath }

// Checked reports whether CheckURL has been requested through the proxy, and not directly.
func (p *Proxy) Checked() bool { return p.checked.Load() }

func (p *Proxy) isCheck(head *requestHead) bool {
	return head.path == checkPath && head.authority == p.listener.Addr().String()
}
