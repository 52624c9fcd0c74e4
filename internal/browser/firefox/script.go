package firefox

import (
	"context"
	"encoding/json"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

// ownWorld shares a page's DOM but none of its scripts.
const ownWorld = "porthole"

// run calls a function in a tab, with string arguments, and decodes what it returns. world is empty for the page's own.
func (b *Browser) run(ctx context.Context, tab, world, function string, result any, arguments ...string) error {
	target := cdp.Params{"context": tab}
	if world != "" {
		target["sandbox"] = world
	}
	values := make([]bytesValue, len(arguments))
	for i, argument := range arguments {
		values[i] = text(argument)
	}
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	// The script's file is one expression, which may end with a semicolon.
	function = "async (...given) => JSON.stringify(await (" + strings.TrimSuffix(strings.TrimSpace(function), ";") + ")(...given))"
	err := b.call(ctx, "script.callFunction", cdp.Params{"functionDeclaration": function, "arguments": values, "target": target, "awaitPromise": true}, &reply)
	if err != nil {
		return err
	}
	if reply.ExceptionDetails != nil {
		return fault.New(fault.ScriptError, "the page could not be read: %.200s", reply.ExceptionDetails.Text).WithHint("Try again, or use --browser auto.")
	}
	return json.Unmarshal([]byte(reply.Result.Value), result)
}
