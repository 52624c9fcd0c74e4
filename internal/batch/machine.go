package batch

import (
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// IsMachineFault reports whether err says that this machine cannot read pages, and so says nothing of the page that met it.
func IsMachineFault(err error) bool {
	if err == nil {
		return false
	}
	switch fault.From(err).Code {
	case fault.NoBrowser, fault.ProfileInUse, fault.PortInUse, fault.StorageFailed:
		return true
	default:
		return guard.IsDown(err)
	}
}
