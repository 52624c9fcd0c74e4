#!/bin/sh
# Runs each fuzz test in turn for $1, with any further flags of go test. A failing input is saved under the package's testdata/fuzz.
# Go would spend nearly all of that time shrinking inputs that merely reach new code; add -fuzzminimizetime 5s to shrink a failure.
time=$1
shift
status=0
for found in $(grep -rEo --include='*_test.go' '^func Fuzz[A-Za-z0-9]*' internal | sed 's/func //' | sort); do
	echo "${found#*:}"
	go test "./$(dirname "${found%:*}")" -run '^$' -fuzz "^${found#*:}\$" -fuzztime "$time" -fuzzminimizetime 0 "$@" || status=1
done
exit $status
