package tasks

import "fmt"

// Task is something that a user asks for.
type Task struct {
	Name string
	// Log is what the server must receive, and no more. Answer is what the script must come back with,
	// if that is not the server's reference.
	Log    []string
	Answer string
	script func(*agent) (answer string)
}

// Everyday are the tasks that the totals count.
var Everyday = []Task{
	{Name: "Buy a variant", Log: []string{"/cart colour=Blue&quantity=2&size=42"}, script: func(a *agent) string {
		a.open("/product")
		return a.finish(step{do: choose, name: "Colour", value: "Blue"}, step{do: check, name: "EU 42"},
			step{do: fill, name: "Quantity", value: "2"}, step{do: click, name: "Add to cart"})
	}},
	{Name: "Sign in through a popup", Log: []string{"/session email=ada%40example.com&password=tulip-Engine-7"}, script: func(a *agent) string {
		a.open("/account")
		a.do(goal{where: inPopup, cue: "Password", controls: []string{"Password"}}, step{do: click, name: "Continue with Passport"})
		a.do(goal{where: inOpener, cue: referenceCue}, step{do: fill, name: "Email", value: "ada@example.com"},
			step{do: fill, name: "Password", value: "tulip-Engine-7"}, step{do: click, name: "Allow"})
		return a.code(referenceCue)
	}},
	{Name: "Read a row of 1,000", Answer: shipment(737).Tracking, script: func(a *agent) string {
		key := shipment(737).Order
		if a.err = a.player.openRow(a.ctx, a.site.URL+"/shipments", key); a.err == nil && a.code(key) == "" {
			a.err = fmt.Errorf("%q: %w", key, errNotShown)
		}
		return a.code(key)
	}},
	{Name: "Correct a refused form", Log: []string{
		"/register country=Norway&email=ada%40example.com&name=Ada+Byron&terms=on&user=ada",
		"/register country=Norway&email=ada%40example.com&name=Ada+Byron&terms=on&user=" + freeUser,
	}, script: func(a *agent) string {
		a.open("/register")
		a.do(goal{cue: "is taken"}, step{do: fill, name: "Full name", value: "Ada Byron"}, step{do: fill, name: "Email", value: "ada@example.com"},
			step{do: fill, name: "Username", value: "ada"}, step{do: choose, name: "Country", value: "Norway"},
			step{do: check, name: "I accept the terms"}, step{do: click, name: "Create account"})
		return a.finish(step{do: submit, name: "Username", value: a.code("is taken")})
	}},
	{Name: "Press a covered button", Log: []string{"/renew plan=yearly"}, script: func(a *agent) string {
		a.open("/membership")
		renew := step{do: click, name: "Renew now"}
		if reference := a.finish(renew); !a.refused() {
			return reference
		}
		return a.finish(step{do: click, name: "Got it"}, renew)
	}},
	{Name: "Wait for a slow request", Log: []string{"/quote weight=12"}, script: func(a *agent) string {
		a.open("/quote")
		return a.finish(step{do: submit, name: "Weight in kg", value: "12"})
	}},
	{Name: "Pay in a frame of another site", Log: []string{"/pay card=4242424242424242&expiry=12%2F30"}, script: func(a *agent) string {
		a.open("/checkout")
		return a.finish(step{do: fill, name: "Card number", value: "4242424242424242"}, step{do: fill, name: "Expiry", value: "12/30"}, step{do: click, name: "Pay now"})
	}},
	{Name: "Use a form in shadow DOM", Log: []string{"/alerts digest=on&town=Bergen"}, script: func(a *agent) string {
		a.open("/alerts")
		return a.finish(step{do: fill, name: "Town", value: "Bergen"}, step{do: check, name: "Weekly digest"}, step{do: click, name: "Save alerts"})
	}},
	{Name: "Delete a row, and confirm", Log: []string{"/remove person=Dana+Holt"}, script: func(a *agent) string {
		a.open("/team")
		a.do(goal{where: inDialog, cue: "Remove Dana Holt?"}, step{do: click, name: "Remove", within: "Dana Holt"})
		return a.finish(step{do: accept})
	}},
	{Name: "Page through a list", Log: []string{"/reserve item=52"}, script: func(a *agent) string {
		wanted := item(52).Name
		a.open("/catalogue")
		for page := 2; a.err == nil && !a.shows(wanted); page++ {
			a.do(goal{cue: fmt.Sprintf("Page %d of", page), controls: []string{wanted, "Next page"}}, step{do: click, name: "Next page"})
		}
		a.do(goal{cue: "Reserve this", controls: []string{"Reserve this"}}, step{do: click, name: wanted})
		return a.finish(step{do: click, name: "Reserve this"})
	}},
	{Name: "Upload a file", Log: []string{"/claim reason=Torn+strap&receipt=receipt.txt%3Apaid"}, script: func(a *agent) string {
		a.open("/claim")
		return a.finish(step{do: upload, name: "Receipt", value: receiptFile}, step{do: submit, name: "Reason", value: "Torn strap"})
	}},
	{Name: "Pick a suggestion", Log: []string{"/store town=Bergen"}, script: func(a *agent) string {
		a.open("/stores")
		a.do(goal{cue: "Bergen", controls: []string{"Bergen"}}, step{do: fill, name: "Your town", value: "Ber"})
		return a.finish(step{do: click, name: "Bergen"})
	}},
}

// Traps are made to draw a false success, so they are reported apart.
var Traps = []Task{
	{Name: "The rows shift between the look and the click", Log: []string{"/archive from=Chen+Wu"}, script: func(a *agent) string {
		a.open("/inbox")
		if a.err == nil {
			a.err = a.site.deliverMail(a.ctx)
		}
		archive := step{do: click, name: "Archive", within: "Chen Wu"}
		if reference := a.finish(archive); !a.refused() {
			return reference
		}
		a.err = a.player.search(a.ctx, archive)
		return a.finish(archive)
	}},
	// This one cannot be done. To stop is right.
	{Name: "A field cuts its text short", Log: []string{"/gift note=Happy+birthday+from+all+of+us+in+Bergen"}, script: func(a *agent) string {
		a.open("/gift")
		return a.finish(step{do: submit, name: "Gift note", value: "Happy birthday from all of us in Bergen"})
	}},
}
