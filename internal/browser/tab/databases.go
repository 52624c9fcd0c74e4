package tab

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
)

// databasePatience is how long an open page may take to give its IndexedDB.
const databasePatience = 2 * time.Second

//go:embed indexeddb/databases.bundle.js
var databaseScript string

// readDatabases brings the mirror up to date with an origin's IndexedDB, if the logins are kept at all.
func (c *Context) readDatabases(ctx context.Context, page *cdp.Session, origin string) error {
	if c.options.KeepsLogins == nil || !c.options.KeepsLogins() {
		return nil
	}
	return c.mirror.ReadDatabases(origin, func() (databases []state.Database, err error) {
		text, err := callDatabaseScript(ctx, page, "read", origin)
		if err == nil {
			err = json.Unmarshal([]byte(text), &databases)
		}
		return databases, err
	})
}

// writeDatabases replaces an origin's IndexedDB with the mirror's, if those differ. page shows that origin.
func (c *Context) writeDatabases(ctx context.Context, page *cdp.Session, origin string) error {
	return c.mirror.SeedDatabases(origin, func(databases []state.Database) error {
		// Unlike a script, this does not wait for the pages that hold a database open.
		err := page.Call(ctx, "Storage.clearDataForOrigin", cdp.Params{"origin": origin, "storageTypes": "indexeddb"}, nil)
		if err != nil || len(databases) == 0 {
			return err
		}
		text, err := json.Marshal(databases)
		if err == nil {
			_, err = callDatabaseScript(ctx, page, "write", string(text))
		}
		return err
	})
}

func callDatabaseScript(ctx context.Context, page *cdp.Session, method, argument string) (string, error) {
	var frames struct {
		FrameTree struct{ Frame struct{ ID string } }
	}
	if err := page.Call(ctx, "Page.getFrameTree", nil, &frames); err != nil {
		return "", err
	}
	var world struct{ ExecutionContextID int }
	err := page.Call(ctx, "Page.createIsolatedWorld", cdp.Params{"frameId": frames.FrameTree.Frame.ID, "worldName": "porthole-storage"}, &world)
	if err != nil {
		return "", err
	}
	var answer struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Exception struct{ Description string } }
	}
	err = page.Call(ctx, "Runtime.callFunctionOn", cdp.Params{
		"functionDeclaration": "(method, argument) => (" + databaseScript + ")[method](argument)",
		"arguments":           []cdp.Params{{"value": method}, {"value": argument}},
		"executionContextId":  world.ExecutionContextID, "awaitPromise": true, "silent": true,
	}, &answer)
	if err != nil {
		return "", err
	}
	if thrown := answer.ExceptionDetails; thrown != nil {
		message, _, _ := strings.Cut(thrown.Exception.Description, "\n")
		return "", errors.New("IndexedDB: " + message)
	}
	return answer.Result.Value, nil
}
