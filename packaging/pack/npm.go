package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/porthole/internal/plainjson"
)

const typescriptFolder = "sdk/typescript"

func (p platform) npmName() string { return name + "-" + p.os + "-" + p.cpu }

// writeNPMPackage names every platform's binary, whichever are built, so that the package is the same everywhere.
func (r release) writeNPMPackage() error {
	files, err := sources(typescriptFolder, "README.md", "lib/*.js", "types/*.d.ts")
	if err != nil {
		return err
	}
	for i, f := range files {
		if bytes.HasPrefix(f.data, []byte("#!")) {
			files[i].mode = executable
		}
	}
	var manifest map[string]json.RawMessage
	data, err := os.ReadFile(filepath.Join(typescriptFolder, "package.json"))
	if err := errors.Join(err, json.Unmarshal(data, &manifest)); err != nil {
		return err
	}
	binaries := map[string]string{}
	for _, p := range platforms {
		binaries[p.npmName()] = r.npmVersion
	}
	if manifest["optionalDependencies"], err = json.Marshal(binaries); err != nil {
		return err
	}
	return r.writeTarball(name, manifest, files)
}

func (r release) writeNPMBinary(p platform, binary []byte) error {
	about := fmt.Sprintf("The porthole binary for %s on %s", p.os, p.cpu)
	manifest := map[string]json.RawMessage{
		"description": quote(about), "license": quote("Apache-2.0"),
		"os": fmt.Appendf(nil, "[%q]", p.os), "cpu": fmt.Appendf(nil, "[%q]", p.cpu),
		// Yarn would otherwise leave it in a zip file, from which it cannot be run.
		"preferUnplugged": json.RawMessage("true"),
	}
	return r.writeTarball(p.npmName(), manifest, []file{
		{"README.md", fmt.Appendf(nil, "# %s\n\n%s. Install `%s`, which depends on it.\n", p.npmName(), about, name), plain},
		{"THIRD_PARTY_LICENSES.txt", r.notices, plain},
		{p.executable(), binary, executable},
	})
}

func quote(text string) json.RawMessage { return json.RawMessage(plainjson.Quote(text)) }

func (r release) writeTarball(packageName string, manifest map[string]json.RawMessage, files []file) error {
	manifest["name"], manifest["version"] = quote(packageName), quote(r.npmVersion)
	if r.repository != "" {
		manifest["repository"] = fmt.Appendf(nil, `{"type":"git","url":%s}`, quote("git+"+r.repository+".git"))
	}
	var described bytes.Buffer
	encoder := json.NewEncoder(&described)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(manifest); err != nil {
		return err
	}
	var whole bytes.Buffer
	compressor := gzip.NewWriter(&whole)
	archive := tar.NewWriter(compressor)
	for _, f := range append([]file{{"package.json", described.Bytes(), plain}, {"LICENSE", r.licence, plain}}, files...) {
		// Some installers refuse a time before 1980.
		header := &tar.Header{Name: "package/" + f.path, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.out, packageName+"-"+r.npmVersion+".tgz"), whole.Bytes(), plain)
}
