// Package version holds the version of this build.
package version

// Number is set by the release build with -ldflags -X.
var Number = "0.1.0"
