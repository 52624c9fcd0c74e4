package e2e

import (
	"fmt"
	"net"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/freeport"
)

func TestOtherToolsAttachToASessionAndLeaveItRunning(t *testing.T) {
	u, url := newUser(t), serve(t, site{"/": "<title>Orders</title><h1>Orders</h1>", "/other": "<title>Guest</title><h1>Guest</h1>"})
	taken, err := net.Listen("tcp", freeport.Address(t))
	if err != nil {
		t.Fatal(err)
	}
	address := taken.Addr().String()
	_, port, _ := net.SplitHostPort(address)
	u.wantFailure(1, "port_in_use", "map", "--cdp-port", port, url)
	taken.Close()
	u.newSession("--cdp-port", port)
	u.mustRun("map", "-t", "work", url)

	wantText(t, u.mustRun("map", "--cdp", "http://"+address, url+"/other"), "# Guest")

	tool, err := cdp.Dial(t.Context(), address)
	if err != nil {
		t.Fatalf("the browser that was attached to has gone: %v", err)
	}
	defer tool.Close()
	var targets struct{ TargetInfos []struct{ Title string } }
	if err := tool.Root.Call(t.Context(), "Target.getTargets", nil, &targets); err != nil {
		t.Fatal(err)
	}
	if titles := fmt.Sprint(targets.TargetInfos); !strings.Contains(titles, "Orders") || strings.Contains(titles, "Guest") {
		t.Errorf("the tabs are %s, and should be the session's own", titles)
	}
	page := u.mustRun("map", "-t", "work")
	wantText(t, page, "# Orders")
	wantNoText(t, page, "restarted")
	u.wantFailure(2, "keeps its own logins", "map", "--cdp", address, "--profile", "job", url)
}
