package porthole

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
)

// attach connects to the session that options name, and warns of the options that it will not follow.
func attach(options Options) (*named.Connection, error) {
	record, err := named.Find(options.Session)
	if err != nil {
		return nil, err
	}
	ignored := record.Settings.Lacks(named.SettingsOf(options))
	if len(ignored) == 0 {
		return named.Connect(record.ID), nil
	}
	problem := fmt.Sprintf("session %s was not started with this %s", record.ID, strings.Join(ignored, ", "))
	// To ignore these would send requests where the caller has ruled them out.
	if slices.Contains(ignored, "--only-host") || slices.Contains(ignored, "--proxy") {
		return nil, fault.New(fault.BadRequest, "%s", problem).WithHint("A session keeps the options of its start: kill it, and give them to `porthole new`.")
	}
	if options.Log != nil {
		fmt.Fprintf(options.Log, "note: %s, and keeps the options of its start\n", problem)
	}
	return named.Connect(record.ID), nil
}

// forward has the named session run an operation.
func forward[Result, Request any](ctx context.Context, c *Client, request Request) (*Result, error) {
	terms := caller.From(ctx)
	terms.Name = cmp.Or(c.session().Config.User, terms.Name)
	terms.Tell = c.teller(ctx)
	terms.Timeout = cmp.Or(terms.Timeout, c.engine().Settings().Timeout)
	// Without a working folder, a relative path can only fail, and says so itself.
	terms.Folder, _ = os.Getwd()
	result := new(Result)
	if err := c.engine().Remote().Call(caller.With(ctx, terms), operationOf(reflect.TypeFor[Request]()), request, result); err != nil {
		return nil, fault.From(err)
	}
	return result, nil
}

// afterLeaving corrects the error of a call that acts, if the caller stopped waiting for a named session: that may have done it.
func (c *Client) afterLeaving(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil && c.engine().Remote() != nil {
		return fault.AfterInput(err, hint.MaybeDone)
	}
	return err
}

// operationOf names an operation by its request: a PageToolsRequest is for page_tools.
func operationOf(request reflect.Type) string {
	var name strings.Builder
	for i, letter := range strings.TrimSuffix(request.Name(), "Request") {
		if i > 0 && unicode.IsUpper(letter) {
			name.WriteByte('_')
		}
		name.WriteRune(unicode.ToLower(letter))
	}
	return name.String()
}

// namesLocalFile reports whether a request reads what only this process can reach.
func namesLocalFile[Request any](request Request) bool {
	source, ok := any(request).(interface{ isLocal() bool })
	return ok && source.isLocal()
}

func (s Source) isLocal() bool { return s.File != "" || s.Reader != nil }
