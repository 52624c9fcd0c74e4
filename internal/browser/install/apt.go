package install

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
)

// installPackages gets the distribution's browser, libraries and fonts. When they are all there it
// needs neither root nor the network.
func (m machine) installPackages(ctx context.Context, progress io.Writer) error {
	if m.goos != "linux" {
		return nil
	}
	if !m.usesApt() {
		fmt.Fprintln(progress, "--with-deps knows Debian and Ubuntu only. Here, install Chromium and CJK fonts with the system's package manager.")
		return nil
	}
	missing, err := missingPackages(ctx)
	if err != nil || len(missing) == 0 {
		return err
	}
	if _, err := m.find(Options{}); err == nil && !slices.ContainsFunc(missing, isSupportPackage) {
		// Only a browser package is missing, and there may be none to get.
		if offered, err := offeredPackages(ctx, missing); err != nil || len(offered) == 0 {
			return err
		}
	}
	if err := aptGet(ctx, progress, "update"); err != nil {
		// One broken third-party source fails the update, although the rest are usable.
		fmt.Fprintf(progress, "%s; going on with the package lists that are there\n", fault.From(err).Message)
	}
	offered, err := offeredPackages(ctx, missing)
	if err != nil {
		return err
	}
	for _, name := range missing {
		if isSupportPackage(name) && !slices.Contains(offered, name) && !slices.Contains(offered, name+"t64") {
			return fault.New(fault.NoBrowser, "apt does not offer the package %s", name).
				WithHint("Check that `apt-get update` works as root, then try again.")
		}
	}
	if len(offered) == 0 {
		return nil
	}
	return aptInstall(ctx, progress, offered...)
}

func isSupportPackage(name string) bool { return slices.Contains(supportPackages, name) }

func (m machine) usesApt() bool {
	release, err := os.ReadFile(m.root + "/etc/os-release")
	if err != nil {
		return false
	}
	for line := range strings.Lines(string(release)) {
		key, value, _ := strings.Cut(line, "=")
		if (key == "ID" || key == "ID_LIKE") && (strings.Contains(value, "debian") || strings.Contains(value, "ubuntu")) {
			return true
		}
	}
	return false
}

func missingPackages(ctx context.Context) ([]string, error) {
	listing, err := query(ctx, "dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n")
	if err != nil {
		return nil, err
	}
	installed := map[string]bool{}
	for line := range strings.Lines(listing) {
		if name, ok := strings.CutPrefix(strings.TrimSpace(line), "installed "); ok {
			installed[strings.TrimSuffix(name, "t64")] = true
		}
	}
	return slices.DeleteFunc(slices.Concat(browserPackages, supportPackages), func(name string) bool { return installed[name] }), nil
}

// offeredPackages returns the names under which apt can install those in wanted.
func offeredPackages(ctx context.Context, wanted []string) ([]string, error) {
	arguments := []string{"policy"}
	for _, name := range wanted {
		arguments = append(arguments, name+"t64", name)
	}
	policy, err := query(ctx, "apt-cache", arguments...)
	if err != nil {
		return nil, err
	}
	hasCandidate, current := map[string]bool{}, ""
	for line := range strings.Lines(policy) {
		if !strings.HasPrefix(line, " ") {
			current = strings.TrimSuffix(strings.TrimSpace(line), ":")
		} else if version, ok := strings.CutPrefix(strings.TrimSpace(line), "Candidate: "); ok {
			hasCandidate[current] = version != "(none)"
		}
	}
	var offered []string
	for _, name := range wanted {
		if hasCandidate[name+"t64"] {
			offered = append(offered, name+"t64")
		} else if hasCandidate[name] {
			offered = append(offered, name)
		}
	}
	return offered, nil
}

func query(ctx context.Context, name string, arguments ...string) (string, error) {
	command := exec.CommandContext(ctx, name, arguments...)
	command.Env = append(os.Environ(), "LC_ALL=C")
	output, err := command.Output()
	if err != nil {
		return "", commandError(ctx, name, err)
	}
	return string(output), nil
}

func aptInstall(ctx context.Context, progress io.Writer, packages ...string) error {
	return aptGet(ctx, progress, append([]string{"install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"}, packages...)...)
}

func aptGet(ctx context.Context, progress io.Writer, arguments ...string) error {
	line := append([]string{"apt-get"}, arguments...)
	if os.Geteuid() != 0 {
		// sudo drops the caller's environment.
		line = append([]string{"sudo", "DEBIAN_FRONTEND=noninteractive"}, line...)
	}
	fmt.Fprintln(progress, "Running", strings.Join(line, " "))
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
	command.Stdout, command.Stderr = progress, progress
	// A killed dpkg leaves the system half configured; an interrupted one does not.
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) }
	if err := command.Run(); err != nil {
		return commandError(ctx, "apt-get "+arguments[0], err)
	}
	return nil
}

func commandError(ctx context.Context, name string, err error) error {
	if ctx.Err() != nil {
		return fault.From(ctx.Err())
	}
	return fault.New(fault.NoBrowser, "%s failed: %w", name, err).
		WithHint("--with-deps needs root or sudo, and working package sources. Without it, porthole downloads a browser into its own folder.")
}
