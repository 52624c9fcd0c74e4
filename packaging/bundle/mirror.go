package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

// downloadTimeout allows for 300 MB on a slow line.
const downloadTimeout = 30 * time.Minute

// mirror has the layout of the Chromium project's snapshots. An empty revision means each platform's newest.
type mirror struct{ base, revision string }

func (m mirror) download(t target, path string) (revision string, err error) {
	if revision = m.revision; revision == "" {
		var newest strings.Builder
		if err := m.get(&newest, t.platform, "LAST_CHANGE"); err != nil {
			return "", err
		}
		revision = strings.TrimSpace(newest.String())
	}
	if _, err := strconv.ParseUint(revision, 10, 32); err != nil {
		return "", fmt.Errorf("a Chromium revision is a number, not %.40q", revision)
	}
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	return revision, errors.Join(m.get(file, t.platform, revision, t.folder+".zip"), file.Close())
}

func (m mirror) get(to io.Writer, path ...string) error {
	const advice = "check CHROMIUM_MIRROR and CHROMIUM_REVISION"
	client := http.Client{Timeout: downloadTimeout}
	answer, err := client.Get(strings.TrimSuffix(m.base, "/") + "/" + strings.Join(path, "/"))
	if err != nil {
		return fmt.Errorf("%w; %s", err, advice)
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("HTTP %d for %s; %s", answer.StatusCode, answer.Request.URL.Redacted(), advice)
	}
	_, err = io.Copy(to, answer.Body)
	return err
}
