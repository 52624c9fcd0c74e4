package state

import (
	"encoding/json"
	"errors"
	"slices"
)

// Database is one IndexedDB database, as Playwright writes it. Only the script that runs in a page looks into its records.
type Database struct {
	Name string
	// text is all of it as compact JSON. It is empty for a database that is there, but could not be read.
	text string
}

// MarshalJSON implements json.Marshaler.
func (d Database) MarshalJSON() ([]byte, error) { return []byte(d.text), nil }

// UnmarshalJSON implements json.Unmarshaler. An object without a name, a version or stores gives a Database that is not whole.
func (d *Database) UnmarshalJSON(data []byte) error {
	var head struct {
		Name    string
		Version float64
		Stores  []struct{ Name string }
	}
	if json.Unmarshal(data, &head) != nil {
		return errors.New("an IndexedDB database is not an object with a name, a version and stores")
	}
	if *d = (Database{Name: head.Name}); head.Version < 1 || head.Stores == nil {
		return nil
	}
	compact, err := json.Marshal(json.RawMessage(data))
	d.text = string(compact)
	return err
}

func (d Database) isWhole() bool { return d.text != "" }

// HasGaps reports whether records were left out of a store, as too large or not to be copied.
func (d Database) HasGaps() bool {
	type store struct{ Incomplete bool }
	var head struct{ Stores []store }
	return json.Unmarshal([]byte(d.text), &head) == nil && slices.Contains(head.Stores, store{Incomplete: true})
}
