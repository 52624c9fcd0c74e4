// Package freeport gives tests a loopback port on which nothing listens.
package freeport

import (
	"math/rand/v2"
	"net"
	"strconv"
	"testing"
)

// These lie above the ports that browsers refuse, and below those that the system hands out:
// one of those, once closed, may go to any other test's server at any moment.
const lowest, count = 20_000, 12_000

// Number returns such a port.
func Number(t testing.TB) int {
	t.Helper()
	for tries := 1; ; tries++ {
		port := lowest + rand.IntN(count)
		listener, err := net.Listen("tcp", address(port))
		if err == nil {
			listener.Close()
			return port
		}
		if tries == 100 {
			t.Fatal(err)
		}
	}
}

// Address returns such a port with its host.
func Address(t testing.TB) string {
	t.Helper()
	return address(Number(t))
}

func address(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }
