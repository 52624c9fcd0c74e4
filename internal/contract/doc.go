// Package contract holds the tests of what a release promises: that its public surface only grows,
// and that it opens what earlier releases stored.
//
// The surface is recorded in testdata/*.golden, one fact on each line. After an addition, run
//
//	go test ./internal/contract -update
//
// which adds lines and never removes one. The files in testdata/v1 were written by the first release. They
// are never edited: a new format gets a folder beside them.
package contract
