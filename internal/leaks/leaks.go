// Package leaks fails a package's tests when they leave a goroutine behind.
package leaks

import (
	"fmt"
	"os"
	"time"

	"go.uber.org/goleak"
)

// patience separates a goroutine that is ending on a loaded machine, for which goleak's own half
// second is too short, from one that stays, as an idle connection's does for 30 seconds.
const patience = 10 * time.Second

// Find names the goroutines that do not end.
func Find() error {
	for deadline := time.Now().Add(patience); ; {
		if err := goleak.Find(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

// Main runs the tests and exits. Call it from TestMain.
func Main(tests goleak.TestingM) {
	status := tests.Run()
	if status == 0 {
		if err := Find(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			status = 1
		}
	}
	os.Exit(status)
}
