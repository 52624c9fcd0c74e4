package barrier

import (
	"slices"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// maxLoginFields separates signing in from signing up or checking out.
const maxLoginFields = 3

func (p *page) loginWall() *Barrier {
	node, ok := p.findLogin()
	if !ok {
		return nil
	}
	found := hinted(Barrier{Kind: LoginRequired, node: node}, hint.SignIn)
	if names := p.secretNames(); len(names) > 0 {
		found.secrets = " You were given these for this site; type each as it is written here, braces included: " + strings.Join(names, ", ") + "."
		found.Hint += found.secrets
	}
	return found
}

// secretNames returns those that fit the page, or a frame that has one of its fields.
func (p *page) secretNames() []string {
	if p.doc.SecretsFor == nil {
		return nil
	}
	names := p.doc.SecretsFor(p.doc.URL)
	for _, field := range p.fields {
		names = append(names, p.doc.SecretsFor(field.Scope.Frame.URL)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (p *page) findLogin() (*dom.Node, bool) {
	status := p.doc.Status
	if status > 403 {
		return nil, false
	}
	for _, o := range p.overlays {
		var fields []*dom.Node
		for _, c := range o.Controls {
			if isTextField(c.Node) {
				fields = append(fields, c.Node)
			}
		}
		insists := o.Modal || o.open && (p.size <= bare || control.RegionOf(p.doc, o.Node) == control.Dialog)
		if insists && (p.signInField(fields) != nil && (o.Modal || p.size <= bare && !p.article) || len(o.Text) < thin && lexicon.SignInDemand.In(o.Text)) {
			return o.Node, true
		}
	}
	if password := p.signInField(p.fields); password != nil && p.isAboutSigningIn() {
		if group := control.GroupOf(p.doc, password); group.Kind == control.LoginForm {
			return group.Node, true
		}
		return nil, true
	}
	if found := p.says(lexicon.ReadingDemand); found != nil && len(found.text) <= maxLine && p.size-found.before <= thin {
		return found.node, true
	}
	// Many sites ask for the account first, or offer only other sites' accounts.
	firstStep := p.size <= thin && !p.article && len(p.fields) <= 1 && p.isNamed(lexicon.SignInTitle) &&
		(len(p.fields) == 1 || (&Overlay{Controls: control.All(p.doc)}).offers(lexicon.SignInWith))
	return nil, status == 401 || firstStep || len(p.fields) <= maxLoginFields && p.isNotice(lexicon.SignInDemand)
}

// signInField returns the password field among fields that signs someone in, or nil.
func (p *page) signInField(fields []*dom.Node) *dom.Node {
	passwords := slices.DeleteFunc(slices.Clone(fields), func(n *dom.Node) bool { return aria.InputType(n) != "password" })
	for _, n := range passwords {
		switch group := control.GroupOf(p.doc, n); group.Kind {
		case control.LoginForm:
			// A page may offer signing up beside signing in, but a checkout only offers a shortcut.
			if len(fields) <= maxLoginFields || len(passwords) > 1 || p.isNamed(lexicon.SignInTitle) {
				return n
			}
		case control.OtherForm, control.CheckoutForm:
		default:
			if len(passwords) == 1 && len(fields) <= maxLoginFields && n.Attr("autocomplete") != "new-password" {
				return n
			}
		}
	}
	return nil
}

// isAboutSigningIn tells a login page from a page that has a sign-in box beside its content.
func (p *page) isAboutSigningIn() bool {
	switch {
	case p.isNamed(lexicon.SignInTitle), p.doc.Status >= 400:
		return p.size <= 2*short
	case p.article, p.size > short, p.announces(lexicon.AccountChange):
		return false
	}
	return p.announces(lexicon.SignInTitle) || p.says(lexicon.SignInDemand) != nil || p.size <= bare || p.size <= thin && p.headline == ""
}
