package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/freeport"
	"example.com/porthole/internal/manual"
)

// manualSteps are what a script takes for granted, by the words that show it.
var manualSteps = []struct{ when, first string }{
	{"porthole back", "porthole goto -t work https://example.com/next"},
	{"porthole forward", "porthole goto -t work https://example.com/next; porthole back -t work"},
	{"porthole dialog", "porthole click -t work Ask"},
	{"porthole flow save", "porthole type -t work Email Ada; printf 'guest\\nCy\\n' > guests.csv"},
	{"porthole profile export", "porthole profile import work state.json"},
	{"porthole profile rm", "porthole profile import work state.json"},
}

// exampleOrigin matches the made-up sites of the manual, for which one loopback server stands in.
var exampleOrigin = regexp.MustCompile(`https://([a-z]+\.)?example(\.com)?\b|http://localhost:(3000|8888)`)

func TestScriptsInTheManualRun(t *testing.T) {
	t.Parallel()
	pages, err := manual.Pages("..")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		if strings.HasPrefix(page.Path, "skills/") || strings.HasPrefix(page.Path, "examples/") {
			continue // These are about the example shop, and have scenarios of their own.
		}
		for _, script := range page.Scripts {
			if script.NotRun == "" {
				t.Run(fmt.Sprintf("%s:%d", filepath.Base(page.Path), script.Line), func(t *testing.T) {
					t.Parallel()
					runManualScript(t, script.Text)
				})
			}
		}
	}
}

func runManualScript(t *testing.T, script string) {
	page := strings.Replace(readFile(t, "testdata/manual/page.html"), "<!-- prose -->", strings.Repeat("<p>"+strings.Repeat("Lugs shed the mud of a wet trail. ", 9), 40), 1)
	origin := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/engine":
			fmt.Fprint(w, "<!doctype html>", bravePage(wantedHits))
		case "/search":
			fmt.Fprint(w, `{"results":[{"title":"Silt","url":"https://soil.example/","content":"Fine."}]}`)
		default:
			fmt.Fprint(w, page)
		}
	}))
	folder := manualFolder(t, page, origin)
	port := strconv.Itoa(freeport.Number(t))
	script = exampleOrigin.ReplaceAllString(withManualSteps(script), origin)
	script = strings.NewReplacer("8000", port, "7900", port, "0.0.0.0", "127.0.0.1").Replace(script)
	onlyHost := "127.0.0.1"
	if queue := "nats://queue.example:4222"; strings.Contains(script, queue) {
		address := startQueue(t)
		startWorker(t, address, "--allow-local", "--only-host", onlyHost)
		onlyHost = "" // With a queue it is the worker's to say.
		script = strings.ReplaceAll(script, queue, address)
	}

	shell := inHome(command(t), folder)
	shell.Env = append(shell.Env,
		"PATH="+filepath.Dir(shell.Path)+string(os.PathListSeparator)+os.Getenv("PATH"), "PORT="+port,
		"PORTHOLE_HOME="+filepath.Join(folder, "home"),
		"PORTHOLE_ALLOW_LOCAL=1", "PORTHOLE_ONLY_HOST="+onlyHost, "PORTHOLE_BRAVE_URL="+origin+"/engine")
	shell.Path, shell.Err = exec.LookPath("bash")
	shell.Args = []string{"bash", "-c", readFile(t, "testdata/manual/prelude.sh") + script}
	if result := finish(t, shell); result.status != 0 {
		t.Errorf("exit status %d from:\n%s\n%s", result.status, script, result.stderr+result.stdout[max(0, len(result.stdout)-500):])
	}
}

func withManualSteps(script string) string {
	for _, step := range manualSteps {
		if strings.HasPrefix(script, step.when) {
			script = step.first + "\n" + script
		}
	}
	if strings.Contains(script, "-t work") && !strings.Contains(script, "new --id work") {
		script = "porthole new --id work\nporthole map -t work https://example.com\n" + script
	}
	return script
}

// manualFolder holds the files that the manual's commands name.
func manualFolder(t *testing.T, page, origin string) string {
	t.Helper()
	folder := t.TempDir()
	files := map[string]string{
		"urls.txt": origin + "/a\n" + origin + "/b\n", "keys.txt": strings.Repeat("k", 32) + "\n",
		"state.json": `{"cookies":[],"origins":[]}`, "photo.png": "a photo",
	}
	for _, name := range []string{"page", "report", "article", "saved", "saved-pages/one"} {
		files[name+".html"] = page
	}
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}
