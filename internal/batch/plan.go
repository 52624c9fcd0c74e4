package batch

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Inputs name a run's sources.
type Inputs struct {
	// URLs are never taken for paths.
	URLs []string
	// Sources are URLs, files and folders.
	Sources []string
	// List is the path of a list of sources, or "-" for standard input.
	List string
}

const (
	// none ends a chain.
	none = -1
	// folderChunk is how many of a folder's entries are in memory at once.
	folderChunk = 1024
)

var pageExtensions = []string{".html", ".htm", ".xhtml", ".shtml", ".mhtml", ".mht", ".pdf"}

// plan holds the sources that are still to be read, chained by host, so that the next one of any host
// is at hand wherever it stood in the list. Their text is on disk.
type plan struct {
	texts spool
	// heads has the first source of each host, and next the one after each source. Files count as one host.
	heads, next []int32
	summary     Summary

	out *output
	// seen and tails are dropped once all sources are in.
	seen  map[key]bool
	tails map[key]int32
}

func newPlan(out *output) *plan {
	return &plan{out: out, seen: map[key]bool{}, tails: map[key]int32{}}
}

func (p *plan) addAll(ctx context.Context, inputs Inputs) error {
	defer func() { p.seen, p.tails, p.out.written = nil, nil, nil }()
	for _, address := range inputs.URLs {
		if err := p.add(ctx, address, onlyURL); err != nil {
			return err
		}
	}
	addAny := func(text string) error {
		if info, err := os.Stat(text); err == nil && info.IsDir() {
			return p.addFolder(ctx, text)
		}
		return p.add(ctx, text, urlOrPath)
	}
	for _, text := range inputs.Sources {
		if err := addAny(text); err != nil {
			return err
		}
	}
	if inputs.List == "" {
		return nil
	}
	return readList(inputs.List, addAny)
}

func (p *plan) add(ctx context.Context, text string, as kind) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s := parseSource(text, as)
	id := hash(filepath.Clean(s.shown))
	if as != onlyURL || s.err == nil { // What may only be a URL is never looked for on disk.
		id = keyOf(s.shown)
	}
	if p.seen[id] {
		p.summary.Duplicates++
		return nil
	}
	p.seen[id] = true
	p.summary.Total++
	if ok, written := p.out.written[id]; written && !ok && p.out.retried != nil {
		p.out.retried[id] = true
	} else if written {
		p.summary.Resumed++
		p.summary.count(ok)
		return nil
	}
	position, host := int32(len(p.next)), hash(s.host)
	if tail, known := p.tails[host]; known {
		p.next[tail] = position
	} else {
		p.heads = append(p.heads, position)
	}
	p.tails[host], p.next = position, append(p.next, none)
	return p.texts.add(string(rune(as)) + text)
}

func (p *plan) source(position int32) (source, error) {
	text, err := p.texts.at(int(position))
	if err != nil {
		return source{}, err
	}
	return parseSource(text[1:], kind(text[0])), nil
}

// addFolder adds the pages under a folder. One that cannot be listed is added itself, and so gets an error line.
func (p *plan) addFolder(ctx context.Context, path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return p.add(ctx, path, onlyPath)
	}
	defer folder.Close()
	for {
		entries, err := folder.ReadDir(folderChunk)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return p.add(ctx, path, onlyPath)
		}
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		for _, entry := range entries {
			if err := p.addEntry(ctx, filepath.Join(path, entry.Name()), entry); err != nil {
				return err
			}
		}
	}
}

func (p *plan) addEntry(ctx context.Context, path string, entry fs.DirEntry) error {
	name := entry.Name()
	switch {
	case strings.HasPrefix(name, "."):
		return nil
	case entry.IsDir():
		return p.addFolder(ctx, path)
	case entry.Type()&^fs.ModeSymlink == 0 && isPageFile(name):
		return p.add(ctx, path, onlyPath)
	default:
		p.summary.Ignored++
		return nil
	}
}
