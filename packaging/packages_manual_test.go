//go:build dist && linux

package packaging_test

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/freeport"
)

// example says what a block of the manual takes for granted, and how it is known to have worked.
type example struct {
	// before and after are Python, which runs with the block's own names.
	before, after string
	// printed must be in its output, and received is all that the site must get.
	printed, received []string
}

const opened = "from porthole import Porthole; browser = Porthole(); browser.map('https://example.com')"

// migrations are in the order of docs/migrating.md. lines counts the code of the other system's own example.
var migrations = []struct {
	lines int
	example
}{
	{4, example{after: `assert "<script" not in clean_html and any(a.name == "Pay" for a in actions) and data.tables and data.forms and data.lists`}},
	{4, example{printed: []string{"<group", "Submit order"}}},
	{8, example{printed: []string{"<group", "Submit order"}}},
	{1, example{before: opened, after: `assert "Sign in" in result and "Learn more" not in result, result`}},
	{3, example{before: opened, after: `assert "/login" in delta, delta`}},
	{5, example{after: `assert data.tables[0].types[1] == "integer" and records[0]["Age"] == 30 and csv_text.startswith("Name,Age")`}},
	{6, example{after: `assert "get_xml_action_map" in agent.tools`}},
	{15, example{printed: []string{"## Actions", `"title": "Desk"`, `"digest"`, "\nproduct_detail\n", "[Action(ref=1", "Fact(name='Price'"}}},
	{2, example{after: `assert page.url.endswith("/product/123") and page.type == "product_detail", page`}},
	{7, example{after: "browser.kill()", printed: []string{"http://127.0.0.1:7900/"}, received: []string{"Submit order 13800000000 Peru"}}},
	{6, example{after: `assert browser.map().url.endswith("/new"); browser.kill()`, printed: []string{"button Pay]"}}},
	{2, example{before: opened, after: `assert browser.share(writable=True).writable and not browser.share().writable`}},
}

func blocks(language string, path ...string) (found []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(inRepo(path...)), -1) {
		found = append(found, match[1])
	}
	return found
}

// runExample gives the manual's addresses and port to a loopback site and a free port.
func (s shell) runExample(t *testing.T, e example, python, code string) {
	s.t = t
	site := openSite(t)
	local := strings.NewReplacer("https://example.com", site.url, "http://localhost:3000", site.url, "7900", strconv.Itoa(freeport.Number(t)))
	output := s.with("PORTHOLE_ALLOW_LOCAL=1").run(python, "run_example.py", local.Replace(e.before), local.Replace(code), e.after)
	for _, part := range e.printed {
		wantAll(t, output, local.Replace(part))
	}
	site.wantReceived(t, e.received...)
}

func TestPackageRunsTheManualsPython(t *testing.T) {
	s, python := withWheel(t)
	s.take("testdata/packages/run_example.py")
	t.Cleanup(func() { _ = s.command(filepath.Join(filepath.Dir(python), "porthole"), "kill", "work").Run() }) // It is left only by a failure.
	written := blocks("python", "docs", "migrating.md")
	if len(written) != len(migrations) {
		t.Fatalf("docs/migrating.md has %d examples, and this test knows %d", len(written), len(migrations))
	}
	for i, migration := range migrations {
		t.Run("migrating/"+strconv.Itoa(i+1), func(t *testing.T) {
			if lines := strings.Count(strings.ReplaceAll(written[i], "\n\n", "\n"), "\n"); lines > migration.lines {
				t.Errorf("it has %d lines, and the original %d", lines, migration.lines)
			}
			s.runExample(t, migration.example, python, written[i])
		})
	}
	paid := example{printed: []string{"button Pay]", "Done: Pay"}, received: []string{"Pay Peru"}}
	own := blocks("python", "docs", "packages.md")
	s.runExample(t, paid, python, own[0])
	s.runExample(t, example{printed: []string{"ambiguous"}, received: []string{"Remove Alice ada@example.com France"}}, python, own[1])
	s.runExample(t, paid, python, blocks("python", "sdk", "python", "README.md")[0])
	s.runExample(t, example{printed: []string{"/more"}}, python, blocks("python", "README.md")[0])
}

func TestPackageRunsTheManualsTypeScript(t *testing.T) {
	s := withNPMPackage(t)
	for _, block := range append(blocks("ts", "docs", "packages.md"), blocks("ts", "sdk", "typescript", "README.md")...) {
		site := openSite(t)
		wantAll(t, s.run("node", "--input-type=module", "-e", strings.ReplaceAll(block, "http://localhost:3000", site.url)), "button Pay]", "Done: Pay")
		site.wantReceived(t, "Pay Peru")
	}
}
