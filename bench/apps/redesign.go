package apps

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// Redesign makes the proxy change each page's markup, or stop doing so. Controls get other ids and classes, and each
// is wrapped in a new element. A name that the application's own scripts or styles mention stays, since it would
// otherwise not work at all; a new class is put before it.
//
// It must be called, with false, before the application's first page is opened.
func (p *Proxy) Redesign(on bool) {
	p.reading.Store(true)
	p.redesigned.Store(on)
}

// Renamed returns how many ids and classes were renamed, and how many wrappers added.
func (p *Proxy) Renamed() (names, wrappers int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.renamed, p.wrapped
}

func (p *Proxy) rewrite(response *http.Response) error {
	kind := response.Header.Get("Content-Type")
	isPage := strings.Contains(kind, "text/html")
	if !p.reading.Load() || !isPage && !strings.Contains(kind, "javascript") && !strings.Contains(kind, "css") {
		return nil
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !isPage {
		p.learn(string(body))
	} else if p.redesigned.Load() {
		body = p.redesign(body)
	}
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	response.Header.Set("Content-Length", fmt.Sprint(len(body)))
	return nil
}

// learn notes each word of a script or a style.
func (p *Proxy) learn(code string) {
	for word := range strings.FieldsFuncSeq(code, func(r rune) bool { return r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if !p.mentioned[word] {
			p.mentioned[strings.Clone(word)] = true
		}
	}
}

var (
	idAttributes = []string{"id", "for", "form", "list", "aria-labelledby", "aria-describedby", "aria-controls", "class"}
	wrappedTags  = []string{"a", "button", "select", "textarea", "input", "form", "table"}
)

func (p *Proxy) redesign(page []byte) []byte {
	var tokens []html.Token
	var raw []string
	for reader := html.NewTokenizer(bytes.NewReader(page)); reader.Next() != html.ErrorToken; {
		raw = append(raw, string(reader.Raw()))
		token := reader.Token()
		if last := len(tokens) - 1; last >= 0 && (tokens[last].Data == "script" || tokens[last].Data == "style") && tokens[last].Type == html.StartTagToken {
			p.learn(token.Data)
		}
		for _, attr := range token.Attr {
			if strings.HasPrefix(attr.Key, "data-") || strings.HasPrefix(attr.Key, "on") || strings.HasPrefix(attr.Val, "#") {
				p.learn(attr.Val)
			}
		}
		tokens = append(tokens, token)
	}
	var out strings.Builder
	for i, token := range tokens {
		mayWrap := slices.Contains(wrappedTags, token.Data)
		switch token.Type {
		case html.StartTagToken, html.SelfClosingTagToken:
			if p.rename(&token); mayWrap {
				p.wrapped++
				out.WriteString(`<span class="wrap" style="display:contents">`)
			}
			out.WriteString(token.String())
			if token.Data == "input" {
				out.WriteString("</span>")
			}
		case html.EndTagToken:
			out.WriteString(raw[i])
			if mayWrap {
				out.WriteString("</span>")
			}
		default:
			out.WriteString(raw[i])
		}
	}
	return []byte(out.String())
}

func (p *Proxy) rename(token *html.Token) {
	for i, attr := range token.Attr {
		if !slices.Contains(idAttributes, attr.Key) {
			continue
		}
		names := strings.Fields(attr.Val)
		other := func(name string) string { return fmt.Sprintf("x%x", crc32.ChecksumIEEE([]byte(name))) }
		for j, name := range names {
			if !p.mentioned[name] {
				names[j] = other(name)
				p.renamed++
			}
		}
		if attr.Key == "class" {
			names = slices.Insert(names, 0, other(attr.Val))
		}
		token.Attr[i].Val = strings.Join(names, " ")
	}
}
