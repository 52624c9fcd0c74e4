package setup

import "io/fs"

// keepOwner has nothing to do: a new file takes its rights from its folder.
func keepOwner(string, fs.FileInfo) error { return nil }
