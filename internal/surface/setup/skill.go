package setup

import (
	_ "embed"
	"strings"
)

// A copy, since embedding cannot reach outside this folder, and a package beside the original would be public API.
//
//go:generate cp ../../../skills/porthole/SKILL.md skill.txt
//go:embed skill.txt
var skill string

// windowsAdvice is for the PowerShell that comes with Windows. It strips the double quotes from an argument,
// and pipes in ASCII unless told otherwise, with "?" for any other letter.
const windowsAdvice = "\nIn PowerShell before 7.3, pipe `act` its JSON: `$OutputEncoding = [Text.Encoding]::UTF8; '[...]' | porthole act -t work -`.\n"

func skillText(program string, asRule bool) string {
	text := strings.ReplaceAll(skill, "\r\n", "\n")
	if asRule {
		// A rule with a description that does not always apply is one that the agent asks for.
		text = strings.Replace(text, "name: porthole\n", "alwaysApply: false\n", 1)
	}
	if strings.HasSuffix(program, ".exe") {
		text += windowsAdvice
	}
	if _, onPath := leadsTo(serverName, program); !onPath {
		text += "\nIf `porthole` is not on PATH, run it as `" + commandWord(program) + "`.\n"
	}
	return text
}

// commandWord writes a program's path so that a shell runs it: PowerShell on Windows, else a POSIX one.
func commandWord(program string) string {
	switch {
	case !strings.ContainsAny(program, " '\"$&();`"):
		return program
	case strings.HasSuffix(program, ".exe"):
		return "& '" + strings.ReplaceAll(program, "'", "''") + "'"
	default:
		return "'" + strings.ReplaceAll(program, "'", `'\''`) + "'"
	}
}
