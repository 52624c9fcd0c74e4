package janitor

import "time"

// Start does nothing on Windows, which has no shell to wait in.
func Start(string, int, time.Duration) (stop func()) { return func() {} }
