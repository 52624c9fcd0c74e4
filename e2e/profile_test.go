package e2e

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/surface/daemon"
)

// storageState writes the site's login as Playwright would, and returns the file's path.
func (s *intranet) storageState(t *testing.T) string {
	t.Helper()
	address, _ := url.Parse(s.url)
	path := filepath.Join(t.TempDir(), "state.json")
	content := fmt.Sprintf(`{"cookies": [
		{"name": "__Host-refused", "value": "x", "domain": "127.0.0.1", "path": "/a", "expires": -1, "httpOnly": false, "secure": false, "sameSite": "Lax"},
		{"name": "sid%s", "value": "ada", "domain": "127.0.0.1", "path": "/", "expires": -1, "httpOnly": true, "secure": false, "sameSite": "None"}],
		"origins": [{"origin": %q, "localStorage": [{"name": "token", "value": "t-42"}]}]}`, address.Port(), s.url)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestProfileKeepsALoginWhenItsSessionIsKilled(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	status := decode[daemon.Status](t, u.newSession("--profile", "job"))
	u.mustRun("map", "-t", "work", s.url+"/finish")
	u.wantFailure(1, "profile_in_use: profile job is in use by session work", "read", "--login", "--profile", "job", s.url)

	killProcess(t, status.PID)
	eventually(t, "the profile is free", func() bool { return strings.Contains(u.mustRun("profile", "ls"), "free") })

	wantSignedIn(t, u.run("read", "--profile", "job", s.url+"/news"), "/news")
	wantText(t, u.mustRun("map", "--profile", "other", s.url+"/news"), "Sign in")
	err := filepath.WalkDir(filepath.Join(u.home, "profiles"), func(path string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is open to others: %v", path, info.Mode())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestStorageOfAnOriginThatTheTabHasLeftIsKept(t *testing.T) {
	t.Parallel()
	away := serve(t, site{"/": "<h1>Elsewhere</h1>"})
	left := serve(t, site{"/": `<script>localStorage.seen = "once"; location.replace("` + away + `")</script>`})
	saved := filepath.Join(t.TempDir(), "out.json")

	newUser(t).mustRun("map", "--save-storage-state", saved, left)

	content, err := os.ReadFile(saved)
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, string(content), left, `"once"`)
}

func TestStorageStateGoesInAndComesOutAgain(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	u.mustRun("profile", "import", "job", s.storageState(t))
	exported := filepath.Join(t.TempDir(), "out.json")
	u.mustRun("profile", "export", "job", exported)

	wantSignedIn(t, u.run("read", "--storage-state", exported, s.url+"/news"), "/news")

	if err := os.WriteFile(exported, []byte(`{"cookies": [{"name": "a"`), 0o600); err != nil {
		t.Fatal(err)
	}
	u.wantFailure(2, "not JSON", "profile", "import", "job", exported)
	u.wantFailure(2, "cannot be a profile's name", "read", "--profile", "../job", s.url)
	wantText(t, u.mustRun("profile", "export", "job"), "t-42")
	u.mustRun("profile", "rm", "job")
	u.wantFailure(1, "holds nothing", "profile", "export", "job")
}

func TestRestartedBrowserIsStillSignedIn(t *testing.T) {
	t.Parallel()
	client := newClient(t, porthole.Options{})
	mapURL(t, client, newIntranet(t).url+"/finish")
	killBrowser(t, client)

	page := mustMap(t, client, porthole.MapRequest{})

	wantText(t, page.Text, "was restarted", "Page /home", "Token t-42")
	wantText(t, page.URL, "/home")
}

func TestCookiesReachTheBrowserWithTheirScope(t *testing.T) {
	t.Parallel()
	given := state.State{Cookies: []state.Cookie{
		{Name: "wide", Value: "1", Domain: ".shop.test", Path: "/a", Expires: float64(time.Now().Add(time.Hour).Unix()), SameSite: "Strict"},
		{Name: "__Host-id", Value: "2", Domain: "shop.test", Path: "/", Expires: state.UntilClosed, Secure: true, HTTPOnly: true},
		{
			Name: "chip", Value: "3", Domain: "pay.test", Path: "/", Expires: state.UntilClosed, Secure: true, SameSite: "None",
			PartitionKey: "https://shop.test", CrossSiteAncestor: new(true),
		},
	}}.Export()
	path := filepath.Join(t.TempDir(), "state.json")
	if err := os.WriteFile(path, given, 0o600); err != nil {
		t.Fatal(err)
	}

	browser, err := (*engine.Engine)(newClient(t, porthole.Options{StorageState: path})).Session().Chromium.Browser(t.Context())
	if err != nil {
		t.Fatal(err)
	}

	if held := browser.State().Export(); string(held) != string(given) {
		t.Errorf("the browser holds:\n%s\nbut was given:\n%s", held, given)
	}
}
