package fetch

import (
	"compress/gzip"
	"context"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.com/porthole/internal/fault"
)

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
	return encoded
}

func TestDocumentsAreToldApartByHeaderNameAndContent(t *testing.T) {
	noise := make([]byte, 2000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	const png = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	for _, trial := range []struct {
		contentType, path, body string
		want                    Kind
	}{
		{"text/html; charset=gbk", "", "just words", HTML},
		{"TEXT/HTML, text/html", "", page, HTML},
		{"", "", "", HTML},
		{"", "", "Hello <b>there</b>", HTML},
		{"", "saved.txt", "\xef\xbb\xbf<!-- saved -->\n<HTML>", HTML},
		{"application/octet-stream", "", page, HTML},
		{"application/pdf", "/login.pdf", page, HTML},
		{"", "", "<p>a stray \x00 and \x01 in a page that is otherwise quite ordinary text</p>", HTML},
		{"", "", utf16(unicode.LittleEndian, unicode.UseBOM, page), HTML},
		{"", "", utf16(unicode.BigEndian, unicode.UseBOM, "<p>日本語</p>"), HTML},
		{"text/html", "", utf16(unicode.LittleEndian, unicode.IgnoreBOM, "\n"+page), HTML},
		{"", "", "MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=b\r\n\r\n--b", MHTML},
		{"application/ld+json", "", "{}", JSON},
		{"text/html", "", `{"a": 1}`, JSON},
		{"", "", ` [{"a": "</b>"}]`, JSON},
		{"text/plain", "/README.md", "# Title", Markdown},
		{"", "notes.md", "<html> is a tag", Markdown},
		{"text/plain", "", page, Text},
		{"application/rss+xml", "", "<rss></rss>", Text},
		{"", "", "BMW makes cars", Text},
		{"text/html", "", "%PDF-1.4", PDF},
		{"application/pdf", "", "Warning: no such key\n%PDF-1.4", PDF},
		{"text/plain", "", "A PDF starts with %PDF-1.4", Text},
		{"text/html", "", png, binary},
		{"", "photo.html", "\xff\xd8\xff\xe0\x00\x10JFIF\x00", binary},
		{"", "", "GIF89a\x01\x00\x01\x00", binary},
		{"", "", "PK\x03\x04\x14\x00", binary},
		{"image/svg+xml", "", "<svg/>", binary},
		{"", "", string(noise), binary},
		{"", "", strings.Repeat("\x00", 500), binary},
	} {
		got, _, err := readDocument(strings.NewReader(trial.body), origin{contentType: trial.contentType, path: trial.path}, -1, 0)
		if fault.Is(err, fault.NotHTML) {
			got = binary
		}
		if got != trial.want {
			t.Errorf("%q %q %.30q: %q, %v; want %s", trial.contentType, trial.path, trial.body, got, err, trial.want)
		}
	}
}

func TestFilesAndStreamsShareOneLimitAfterDecompression(t *testing.T) {
	const limit = 5000
	fits := strings.Repeat("<p>x", limit/4)
	for name, trial := range map[string]struct{ content, want string }{
		"fits.html":    {fits, ""},
		"fits.html.gz": {compressed(gzip.NewWriter, fits), ""},
		"over.html":    {fits + "x", "too_large/"},
		"over.html.gz": {compressed(gzip.NewWriter, fits+"x"), "too_large/"},
		"cut.html.gz":  {compressed(gzip.NewWriter, fits)[:30], "bad_request/bad_encoding"},
		"over.pdf.gz":  {compressed(gzip.NewWriter, "%PDF-1.4"+fits), "too_large/large_pdf"},
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(trial.content), 0o600); err != nil {
			t.Fatal(err)
		}
		check := func(response *Response, err error) {
			if outcome(err) != trial.want || err == nil && (string(response.Body) != fits || !response.Kind.IsPage()) {
				t.Errorf("%s: %v; want %q", name, err, trial.want)
			}
		}
		check(ReadFile(t.Context(), path, limit))
		check(Read(t.Context(), strings.NewReader(trial.content), "standard input", limit))
	}
}

func TestMissingFileFolderAndSilentPipeAreExplained(t *testing.T) {
	if _, err := ReadFile(t.Context(), filepath.Join(t.TempDir(), "page.html"), 0); !fault.Is(err, fault.NotFound) {
		t.Errorf("missing file: %v", err)
	}
	if _, err := ReadFile(t.Context(), t.TempDir(), 0); !fault.Is(err, fault.BadRequest) {
		t.Errorf("folder: %v", err)
	}
	pipe, _ := io.Pipe()
	defer pipe.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := Read(ctx, pipe, "standard input", 0); !fault.Is(err, fault.Timeout) {
		t.Errorf("silent pipe: %v", err)
	}
}

func TestSourceIsAURLAFileOrStdin(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("saved.com", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for argument, want := range map[string]string{
		"https://example.com":        "https://example.com/",
		"example.com/x":              "https://example.com/x",
		"example.com/page.html?a=b":  "https://example.com/page.html?a=b",
		"example.com/?u=http://a.b/": "https://example.com/?u=http://a.b/",
		"shop.example:8443":          "https://shop.example:8443/",
		"bücher.de":                  "https://xn--bcher-kva.de/",
		"news.co.za":                 "https://news.co.za/",
		"me.github.io":               "https://me.github.io/",
		"obsidian.md/help":           "https://obsidian.md/help",
		"10.0.0.1/admin":             "https://10.0.0.1/admin",
		"localhost:3000/a":           "https://localhost:3000/a",
		"[::1]:3000":                 "https://[::1]:3000/",
	} {
		if got, err := ParseSource(argument); err != nil || got != (Source{URL: want}) {
			t.Errorf("%s: %+v, %v", argument, got, err)
		}
	}
	for _, path := range []string{
		"saved.com", "page.html", "page.html.gz", "README.md", "example.com.html", "pages/a.html", "pages/example.com", "./example.com",
		"/tmp/x", "my page.htm", "0001", "1.2", "page", "at 10:30.html", `C:\pages\a.html`, "c:/a.html", `\\server\share\a.html`, `pages\a.com`,
	} {
		if got, err := ParseSource(path); err != nil || got != (Source{Path: path}) {
			t.Errorf("%s: %+v, %v", path, got, err)
		}
	}
	if got, _ := ParseSource("-"); !got.Stdin {
		t.Errorf("-: %+v", got)
	}
	for argument, want := range map[string]fault.Code{
		"": fault.BadRequest, "http://": fault.BadRequest, "http://a b": fault.BadRequest, "file:///a.html": fault.BlockedURL,
		"about:blank": fault.BlockedURL, "javascript:document.title": fault.BlockedURL, "data:text/html,<p>a.b": fault.BlockedURL,
		"view-source:https://example.com": fault.BlockedURL, "javascript:1": fault.BlockedURL,
	} {
		if _, err := ParseSource(argument); !fault.Is(err, want) {
			t.Errorf("%q: %v; want %s", argument, err, want)
		}
	}
}

func TestRemoteCallerCannotNameAFile(t *testing.T) {
	for _, address := range []string{"/etc/hosts", "read_test.go.html", "-", "file:///etc/hosts", `C:\a.html`} {
		if got, err := ParseAddress(address); err == nil {
			t.Errorf("%s: %s", address, got)
		}
	}
}
