package tab_test

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
)

func TestAlertIsReportedAndClosed(t *testing.T) {
	page := browsertest.HTML(t, button+`alert("Hello"); go.onclick = () => { alert("Card declined"); done() }</script>`)
	must(click(t, page))(t)
	wantText(t, page, "Done")
	wantLogged(t, page, tab.DialogOpened, "Card declined")
}

func TestQuestionStaysOpenUntilItIsAnswered(t *testing.T) {
	page := browsertest.HTML(t, button+`go.onclick = () => { const name = prompt("Name?"); setTimeout(() => { out.textContent = name }, 200) }</script>`)
	ctx := browsertest.Deadline(t)
	must(click(t, page))(t)
	if _, err := page.Capture(ctx); !tab.IsDialogOpen(err) || page.Dialog().Message != "Name?" {
		t.Fatalf("got %v", err)
	}
	watch := must(page.Watch(ctx))(t)
	if err := page.AnswerDialog(ctx, true, "Ann"); err != nil {
		t.Fatal(err)
	}
	must(watch.Settle(ctx))(t)
	wantText(t, page, "Ann")
	wantCode(t, page.AnswerDialog(ctx, true, ""), fault.NotFound)
}

func TestLeavingAPageThatAsksFirst(t *testing.T) {
	page, address := browsertest.Open(t, site(map[string]string{"/": button + `onbeforeunload = e => e.preventDefault()</script>`, "/next": "Next"}))
	ctx := browsertest.Deadline(t)
	must(click(t, page))(t)
	for _, leave := range []bool{false, true} {
		if _, err := navigate(t, page, address+"/next"); !tab.IsDialogOpen(err) {
			t.Fatalf("got %v", err)
		}
		watch := must(page.Watch(ctx))(t)
		if err := page.AnswerDialog(ctx, leave, ""); err != nil {
			t.Fatal(err)
		}
		if settled := must(watch.Settle(ctx))(t); settled.Navigated != leave {
			t.Errorf("leave is %t, and got %+v", leave, settled)
		}
	}
	wantText(t, page, "Next")
}

func TestLogHasWhatHappenedSinceAndSurvivesAFlood(t *testing.T) {
	page := browsertest.HTML(t, button+`console.log("early")</script>`)
	address := browsertest.Serve(t, site(map[string]string{"/": button + `go.onclick = () => {
		fetch("/status?code=500"); console.warn("cart", {n: 2}, [1]); for (let i = 0; i < 400; i++) console.log(i); throw new Error("boom") }</script>`}))
	must(navigate(t, page, address))(t)
	cursor := page.Cursor()
	must(click(t, page))(t)
	wantLogged(t, page, tab.Console, "console.warning: cart {n: 2} [1]")
	eval(t, page, `for (let i = 0; i < 2000; i++) console.log(i)`)
	var notable []string
	for _, event := range page.Since(cursor) {
		if event.Notable() {
			notable = append(notable, event.String())
		}
	}
	if len(notable) != 2 || notable[0] != "page error: Error: boom" || notable[1] != "GET "+address+"/status?code=500: HTTP 500" || len(page.Since(0)) > 600 {
		t.Errorf("%d events, notable %q", len(page.Since(0)), notable)
	}
}

// forBothBuilds runs a test in the shared browser, and in the full one, which has a PDF viewer and real tabs.
func forBothBuilds(t *testing.T, test func(*testing.T, *tab.Context)) {
	t.Run("shared", func(t *testing.T) { test(t, browsertest.Context(t, tab.Options{})) })
	t.Run("full", func(t *testing.T) {
		options := tab.Options{Guard: browsertest.Guard(t), DownloadDir: t.TempDir()}
		c := must(tab.Start(browsertest.Deadline(t), browsertest.LaunchOptions(t, true), options))(t)
		defer c.Close()
		test(t, c)
	})
}

func TestDownloadsAreSavedUnderTheirOwnNames(t *testing.T) {
	links := map[string]string{
		"/plain": `<a id=go href=/report.csv>Get</a>`, "/again": `<a id=go href=/report.csv target=_blank>Get</a>`, "/pdf": `<a id=go href=/paper.pdf>Get</a>`,
		"/made":   `<a id=go download=made.txt>Get</a><script>go.href = URL.createObjectURL(new Blob(["content"]))</script>`,
		"/script": `<button id=go onclick="Object.assign(document.createElement('a'), {href: '/slow.txt', download: ''}).click()">Get</button>`,
	}
	mux := site(links)
	mux.Handle("/paper.pdf", file("application/pdf", "content"))
	mux.HandleFunc("/report.csv", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Disposition", `attachment; filename="report.csv"`)
		file("text/csv", "content")(w, r)
	})
	mux.HandleFunc("/slow.txt", func(w http.ResponseWriter, r *http.Request) {
		<-time.After(300 * time.Millisecond) // The server's own delay, longer than a quiet page is watched.
		file("text/plain", "content")(w, r)
	})
	address := browsertest.Serve(t, mux)
	forBothBuilds(t, func(t *testing.T, c *tab.Context) {
		page := must(c.NewTab(browsertest.Deadline(t)))(t)
		for i, link := range [][2]string{{"/plain", "report.csv"}, {"/again", "report-1.csv"}, {"/pdf", "paper.pdf"}, {"/made", "made.txt"}, {"/script", "slow.txt"}} {
			must(navigate(t, page, address+link[0]))(t)
			settled := must(click(t, page))(t)
			saved := logged(page, tab.Download)
			if len(saved) != i+1 || filepath.Base(saved[i].Path) != link[1] || string(must(os.ReadFile(saved[i].Path))(t)) != "content" || settled.Failure != nil || len(settled.Pending) > 0 {
				t.Fatalf("%s: %+v, log %v", link[0], settled, page.Since(0))
			}
		}
	})
}

func TestPopupIsInTheTableWithItsOpenerUntilItCloses(t *testing.T) {
	address := browsertest.Serve(t, site(map[string]string{
		"/":      button + `go.onclick = () => open("/login", "", "width=400,height=400"); onmessage = done</script>`,
		"/link":  `<a id=go href=/login target=_blank>Open</a>`,
		"/login": `<title>Sign in</title><button id=go onclick="opener.postMessage(1); setTimeout(() => window.close(), 50)">OK</button>`,
	}))
	forBothBuilds(t, func(t *testing.T, c *tab.Context) {
		ctx := browsertest.Deadline(t)
		page := must(c.Current(ctx))(t)
		must(navigate(t, page, address))(t)
		must(click(t, page))(t)
		want := tab.Info{ID: "t2", URL: address + "/login", Title: "Sign in", Opener: "t1", Reason: "popup"}
		if table := must(c.Tabs(ctx))(t); len(table) != 2 || table[1] != want || table[0].Reason != "requested" || !table[0].Current {
			t.Fatalf("table %+v", table)
		}
		popup := must(c.Switch(ctx, "t2"))(t)
		_, err := click(t, popup)
		wantCode(t, err, fault.TabGone)
		_, err = c.Tab("t2")
		wantCode(t, err, fault.TabGone)
		wantText(t, must(c.Current(ctx))(t), "Done")

		must(navigate(t, page, address+"/link"))(t)
		must(click(t, page))(t)
		wantLogged(t, page, tab.TabOpened, "new tab t3 (link) "+address+"/login")
		wantText(t, must(c.Tab("3"))(t), "OK")
	})
}

func TestFileChooserIsCaught(t *testing.T) {
	page := browsertest.HTML(t, `<input id=file type=file multiple hidden><button id=go onclick="file.click()">Choose</button>`)
	must(click(t, page))(t)
	if chooser := page.FileChooser(); chooser == nil || !chooser.Multiple || chooser.BackendID == 0 || page.FileChooser() != nil {
		t.Errorf("got %+v", chooser)
	}
}

func TestOneOperationPerTabWhileOtherTabsGoOn(t *testing.T) {
	first := newTab(t, tab.Options{})
	second := must(first.Context().NewTab(browsertest.Deadline(t)))(t)
	unlock := must(first.Lock(t.Context()))(t)
	must(second.Lock(t.Context()))(t)()
	expired, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	_, err := first.Lock(expired)
	wantCode(t, err, fault.Timeout)
	unlock()
	must(first.Lock(t.Context()))(t)()
}

func TestContextsShareNothing(t *testing.T) {
	first, address := browsertest.Open(t, browsertest.Page(`<script>document.write("was:" + document.cookie + localStorage.length); document.cookie = "a=1"; localStorage.a = 1</script>`))
	second := newTab(t, tab.Options{})
	must(navigate(t, second, address))(t)
	wantText(t, second, "was:0")
	must(first.Reload(browsertest.Deadline(t)))(t)
	wantText(t, first, "was:a=11")
}
