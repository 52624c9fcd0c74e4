package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/porthole/bench/apps"
)

// tally is how far an application's records are as a job leaves them: that of one run, and those of all.
type tally struct{ own, all int }

func takeTally(ctx context.Context, app *apps.Running, j job, name string) (t tally, err error) {
	if t.own, err = count(ctx, app, j.count, name); err == nil {
		t.all, err = count(ctx, app, j.count, "")
	}
	return t, err
}

// count asks the application's database, or its API. An empty name is any. A question that begins with a minus counts what a job removes.
func count(ctx context.Context, app *apps.Running, question, name string) (int, error) {
	if rest, removes := strings.CutPrefix(question, "-"); removes {
		n, err := count(ctx, app, rest, name)
		return -n, err
	}
	if strings.HasPrefix(question, "select") {
		socket := "--socket=" + filepath.Join(app.Data, "db/socket")
		output, err := exec.CommandContext(ctx, "mariadb", "--no-defaults", socket, "-N", "app", "-e", with(question, cmp.Or(name, "%"))).CombinedOutput()
		if err != nil {
			return 0, fmt.Errorf("%w: %s", err, output)
		}
		return strconv.Atoi(strings.TrimSpace(string(output)))
	}
	path, pattern, _ := strings.Cut(question, " ")
	matches, n := regexp.MustCompile(with(pattern, cmp.Or(name, `\w+`))), 0
	for page := 1; ; page++ {
		records, err := list(ctx, fmt.Sprintf("%s/api/v1/repos%s%s&limit=50&page=%d", app.URL, orchard, path, page))
		if err != nil || len(records) == 0 {
			return n, err
		}
		for _, record := range records {
			if matches.Match(record) {
				n++
			}
		}
	}
}

func list(ctx context.Context, url string) (records []json.RawMessage, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&records)
	return records, err
}
