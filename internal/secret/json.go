package secret

import (
	"bytes"
	"encoding/json"

	"example.com/porthole/internal/plainjson"
)

// MaskData masks a JSON text that a page made: its strings, its keys, and the numbers that are a secret. It stays JSON.
func (s *Store) MaskData(data []byte) []byte { return s.maskJSON(data, true) }

// MaskJSON masks the string values of a JSON text whose keys and numbers are porthole's own.
func (s *Store) MaskJSON(data []byte) []byte { return s.maskJSON(data, false) }

func (s *Store) maskJSON(data []byte, whole bool) []byte {
	if len(s.current()) == 0 {
		return data
	}
	var masked []byte
	for {
		start := bytes.IndexAny(data, `"-0123456789`)
		if start < 0 {
			return append(masked, data...)
		}
		masked = append(masked, data[:start]...)
		literal := literalAt(data[start:])
		data = data[start+len(literal):]
		isValue := literal[0] == '"' && !bytes.HasPrefix(bytes.TrimLeft(data, " \t\r\n"), []byte(":"))
		if whole || isValue {
			literal = s.maskLiteral(literal)
		}
		masked = append(masked, literal...)
	}
}

// literalAt returns the string or the number that data begins with.
func literalAt(data []byte) []byte {
	if data[0] != '"' {
		return data[:len(data)-len(bytes.TrimLeft(data, "0123456789+-.eE"))]
	}
	end := 1
	for ; end < len(data) && data[end] != '"'; end++ {
		if data[end] == '\\' {
			end++
		}
	}
	return data[:min(end+1, len(data))]
}

func (s *Store) maskLiteral(literal []byte) []byte {
	text, isNumber := string(literal), literal[0] != '"'
	if !isNumber && json.Unmarshal(literal, &text) != nil {
		return []byte(s.Mask(string(literal)))
	}
	masked := s.Mask(text)
	// A secret's digits within a longer number are there by chance.
	if masked == text || isNumber && masked != Hidden && !IsName(masked) {
		return literal
	}
	return []byte(plainjson.Quote(masked))
}
