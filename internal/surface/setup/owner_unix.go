//go:build unix

package setup

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner keeps a run under sudo from taking a file away from its user. Only root can give a file away.
func keepOwner(path string, was fs.FileInfo) error {
	owner, ok := was.Sys().(*syscall.Stat_t)
	if !ok || os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(path, int(owner.Uid), int(owner.Gid))
}
