package cdp

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// The part of CBOR (RFC 8949) that Chromium speaks inside. Its byte strings are UTF-16 text unless a tag says
// otherwise, so a general library would misread them.
const (
	cborUnsigned = 0 << 5
	cborNegative = 1 << 5
	cborBytes    = 2 << 5
	cborText     = 3 << 5
	cborKindMask = 7 << 5

	cborArray  = 0x9f
	cborMap    = 0xbf
	cborBinary = 0xd6
	cborFalse  = 0xf4
	cborTrue   = 0xf5
	cborNull   = 0xf6
	cborDouble = 0xfb
	cborEnd    = 0xff

	// An envelope, which holds a message or an object, is this prefix and a length of 32 bits.
	envelopePrefix = "\xd8\x18\x5a"
	envelopeHeader = len(envelopePrefix) + 4
)

var errNotCBOR = errors.New("the message is not in Chromium's binary form")

// jsonOf writes a binary message as the JSON that Chromium would have made of it.
func jsonOf(message []byte) ([]byte, error) {
	out := make([]byte, 0, len(message)+len(message)/4)
	// open holds each unfinished map or array, and how many keys and values it has so far.
	type container struct {
		closer byte
		items  int
	}
	open := make([]container, 1, 8)
	for len(message) > 0 {
		first, inner := message[0], &open[len(open)-1]
		switch {
		case first == envelopePrefix[0] && len(message) >= envelopeHeader:
			message = message[envelopeHeader:]
			continue
		case first == cborEnd && len(open) > 1:
			out, open, message = append(out, inner.closer), open[:len(open)-1], message[1:]
			continue
		case inner.closer == '}' && inner.items%2 == 1:
			out = append(out, ':')
		case inner.items > 0:
			out = append(out, ',')
		}
		inner.items++
		switch first {
		case cborMap:
			out, open, message = append(out, '{'), append(open, container{closer: '}'}), message[1:]
		case cborArray:
			out, open, message = append(out, '['), append(open, container{closer: ']'}), message[1:]
		default:
			if out, message = appendScalar(out, message); out == nil {
				return nil, errNotCBOR
			}
		}
	}
	if len(open) > 1 {
		return nil, errNotCBOR
	}
	return out, nil
}

// appendScalar returns nil if the message does not begin with one.
func appendScalar(out, message []byte) (longer, rest []byte) {
	switch message[0] {
	case cborTrue, cborFalse:
		return strconv.AppendBool(out, message[0] == cborTrue), message[1:]
	case cborNull:
		return append(out, "null"...), message[1:]
	}
	isBinary := message[0] == cborBinary && len(message) > 1
	if isBinary {
		message = message[1:]
	}
	first := message[0]
	number, rest, ok := readArgument(message)
	switch kind := first & cborKindMask; {
	case !ok:
		return nil, nil
	case kind == cborUnsigned:
		return strconv.AppendUint(out, number, 10), rest
	case kind == cborNegative:
		return strconv.AppendInt(out, -1-int64(number), 10), rest
	case first == cborDouble:
		return appendDouble(out, math.Float64frombits(number)), rest
	case kind != cborText && kind != cborBytes || number > uint64(len(rest)):
		return nil, nil
	}
	text := rest[:number]
	if isBinary {
		text = base64.StdEncoding.AppendEncode(nil, text)
	} else if first&cborKindMask == cborBytes {
		text = fromUTF16(text)
	}
	out, _ = jsontext.AppendQuote(out, text) // It fails only to say that it has replaced bytes that are no UTF-8.
	return out, rest[number:]
}

// readArgument reads the number that an item begins with: its value, or its length.
func readArgument(item []byte) (number uint64, rest []byte, ok bool) {
	small := item[0] &^ cborKindMask
	if small < 24 {
		return uint64(small), item[1:], true
	}
	size := 1 << (small - 24)
	if size > 8 || len(item) <= size {
		return 0, nil, false
	}
	for _, b := range item[1 : 1+size] {
		number = number<<8 | uint64(b)
	}
	return number, item[1+size:], true
}

func appendDouble(out []byte, number float64) []byte {
	switch {
	case math.IsNaN(number) || math.IsInf(number, 0):
		return append(out, "null"...)
	case math.Abs(number) < 1<<53 && number == math.Trunc(number):
		return strconv.AppendInt(out, int64(number), 10)
	case math.Abs(number) >= 1e21 || math.Abs(number) < 1e-6: // as JavaScript writes them
		return strconv.AppendFloat(out, number, 'e', -1, 64)
	}
	return strconv.AppendFloat(out, number, 'f', -1, 64)
}

// fromUTF16 turns a lone surrogate into U+FFFD.
func fromUTF16(units []byte) []byte {
	text := make([]byte, 0, len(units))
	for i := 0; i+1 < len(units); i += 2 {
		r := rune(binary.LittleEndian.Uint16(units[i:]))
		if utf16.IsSurrogate(r) && i+3 < len(units) {
			if r = utf16.DecodeRune(r, rune(binary.LittleEndian.Uint16(units[i+2:]))); r != utf8.RuneError {
				i += 2
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}
