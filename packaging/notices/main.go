// Command notices prints the licences of all that the porthole binary holds on any system.
// It fails if a module has no licence file, or a third party's embedded file has no entry in assets.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// linked is what `go list` says of a package. Module is nil in the standard library.
type linked struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// notice is what is owed to one third party.
type notice struct {
	text  string
	files []string
}

var licenceFile = regexp.MustCompile(`(?i)(licen[cs]e|^copying|^notice|^patents)[^.]*(\.(txt|md|html))?$`)

func main() {
	log.SetFlags(0)
	notices := maps.Clone(assets)
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			if err := collect(notices, goos, goarch); err != nil {
				log.Fatal(err)
			}
		}
	}
	text, err := render(notices)
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func collect(notices map[string]notice, goos, goarch string) error {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,EmbedFiles,Module", "./cmd/porthole")
	list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch), os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	for packages := json.NewDecoder(bytes.NewReader(output)); packages.More(); {
		var p linked
		switch err = packages.Decode(&p); {
		case err != nil || p.Module == nil:
		case p.Module.Main:
			err = checkEmbedded(p)
		default:
			err = addLicences(notices, p.Module.Path+" "+p.Module.Version, p.Dir, p.Module.Dir)
			// Go's own licence is the same as this module's, and some systems' packages leave it out of GOROOT.
			if err == nil && p.Module.Path == "golang.org/x/sys" {
				err = addLicences(notices, "The Go standard library", p.Module.Dir, p.Module.Dir)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addLicences looks from dir up to root, since a module may hold others' code in a folder of its own.
func addLicences(notices map[string]notice, title, dir, root string) error {
	files := notices[title].files
	for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if !entry.IsDir() && licenceFile.MatchString(entry.Name()) && !slices.Contains(files, path) {
				files = append(files, path)
			}
		}
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file in %s", title, root)
	}
	slices.Sort(files)
	notices[title] = notice{files: files}
	return nil
}

func checkEmbedded(p linked) error {
	for _, file := range p.EmbedFiles {
		path := strings.TrimPrefix(p.ImportPath, p.Module.Path+"/") + "/" + file
		_, named := assets[path]
		_, folderNamed := assets[path[:strings.LastIndexByte(path, '/')]]
		if (strings.Contains(path, "third_party/") || strings.HasSuffix(path, ".bin")) && !named && !folderNamed {
			return fmt.Errorf("%s is embedded: say where it comes from in packaging/notices/assets.go", path)
		}
	}
	return nil
}

func render(notices map[string]notice) ([]byte, error) {
	out := bytes.NewBufferString("porthole is under the Apache License 2.0 (see LICENSE). Its binary also holds the following.\n")
	rule := strings.Repeat("=", 80)
	for _, title := range slices.Sorted(maps.Keys(notices)) {
		fmt.Fprintf(out, "\n%s\n%s\n%[1]s\n", rule, title)
		if text := notices[title].text; text != "" {
			fmt.Fprintf(out, "\n%s\n", text)
		}
		for _, file := range notices[title].files {
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(out, "\n%s\n", bytes.TrimRight(text, "\r\n"))
		}
	}
	return out.Bytes(), nil
}
