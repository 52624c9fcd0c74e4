package janitor

import "time"

// Hire does nothing on Windows, which has no shell to wait in.
func Hire(string, int, time.Duration) (dismiss func()) { return func() {} }
