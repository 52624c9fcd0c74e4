//go:build widgets

package widgets

import (
	"crypto/sha256"
	"fmt"
	"html/template"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bundles holds a folder for each version of a page, so that a rerun builds nothing.
const bundles = "node_modules/.cache/pages"

var esbuildFlags = []string{
	"--bundle", "--format=esm", "--jsx=automatic", "--entry-names=page", "--log-level=error",
	"--alias:vue=vue/dist/vue.esm-bundler.js", // The build that compiles templates.
	`--define:process.env.NODE_ENV="production"`, "--define:global=globalThis",
	"--define:__VUE_OPTIONS_API__=true", "--define:__VUE_PROD_DEVTOOLS__=false", "--define:__VUE_PROD_HYDRATION_MISMATCH_DETAILS__=false",
	"--loader:.png=dataurl", "--loader:.gif=dataurl", "--loader:.svg=dataurl",
	"--loader:.woff=file", "--loader:.woff2=file", "--loader:.ttf=file", "--loader:.eot=file",
}

// pages serves each file of pages/ inside frame.html: markup as it is, and a module as its bundle.
func pages() http.Handler {
	frame := template.Must(template.ParseFiles("pages/kit/frame.html"))
	mux := http.NewServeMux()
	mux.Handle("/node_modules/", http.FileServer(http.Dir(".")))
	mux.Handle("/pages/kit/", http.FileServer(http.Dir(".")))
	mux.HandleFunc("/pages/{file}", func(w http.ResponseWriter, r *http.Request) {
		content, err := contentOf(r.PathValue("file"))
		if err == nil {
			err = frame.Execute(w, content)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	})
	return mux
}

type content struct {
	Markup template.HTML
	Bundle string
	Styled bool
}

func contentOf(file string) (content, error) {
	if isMarkup(file) {
		markup, err := os.ReadFile(filepath.Join("pages", file))
		return content{Markup: template.HTML(markup)}, err
	}
	folder, err := bundleFolder(file)
	return content{Bundle: folder, Styled: exists(folder + "/page.css")}, err
}

func isMarkup(file string) bool { return filepath.Ext(file) == ".html" }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// bundleFolder is named after all that goes into the bundle.
func bundleFolder(file string) (string, error) {
	kit, err := filepath.Glob("pages/kit/*.js")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	fmt.Fprintln(hash, esbuildFlags)
	for _, path := range append(kit, "package-lock.json", filepath.Join("pages", file)) {
		source, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		hash.Write(source)
	}
	return fmt.Sprintf("%s/%x", bundles, hash.Sum(nil)[:8]), nil
}

// build bundles a job's page, unless that is done or the page is markup.
func build(page string) error {
	file, _, _ := strings.Cut(page, "?")
	folder, err := bundleFolder(file)
	if err != nil || isMarkup(file) || exists(folder) {
		return err
	}
	// An interrupted build must not pass for a finished one.
	unfinished := fmt.Sprintf("%s.%d", folder, os.Getpid())
	arguments := slices.Concat(esbuildFlags, []string{"--outdir=" + unfinished, "./pages/" + file})
	if output, err := exec.Command("node_modules/.bin/esbuild", arguments...).CombinedOutput(); err != nil {
		return fmt.Errorf("bundling %s: %w\n%s", file, err, output)
	}
	return os.Rename(unfinished, folder)
}
