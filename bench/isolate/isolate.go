// Package isolate keeps saved pages, which name outside hosts, and other makers' tools off the network.
package isolate

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"syscall"
)

// Policy is the Content-Security-Policy under which a saved page runs no script and loads nothing from the hosts that it names.
const Policy = "default-src 'self' 'unsafe-inline' data:; script-src 'none'"

// Check fails unless loopback is the only network.
func Check() error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	return onlyLoopback(interfaces)
}

func onlyLoopback(interfaces []net.Interface) error {
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp }) {
		return errors.New("this benchmark must have no network but loopback: run it under `unshare -n`, after `ip link set lo up`")
	}
	return nil
}

// Restart runs this program afresh, with args, in a network namespace that holds only loopback. It returns only if it fails.
func Restart(args []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	unshare, err := exec.LookPath("unshare")
	if err != nil {
		return fmt.Errorf("this benchmark needs Linux, with util-linux and iproute2, for a network namespace: %w", err)
	}
	command := []string{unshare, "--net"}
	if os.Geteuid() != 0 {
		command = append(command, "--map-root-user")
	}
	command = append(command, "sh", "-c", `PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"`, "sh", self)
	return syscall.Exec(unshare, append(command, args...), os.Environ())
}
