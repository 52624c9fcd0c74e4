package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/porthole"
)

const closedToRobots = "User-agent: *\nDisallow: /private\n"

func opening(t *testing.T, client *porthole.Client, source porthole.Source) error {
	_, err := client.Map(t.Context(), porthole.MapRequest{Source: source})
	return err
}

func TestRobotsSparesABrowserAtTheUsersOwnHost(t *testing.T) {
	t.Parallel()
	url := serve(t, site{"/robots.txt": closedToRobots, "/private": "<h1>Dashboard</h1>"}) + "/private"
	client := newClient(t, porthole.Options{})
	wantText(t, mapURL(t, client, url).Text, "Dashboard")

	wantCode(t, opening(t, client, porthole.Source{URL: url, NoRender: true}), "robots_refused")
	_, err := client.Inspect(t.Context(), porthole.InspectRequest{Source: porthole.Source{URL: url}})
	wantCode(t, err, "robots_refused")
	batch, err := client.Batch(t.Context(), porthole.BatchRequest{URLs: []string{url}, Op: "map", Render: "always"})
	if err != nil {
		t.Fatal(err)
	}
	wantCode(t, batch.Results[0].Error, "robots_refused")
	_, err = porthole.New(porthole.Options{Robots: "sometimes"})
	wantCode(t, err, "bad_request")
}

func TestRobotsSparesOnlyTheSitesThatAProfileIsSignedInTo(t *testing.T) {
	t.Parallel()
	// As a proxy it stands in for every public site, each of which gives its visitors a cookie.
	proxy := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "visit", Value: "1", HttpOnly: true})
		site{
			"/robots.txt": closedToRobots, "/private": "<h1>Orders</h1>", "/member": "<a href=/out>Sign out</a>",
			"/welcome": "<h1>Welcome</h1><a href=//visited.example/offers>Partner</a>", "/offers": "<h1>Offers</h1>",
			"/": `<form action=//typed.example/welcome method=post><input type=password aria-label=Password><button>Enter</button></form>` +
				`<a href=//linked.example/offers><b>Help</b></a>`,
		}.ServeHTTP(w, r)
	}))
	options := porthole.Options{Proxy: proxy, Profile: sessionID(t)}
	options.StorageState = writeFile(t, "state.json", `{"cookies":[{"name":"id","value":"1","domain":".given.example","path":"/"}]}`)
	first := newClient(t, options)
	mapURL(t, first, "http://member.example/member")
	mapURL(t, first, "http://visited.example/offers")
	steps := []porthole.Step{
		{Do: "goto", Value: "http://accounts.example/"},
		{Do: "type", Target: "Password", Value: "never-sent"},
		{Do: "back"},
		{Do: "goto", Value: "http://accounts.example/"},
		{Do: "type", Target: "Password", Value: "never-sent"},
		{Do: "click", Target: "Help"},
		{Do: "goto", Value: "http://accounts.example/"},
		{Do: "type", Target: "Password", Value: "correct-horse"},
		{Do: "click", Target: "Enter"},
		{Do: "click", Target: "Partner"},
	}
	if result, err := first.Act(t.Context(), porthole.ActRequest{Steps: steps}); err != nil || !result.OK {
		t.Fatal(result, err)
	}
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}

	options.StorageState = ""
	second := newClient(t, options)
	for _, host := range []string{"typed.example", "member.example", "www.given.example"} {
		wantText(t, mapURL(t, second, "http://"+host+"/private").Text, "Orders")
	}
	for _, host := range []string{"visited.example", "linked.example"} {
		wantCode(t, opening(t, second, porthole.Source{URL: "http://" + host + "/private"}), "robots_refused")
	}
}

func TestBrowserIsAskedForARobotsFileThatOnlyItIsGiven(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Sec-Fetch-Mode") == "":
			panic(http.ErrAbortHandler)
		case r.URL.Path == "/robots.txt":
			http.Redirect(w, r, "/rules", http.StatusFound)
		case r.URL.Path == "/rules":
			w.Header().Set("Content-Type", "application/octet-stream")
			fmt.Fprint(w, strings.Repeat("# a long preamble\n", 9000)+closedToRobots)
		default:
			site{"/": "<h1>Opening hours</h1>"}.ServeHTTP(w, r)
		}
	}))
	client := newClient(t, porthole.Options{Robots: "always"})
	batch, err := client.Batch(t.Context(), porthole.BatchRequest{URLs: []string{url}, Op: "map", Render: "always"})
	if err != nil || !batch.Results[0].OK {
		t.Errorf("%+v %v", batch, err)
	}
	wantText(t, mapURL(t, client, url).Text, "Opening hours")
	refused := errorWithCode(t, opening(t, client, porthole.Source{URL: url + "/private"}), "robots_refused")
	wantText(t, refused.Message, "Disallow: /private")
}
