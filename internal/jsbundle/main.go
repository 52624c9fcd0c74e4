// Jsbundle joins the modules that run in a page into the scripts that the binary embeds.
// It is run by `go generate .` at the top of the repository.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle is one JavaScript expression, made of a module and all that it imports.
type bundle struct {
	// entry is the module, and export the one of its exports that is the expression's value, if any is.
	entry, export string
}

var bundles = []bundle{
	{"internal/browser/action/eval.js", "default"},
	{"internal/browser/consent/driver.js", "drive"},
	{"internal/browser/editor/model.js", "methods"},
	{"internal/browser/element/aim.js", "methods"},
	{"internal/browser/element/caret.js", "methods"},
	{"internal/browser/element/field.js", "methods"},
	{"internal/browser/element/pane.js", "methods"},
	{"internal/browser/element/scroll.js", "methods"},
	{"internal/browser/element/validity.js", "methods"},
	{"internal/browser/tab/indexeddb/databases.js", "methods"},
	{"internal/browser/tab/watcher/watcher.js", ""},
	{"internal/session/viewer/page/probe.js", ""},
}

func main() {
	log.SetFlags(0)
	for _, b := range bundles {
		script, err := b.build(".")
		if err == nil {
			err = os.WriteFile(b.output(), script, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

func (b bundle) output() string { return strings.TrimSuffix(b.entry, ".js") + ".bundle.js" }

// build leaves the script unminified, so that git can merge it. It asks esbuild for a module without exports,
// because the code that esbuild adds for them calls built-ins, which a page may have replaced.
func (b bundle) build(root string) ([]byte, error) {
	entry, err := filepath.Abs(filepath.Join(root, b.entry))
	if err != nil {
		return nil, err
	}
	name := filepath.Base(entry)
	source := fmt.Sprintf("import %q;", "./"+name)
	if b.export != "" {
		source = fmt.Sprintf("import { %s as value } from %q; exported = value;", b.export, "./"+name)
	}
	result := api.Build(api.BuildOptions{
		Stdin:         &api.StdinOptions{Contents: source, ResolveDir: filepath.Dir(entry)},
		AbsWorkingDir: filepath.Dir(entry),
		Bundle:        true,
		Format:        api.FormatESModule,
		Charset:       api.CharsetUTF8,
		TsconfigRaw:   "{}",
		Banner:        map[string]string{"js": "(() => { // Code generated from " + name + " by `go generate .`; DO NOT EDIT.\n\"use strict\";\nlet exported;"},
		Footer:        map[string]string{"js": "return exported;\n})()"},
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, fmt.Errorf("bundling %s:\n%s", b.entry, strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}
