// Command bundle makes a full archive from each small one in dist/, by adding a Chromium snapshot build.
// Chrome for Testing, which porthole downloads for its own user, is under Chrome's terms and may not be passed on.
package main

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	officialMirror = "https://storage.googleapis.com/chromium-browser-snapshots"
	// browserFolder is where package install looks, beside the binary.
	browserFolder = "chromium/"
)

// target is a small archive, and the snapshot that goes with it.
type target struct{ archive, platform, folder, executable string }

// There are no snapshots for Linux on ARM64.
var targets = []target{
	{"linux_amd64.tar.gz", "Linux_x64", "chrome-linux", "chrome"},
	{"darwin_amd64.tar.gz", "Mac", "chrome-mac", "Chromium.app/Contents/MacOS/Chromium"},
	{"darwin_arm64.tar.gz", "Mac_Arm", "chrome-mac", "Chromium.app/Contents/MacOS/Chromium"},
	{"windows_amd64.zip", "Win_x64", "chrome-win", "chrome.exe"},
	{"windows_arm64.zip", "Win_Arm64", "chrome-win", "chrome.exe"},
}

//go:embed chromium-license.txt
var licence string

func main() {
	log.SetFlags(0)
	dist := flag.String("dist", "dist", "the folder that holds the small archives and checksums.txt")
	flag.Parse()
	from := mirror{cmp.Or(os.Getenv("CHROMIUM_MIRROR"), officialMirror), os.Getenv("CHROMIUM_REVISION")}
	platforms := strings.Fields(strings.ReplaceAll(os.Getenv("PLATFORMS"), ",", " "))
	chosen, err := choose(platforms)
	if err != nil {
		log.Fatal(err)
	}
	for _, t := range chosen {
		if err := t.bundle(*dist, from); err != nil {
			log.Fatalf("porthole-full_%s was not made: %v", t.archive, err)
		}
	}
}

func choose(platforms []string) ([]target, error) {
	if len(platforms) == 0 {
		return targets, nil
	}
	var names []string
	for _, t := range targets {
		name, _, _ := strings.Cut(t.archive, ".")
		names = append(names, name)
	}
	var chosen []target
	for _, platform := range platforms {
		i := slices.Index(names, platform)
		if i < 0 {
			return nil, fmt.Errorf("there is no Chromium build for %q: PLATFORMS may hold %s", platform, strings.Join(names, " "))
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

func (t target) bundle(dist string, from mirror) error {
	work, err := os.MkdirTemp(dist, ".bundle")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	download := filepath.Join(work, "chromium.zip")
	revision, err := from.download(t, download)
	if err != nil {
		return err
	}
	snapshot, err := zip.OpenReader(download)
	if err != nil {
		return fmt.Errorf("the download is not a complete zip archive: %w", err)
	}
	defer snapshot.Close()
	if _, err := fs.Stat(snapshot, t.folder+"/"+t.executable); err != nil {
		return fmt.Errorf("the download is not a Chromium snapshot: it has no %s/%s", t.folder, t.executable)
	}
	name := "porthole-full_" + t.archive
	sum, err := t.write(filepath.Join(work, name), filepath.Join(dist, "porthole_"+t.archive), &snapshot.Reader, revision)
	if err == nil {
		err = os.Rename(filepath.Join(work, name), filepath.Join(dist, name))
	}
	if err != nil {
		return err
	}
	log.Printf("%s holds Chromium revision %s", name, revision)
	return recordChecksum(filepath.Join(dist, "checksums.txt"), name, sum)
}

func (t target) write(path, small string, snapshot *zip.Reader, revision string) (sum []byte, err error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	hash := sha256.New()
	out, err := extend(small, io.MultiWriter(file, hash))
	if err != nil {
		return nil, err
	}
	for _, entry := range snapshot.File {
		name, inside := strings.CutPrefix(entry.Name, t.folder+"/")
		if !inside || name != "" && !filepath.IsLocal(name) {
			return nil, fmt.Errorf("the download's entry %q is outside %s", entry.Name, t.folder)
		}
		// The Windows snapshots carry a test suite that is larger than the browser.
		if entry.Mode().IsDir() || strings.HasSuffix(name, "_tests.exe") {
			continue
		}
		if err := out.add(browserFolder+name, entry); err != nil {
			return nil, fmt.Errorf("the download's entry %q: %w", entry.Name, err)
		}
	}
	origin := fmt.Sprintf("This folder holds Chromium, revision %s, built for %s by the Chromium project.\n"+
		"Its source, with the licences of the libraries in it, is at https://crrev.com/%[1]s\n\n", revision, t.platform)
	err = errors.Join(out.addText(browserFolder+"LICENSE.chromium.txt", origin+licence), out.Close())
	return hash.Sum(nil), err
}

func recordChecksum(path, name string, sum []byte) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(old))), func(line string) bool { return strings.HasSuffix(line, "  "+name+"\n") })
	return os.WriteFile(path, fmt.Appendf(nil, "%s%x  %s\n", strings.Join(lines, ""), sum, name), 0o644)
}
