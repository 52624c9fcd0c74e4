// Command pack makes the wheels and the npm packages of binaries that are built already. Run it in the project's folder.
// It needs neither Python nor Node.js, and the same input gives the same bytes.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

const name = "porthole-browser"

// platform has one system's names in Go, in Node.js, and in a wheel's tags.
type platform struct {
	goos, goarch, os, cpu string
	tags                  []string
}

// The binary links no C library, so one wheel serves glibc and musl. Go 1.26 needs macOS 12.
var platforms = []platform{
	{"linux", "amd64", "linux", "x64", []string{"manylinux2014_x86_64", "manylinux_2_17_x86_64", "musllinux_1_1_x86_64"}},
	{"linux", "arm64", "linux", "arm64", []string{"manylinux2014_aarch64", "manylinux_2_17_aarch64", "musllinux_1_1_aarch64"}},
	{"darwin", "amd64", "darwin", "x64", []string{"macosx_12_0_x86_64"}},
	{"darwin", "arm64", "darwin", "arm64", []string{"macosx_12_0_arm64"}},
	{"windows", "amd64", "win32", "x64", []string{"win_amd64"}},
	{"windows", "arm64", "win32", "arm64", []string{"win_arm64"}},
}

func (p platform) executable() string {
	if p.goos == "windows" {
		return "porthole.exe"
	}
	return "porthole"
}

// file is one entry of an archive.
type file struct {
	path string
	data []byte
	mode fs.FileMode
}

const plain, executable fs.FileMode = 0o644, 0o755

// release is what all packages of one run share.
type release struct {
	pythonVersion, npmVersion, out string
	licence, notices               []byte
	// repository is the address of the source, which npm wants of a package that a workflow publishes. It may be empty.
	repository string
}

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the release's version, such as 1.2.3 or 1.2.3-rc.1")
	binaries := flag.String("binaries", "dist", "the folder that has each binary in porthole_OS_ARCH, as GoReleaser leaves them")
	notices := flag.String("notices", "", "the file of the licences of what the binary holds")
	out := flag.String("out", "dist/packages", "the folder for the packages; earlier ones are deleted from it")
	all := flag.Bool("all", false, "fail unless there is a binary for every platform")
	flag.Parse()
	r, err := newRelease(*version, *notices, *out)
	if err == nil {
		err = r.pack(*binaries, *all)
	}
	if err != nil {
		log.Fatalf("the packages were not made: %v", err)
	}
}

func newRelease(version, notices, out string) (r release, err error) {
	r.out, r.repository = out, os.Getenv("REPOSITORY_URL")
	if r.pythonVersion, r.npmVersion, err = versions(version); err != nil {
		return r, err
	}
	if r.licence, err = os.ReadFile("LICENSE"); err != nil {
		return r, err
	}
	r.notices, err = os.ReadFile(notices)
	return r, err
}

func (r release) pack(binaries string, all bool) error {
	found := map[*platform]string{}
	for i, p := range platforms {
		pattern := fmt.Sprintf("porthole_%s_%s*/%s", p.goos, p.goarch, p.executable())
		switch paths, _ := fs.Glob(os.DirFS(binaries), pattern); { // The pattern is well-formed.
		case len(paths) == 1:
			found[&platforms[i]] = filepath.Join(binaries, paths[0])
		case all || len(paths) > 1:
			return fmt.Errorf("%s has %d files %s, and must have one", binaries, len(paths), pattern)
		}
	}
	if len(found) == 0 {
		return fmt.Errorf("%s has no binary of a platform that has packages", binaries)
	}
	if err := r.clear(); err != nil {
		return err
	}
	for p, path := range found {
		binary, err := os.ReadFile(path)
		if err == nil {
			err = errors.Join(r.writeWheel(*p, binary), r.writeNPMBinary(*p, binary))
		}
		if err != nil {
			return err
		}
	}
	return r.writeNPMPackage()
}

// clear deletes an earlier run's packages, which a wildcard would install along with these.
func (r release) clear() error {
	earlier, err := fs.Glob(os.DirFS(r.out), "porthole?browser-*")
	for _, name := range earlier {
		err = errors.Join(err, os.Remove(filepath.Join(r.out, name)))
	}
	return errors.Join(err, os.MkdirAll(r.out, 0o755))
}

// sources reads the files of a folder that match the patterns.
func sources(folder string, patterns ...string) (files []file, err error) {
	for _, pattern := range patterns {
		paths, _ := fs.Glob(os.DirFS(folder), pattern) // The patterns are well-formed.
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no %s", folder, pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(filepath.Join(folder, path))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path, data, plain})
		}
	}
	return files, nil
}
