package main

import (
	"cmp"
	"fmt"
	"regexp"
)

// versionForm matches the semantic versions that Python has a spelling for.
var versionForm = regexp.MustCompile(`^((\d+\.\d+\.\d+)(?:-(alpha|beta|rc|dev)\.?(0|[1-9]\d*)?)?)(\+[a-z0-9]+(?:\.[a-z0-9]+)*)?$`)

var pythonStages = map[string]string{"alpha": "a", "beta": "b", "rc": "rc", "dev": ".dev"}

// versions spells a version as Python does, and as npm does, which drops what follows a plus sign.
func versions(version string) (python, npm string, err error) {
	parts := versionForm.FindStringSubmatch(version)
	if parts == nil {
		return "", "", fmt.Errorf("a wheel cannot have the version %q: write it as 1.2.3, or as 1.2.3-rc.1 with alpha, beta, rc or dev", version)
	}
	npm, python, stage, number, build := parts[1], parts[2], parts[3], parts[4], parts[5]
	if stage != "" {
		python += pythonStages[stage] + cmp.Or(number, "0")
	}
	return python + build, npm, nil
}
