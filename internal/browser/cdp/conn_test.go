package cdp_test

import (
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

type evaluated struct{ Result struct{ Value string } }

func evaluate(session *cdp.Session, expression string) *cdp.Pending {
	return session.Send("Runtime.evaluate", cdp.Params{"expression": expression, "awaitPromise": true})
}

func TestStuckListenerDelaysNobodyAndMissesNothing(t *testing.T) {
	const messages = 300
	session, ctx := browsertest.HTML(t, "Page").Session(), browsertest.Deadline(t)
	heard := make(chan string)
	defer session.Subscribe(func(event cdp.Event) {
		var call struct{ Args []struct{ Value string } }
		if event.Method == "Runtime.consoleAPICalled" && event.Decode(&call) == nil {
			heard <- call.Args[0].Value
		}
	})()
	var calls []*cdp.Pending
	for i := range messages {
		calls = append(calls, evaluate(session, `console.log("`+strconv.Itoa(i)+`"); "`+strconv.Itoa(i)+`"`))
	}
	for i, call := range calls {
		var reply evaluated
		if err := call.Wait(ctx, &reply); err != nil || reply.Result.Value != strconv.Itoa(i) {
			t.Fatalf("call %d got %+v, %v", i, reply, err)
		}
	}
	for i := range messages {
		if got := <-heard; got != strconv.Itoa(i) {
			t.Fatalf("event %d was %s", i, got)
		}
	}
}

func TestClosingATabFailsItsCalls(t *testing.T) {
	page, ctx := browsertest.HTML(t, "Page"), browsertest.Deadline(t)
	if err := page.Call(ctx, "No.suchMethod", nil, nil); !cdp.Refused(err) || !strings.Contains(err.Error(), "No.suchMethod") {
		t.Errorf("got %v, want a refusal", err)
	}
	waiting := evaluate(page.Session(), "new Promise(r => { window.keep = r })")
	if err := page.Close(ctx); err != nil {
		t.Fatal(err)
	}
	if err := waiting.Wait(ctx, nil); !fault.Is(err, fault.TabGone) && !cdp.Refused(err) {
		t.Errorf("the call in flight got %v", err)
	}
	if err := page.Call(ctx, "Page.enable", nil, nil); !fault.Is(err, fault.TabGone) {
		t.Errorf("a later call got %v", err)
	}
}

func TestAddressThatIsNoBrowserIsExplained(t *testing.T) {
	server := browsertest.Serve(t, http.NotFoundHandler())
	for address, code := range map[string]fault.Code{
		server: fault.NoBrowser, "ftp://x": fault.BadRequest,
		strings.Replace(server, "http", "ws", 1) + "/?token=s3cret": fault.NoBrowser,
	} {
		if _, err := cdp.Dial(browsertest.Deadline(t), address); !fault.Is(err, code) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: got %v, want %s", address, err, code)
		}
	}
}

func TestValuesCrossThePipeUnchanged(t *testing.T) {
	page, ctx := browsertest.HTML(t, "Page"), browsertest.Deadline(t)
	var window struct{ Result struct{ ObjectID string } }
	if err := page.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": "window"}, &window); err != nil {
		t.Fatal(err)
	}
	sent := map[string]any{
		"text":    []any{"", "a \"b\" \\ \n\x00", "Grüße", "東京 😀", strings.Repeat("long ", 20_000)},
		"numbers": []any{0.0, 23.0, 24.0, -1.0, 256.0, -65537.0, 2147483648.0, -2147483649.0, 0.1, 1e-9, 1e300},
		"others":  []any{true, false, nil, []any{}, map[string]any{}, map[string]any{"é": []any{[]any{1.0}}}},
	}
	var reply struct{ Result struct{ Value []any } }
	err := page.Call(ctx, "Runtime.callFunctionOn", cdp.Params{
		"objectId": window.Result.ObjectID, "arguments": []cdp.Params{{"value": sent}}, "returnByValue": true,
		"functionDeclaration": `value => [value, value.text[3].length, "\ud83d!\ude00"]`,
	}, &reply)
	if want := []any{sent, 5.0, "\ufffd!\ufffd"}; err != nil || !reflect.DeepEqual(reply.Result.Value, want) {
		t.Errorf("got %.600v, %v", reply.Result.Value, err)
	}
}
