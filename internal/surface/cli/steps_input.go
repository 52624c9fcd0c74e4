package cli

import (
	"io"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/textfile"
)

// stepsWord is act's positional argument.
const stepsWord = "steps"

// readSteps returns the JSON that act's word stands for: itself, or standard input for "-".
func readSteps(word string, input io.Reader) (string, error) {
	if word == "-" {
		data, err := io.ReadAll(input)
		if err != nil {
			return "", err
		}
		return textfile.Decode(data)
	}
	if strings.Contains(word, "{") && !strings.Contains(word, `"`) {
		return "", fault.New(fault.BadRequest, "STEPS is not JSON: it has no double quotes").
			WithHint("Put it in single quotes. PowerShell before 7.3 strips the double ones even then, so pipe it in: $OutputEncoding = [Text.Encoding]::UTF8; '[...]' | porthole act -")
	}
	return word, nil
}
