package isolate

import (
	"net"
	"testing"
)

func TestAnyNetworkBesideLoopbackIsRefused(t *testing.T) {
	loopback := net.Interface{Name: "lo", Flags: net.FlagUp | net.FlagLoopback}
	if err := onlyLoopback([]net.Interface{loopback, {Name: "tunl0"}}); err != nil {
		t.Errorf("an interface that is down leads nowhere: %v", err)
	}
	if onlyLoopback([]net.Interface{loopback, {Name: "eth0", Flags: net.FlagUp}}) == nil {
		t.Error("eth0 was let through")
	}
}
