package main

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
)

const (
	pythonFolder = "sdk/python"
	metadata     = `Metadata-Version: 2.4
Name: %s
Version: %s
Summary: A real browser for AI agents: small maps of pages, and steps that say what changed
Keywords: browser,agent,mcp,automation,chromium
License-Expression: Apache-2.0
License-File: LICENSE
License-File: THIRD_PARTY_LICENSES.txt
Classifier: Typing :: Typed
Requires-Python: >=3.10
Description-Content-Type: text/markdown

%s`
	// uvx runs the command that has the package's name. The command porthole is the binary itself, which so starts no Python.
	entryPoints = "[console_scripts]\n" + name + " = porthole.__main__:main\n"
)

func (r release) writeWheel(p platform, binary []byte) error {
	files, err := sources(pythonFolder, "porthole/*.py", "porthole/py.typed")
	if err != nil {
		return err
	}
	readme, err := os.ReadFile(filepath.Join(pythonFolder, "README.md"))
	if err != nil {
		return err
	}
	stem := strings.ReplaceAll(name, "-", "_") + "-" + r.pythonVersion
	info := stem + ".dist-info/"
	wheel := "Wheel-Version: 1.0\nGenerator: porthole\nRoot-Is-Purelib: false\n"
	for _, tag := range p.tags {
		wheel += "Tag: py3-none-" + tag + "\n"
	}
	files = append(files,
		file{stem + ".data/scripts/" + p.executable(), binary, executable},
		file{info + "licenses/LICENSE", r.licence, plain},
		file{info + "licenses/THIRD_PARTY_LICENSES.txt", r.notices, plain},
		file{info + "METADATA", fmt.Appendf(nil, metadata, name, r.pythonVersion, readme), plain},
		file{info + "WHEEL", []byte(wheel), plain},
		file{info + "entry_points.txt", []byte(entryPoints), plain},
	)
	var record []byte
	for _, f := range files {
		sum := sha256.Sum256(f.data)
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", f.path, base64.RawURLEncoding.EncodeToString(sum[:]), len(f.data))
	}
	files = append(files, file{info + "RECORD", append(record, info+"RECORD,,\n"...), plain})
	return writeZip(filepath.Join(r.out, stem+"-py3-none-"+strings.Join(p.tags, ".")+".whl"), files)
}

func writeZip(path string, files []file) error {
	var whole bytes.Buffer
	archive := zip.NewWriter(&whole)
	for _, f := range files {
		if err := addToZip(archive, f); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, whole.Bytes(), plain)
}

// addToZip compresses the file itself, so that its sizes precede it. Package zip would put them after it, which strict readers of wheels refuse.
func addToZip(archive *zip.Writer, f file) error {
	var packed bytes.Buffer
	compressor, _ := flate.NewWriter(&packed, flate.DefaultCompression) // The level is valid.
	_, err := compressor.Write(f.data)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return err
	}
	const deflateVersion, firstDay = 20, 1<<5 | 1
	header := &zip.FileHeader{
		Name: f.path, Method: zip.Deflate, CreatorVersion: deflateVersion, ReaderVersion: deflateVersion,
		CRC32: crc32.ChecksumIEEE(f.data), CompressedSize64: uint64(packed.Len()), UncompressedSize64: uint64(len(f.data)),
		ModifiedDate: firstDay, //nolint:staticcheck // CreateRaw does not read Modified
	}
	header.SetMode(f.mode)
	entry, err := archive.CreateRaw(header)
	if err == nil {
		_, err = packed.WriteTo(entry)
	}
	return err
}
