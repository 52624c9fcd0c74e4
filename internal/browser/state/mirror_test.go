package state

import (
	"errors"
	"testing"
)

func TestOriginIsDueUntilItsStorageHasBeenRead(t *testing.T) {
	const origin = "https://shop.example"
	m := NewMirror()
	m.Show(origin)
	for _, reading := range []struct {
		what      string
		meanwhile func() error
		stillDue  bool
	}{
		{"a failure", func() error { return errors.New("no answer") }, true},
		{"another visit", func() error { m.Show(origin); return nil }, true},
		{"nothing", func() error { return nil }, false},
	} {
		_ = m.ReadStorage(origin, false, func() ([]Entry, error) {
			if len(m.Shown()) != 1 {
				t.Error("a reading at shutdown would pass over the origin that is being read")
			}
			return []Entry{{Name: "seen", Value: "once"}}, reading.meanwhile()
		})
		if due := len(m.Shown()) == 1; due != reading.stillDue {
			t.Errorf("after %s during the reading, due is %t", reading.what, due)
		}
	}
}
