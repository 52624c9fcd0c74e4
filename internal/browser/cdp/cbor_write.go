package cdp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// cborOf writes a JSON message in Chromium's binary form.
func cborOf(message []byte) ([]byte, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(message), jsonOptions)
	out := make([]byte, 0, 2*len(message))
	// starts holds where the content of each open envelope begins.
	var starts []int
	for {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return out, nil
		} else if err != nil {
			return nil, err
		}
		switch kind := token.Kind(); kind {
		case '{', '[':
			out = append(append(out, envelopePrefix...), 0, 0, 0, 0, cborArray)
			if starts = append(starts, len(out)-1); kind == '{' {
				out[len(out)-1] = cborMap
			}
		case '}', ']':
			start := starts[len(starts)-1]
			out, starts = append(out, cborEnd), starts[:len(starts)-1]
			binary.BigEndian.PutUint32(out[start-4:], uint32(len(out)-start))
		case '"':
			text := token.String()
			out = append(appendArgument(out, cborText, uint32(len(text))), text...)
		case '0':
			number, _ := strconv.ParseFloat(token.String(), 64) // Only a number out of range fails, and gives infinity.
			out = appendNumber(out, number)
		case 't':
			out = append(out, cborTrue)
		case 'f':
			out = append(out, cborFalse)
		default:
			out = append(out, cborNull)
		}
	}
}

// appendNumber writes a double unless the number is a whole one of 32 bits, which is all that Chromium reads as such.
func appendNumber(out []byte, number float64) []byte {
	switch {
	case number != math.Trunc(number) || number < math.MinInt32 || number > math.MaxInt32:
		return binary.BigEndian.AppendUint64(append(out, cborDouble), math.Float64bits(number))
	case number < 0:
		return appendArgument(out, cborNegative, uint32(-1-number))
	}
	return appendArgument(out, cborUnsigned, uint32(number))
}

func appendArgument(out []byte, kind byte, number uint32) []byte {
	switch {
	case number < 24:
		return append(out, kind|byte(number))
	case number <= math.MaxUint8:
		return append(out, kind|24, byte(number))
	case number <= math.MaxUint16:
		return binary.BigEndian.AppendUint16(append(out, kind|25), uint16(number))
	}
	return binary.BigEndian.AppendUint32(append(out, kind|26), number)
}
