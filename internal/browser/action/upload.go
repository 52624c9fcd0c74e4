package action

import (
	"context"
	"errors"
	"mime"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
)

func (r *run) upload(ctx context.Context, step Step) error {
	var paths []string
	for _, value := range step.values() {
		path, err := r.readable(value)
		if err != nil {
			return err
		}
		paths = append(paths, path)
	}
	return r.on(ctx, step, target.FileTaker, func(s *subject) error {
		if err := s.enabled(ctx); err != nil {
			return err
		}
		paths, err := s.place.tab.Readable(ctx, paths)
		if err != nil {
			return err
		}
		field, err := r.fileInput(ctx, s)
		if err != nil {
			return err
		}
		if field == nil {
			return r.dropFiles(ctx, s, paths)
		}
		return r.giveFiles(ctx, s, field, paths)
	})
}

// fileInput returns the subject if it is a file input, else the one whose chooser a click on it opens, else nil.
func (r *run) fileInput(ctx context.Context, s *subject) (*element.Element, error) {
	if s.node.Tag == "input" && aria.InputType(s.node) == "file" {
		if s.face().Visible() {
			if _, _, err := s.reach(ctx, false); err != nil {
				return nil, err
			}
		}
		return s.open(ctx, s.node)
	}
	if submits(s.node) {
		return nil, notActionable("wrong_kind", "%s sends its form and takes no file", s).WithHint("Upload to the file field, then click this.")
	}
	t := s.place.tab
	t.FileChooser() // One that an earlier click opened is not this element's.
	if err := t.InterceptFileChooser(ctx, true); err != nil {
		return nil, err
	}
	if err := r.clickOn(ctx, s, input.Left, 1); err != nil {
		return nil, err
	}
	chooser := t.FileChooser()
	if chooser == nil {
		return nil, nil
	}
	s.place.answeredChooser = true
	return element.ByID(ctx, t, s.node, chooser.BackendID)
}

func (r *run) giveFiles(ctx context.Context, s *subject, field *element.Element, paths []string) error {
	rules, err := field.FileRules(ctx)
	if err != nil {
		return err
	}
	if len(paths) > 1 && !rules.Multiple {
		return fault.New(fault.ValueRejected, "%s takes one file, not %d", s, len(paths)).WithHint("Upload them one at a time.")
	}
	var wanted, held []string
	for _, path := range paths {
		if !accepts(rules.Accept, path) {
			return fault.New(fault.ValueRejected, "%s takes only %s, which %s is not", s, quote(rules.Accept), filepath.Base(path)).
				WithHint("Choose a file of that type.")
		}
		wanted = append(wanted, filepath.Base(path))
	}
	r.Refs.Using(s.place.tab.ID, s.node, wanted[0])
	err = r.settled(ctx, s.place, func() (err error) {
		held, err = field.SetFiles(ctx, paths)
		return err
	})
	switch {
	case errors.Is(err, element.ErrGone), err == nil && s.place.tab.Dialog() != nil:
		r.unconfirmed("%s could not be read back: the page moved on", s)
		return nil
	case err == nil && len(held) != len(wanted):
		return rejected(s, strings.Join(held, ", "), strings.Join(wanted, ", ")).WithHint("See what changed for the reason.")
	case err == nil:
		r.note("the page was given %s", listQuoted(held))
	}
	return err
}

// accepts reports whether a file chooser would offer the file. One of unknown type gets the benefit of the doubt.
func accepts(accept, path string) bool {
	kind, _, _ := strings.Cut(mime.TypeByExtension(filepath.Ext(path)), ";")
	return strings.TrimSpace(accept) == "" || slices.ContainsFunc(strings.Split(strings.ToLower(accept), ","), func(rule string) bool {
		if rule = strings.TrimSpace(rule); strings.HasPrefix(rule, ".") {
			return strings.HasSuffix(strings.ToLower(path), rule)
		}
		return kind == "" || strings.HasPrefix(rule, "*") || strings.HasPrefix(kind, strings.TrimSuffix(rule, "*"))
	})
}

// dropFiles serves a zone that opens no chooser and only takes what is dropped on it.
func (r *run) dropFiles(ctx context.Context, s *subject, paths []string) error {
	noTaker := notActionable("wrong_kind", "%s opened no file chooser and took no dropped file", s).
		WithHint("Name the file field, or the button that opens its chooser.")
	before, err := r.current(ctx, s.place)
	if err != nil {
		return err
	}
	zone := refs.NodeAt(before.doc, s.node.Key())
	if zone == nil {
		return noTaker
	}
	face, aim, err := s.place.subject(before, zone).reach(ctx, false)
	if err != nil {
		return noTaker
	}
	if err := face.WatchDrop(ctx); err != nil {
		return err
	}
	if err := r.settled(ctx, s.place, func() error { return s.place.await(ctx, input.DropFiles(face.Session, aim.Point, paths)...) }); err != nil {
		return err
	}
	taken, err := face.DropTaken(ctx)
	if err != nil {
		return err
	}
	if !taken {
		return noTaker
	}
	r.note("dropped on %s, which opens no chooser", s)
	return nil
}
