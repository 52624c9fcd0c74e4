package install

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
)

const (
	// mirrorVariable lists base URLs that replace officialMirror.
	mirrorVariable = "PORTHOLE_BROWSER_MIRROR"
	// webmuxdMirrorVariable is its name in scripts that were written for webmuxd.
	webmuxdMirrorVariable = "WEBMUXD_BROWSER_MIRROR"
	officialMirror        = "https://storage.googleapis.com/chrome-for-testing-public"

	// sampleBytes is enough for throughput, and not latency, to decide which mirror is fastest.
	sampleBytes = 4 << 20
	sampleTime  = 4 * time.Second
)

// stallTimeout is how long a mirror may send nothing.
var stallTimeout = 30 * time.Second

// mirrors are the places that one archive can be had from.
type mirrors struct {
	archives []*url.URL
	guard    *guard.Guard
	client   *fetch.Client
}

func configuredMirrors() []string {
	return strings.Fields(strings.ReplaceAll(cmp.Or(os.Getenv(mirrorVariable), os.Getenv(webmuxdMirrorVariable)), ",", " "))
}

func openMirrors(b build, options Options) (*mirrors, error) {
	m, policy := &mirrors{}, guard.Policy{Proxy: options.Proxy, AllowHosts: slices.Clone(options.AllowHosts)}
	bases := configuredMirrors()
	if len(bases) == 0 {
		bases = []string{officialMirror}
	}
	for _, base := range bases {
		u, err := guard.ParseURL(base)
		if err != nil {
			return nil, fault.New(fault.BadRequest, "%s is not valid: %s", mirrorVariable, fault.From(err).Message).
				WithHint("Give one or more http or https base URLs, separated by commas.")
		}
		m.archives = append(m.archives, u.JoinPath(PinnedVersion, b.platform, b.folder()+".zip"))
		// No page chose this host. It may be on the user's own network, or a VPN may give it any address. Where it redirects is still checked.
		policy.AllowHosts = append(policy.AllowHosts, u.Host)
	}
	var err error
	if m.guard, err = guard.New(policy); err != nil {
		return nil, err
	}
	m.client = fetch.New(m.guard.Transport(), "porthole")
	return m, nil
}

func (m *mirrors) close() { m.guard.Close() }

// fastestFirst races the mirrors until one has sent a sample, and orders them by how much each had sent.
func (m *mirrors) fastestFirst(ctx context.Context) []*url.URL {
	if len(m.archives) == 1 {
		return m.archives
	}
	ctx, endRace := context.WithTimeout(ctx, sampleTime)
	defer endRace()
	received := make([]int64, len(m.archives))
	var racing sync.WaitGroup
	for i, archive := range m.archives {
		racing.Go(func() {
			var finished bool
			if received[i], finished = m.sample(ctx, archive); finished {
				endRace()
			}
		})
	}
	racing.Wait()
	score := func(archive *url.URL) int64 { return received[slices.Index(m.archives, archive)] }
	return slices.SortedStableFunc(slices.Values(m.archives), func(a, b *url.URL) int { return cmp.Compare(score(b), score(a)) })
}

// sample scores a failure as nothing received. The download proper reports it, if it comes to that.
func (m *mirrors) sample(ctx context.Context, archive *url.URL) (received int64, finished bool) {
	answer, err := m.open(ctx, archive, 0)
	if err != nil {
		return 0, false
	}
	defer answer.Body.Close()
	signature := make([]byte, 2)
	if _, err := io.ReadFull(answer.Body, signature); err != nil || string(signature) != "PK" {
		return 0, false
	}
	received, err = io.Copy(io.Discard, io.LimitReader(answer.Body, sampleBytes))
	return received, err == nil
}

// open asks for the archive from a byte on. A mirror may send it whole all the same, or say that there is no more.
func (m *mirrors) open(ctx context.Context, archive *url.URL, from int64) (*http.Response, error) {
	options := fetch.Options{Header: http.Header{"Accept": {"*/*"}, "Accept-Encoding": {"identity"}}, From: from}
	answer, err := m.client.Open(ctx, archive.String(), options)
	if err != nil {
		return nil, err
	}
	answersRange := answer.StatusCode == http.StatusPartialContent || answer.StatusCode == http.StatusRequestedRangeNotSatisfiable
	if answer.StatusCode == http.StatusOK || from > 0 && answersRange {
		return answer, nil
	}
	answer.Body.Close()
	return nil, fmt.Errorf("HTTP %d for %s", answer.StatusCode, archive.Path)
}

// complete adds the rest of the archive to the file at path. After a break it asks again, for as long as that gets further.
func (m *mirrors) complete(ctx context.Context, archive *url.URL, path string, progress io.Writer) error {
	for {
		before := sizeOf(path)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
		if err != nil {
			return home.WriteError(path, err)
		}
		err = fill(file, func(io.Writer) error { return m.download(ctx, archive, file, before, progress) })
		after := sizeOf(path)
		if after >= maxArchiveBytes {
			return fmt.Errorf("the archive is larger than %d MiB", maxArchiveBytes>>20)
		}
		if err == nil || after <= before || ctx.Err() != nil || isFaultOfThisMachine(err) {
			return err
		}
	}
}

// download writes the archive into a file that holds its first bytes, up to from.
func (m *mirrors) download(ctx context.Context, archive *url.URL, file *os.File, from int64, progress io.Writer) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(stallTimeout, cancel)
	defer func() {
		if stalled := !watchdog.Stop(); stalled && err != nil {
			err = fmt.Errorf("it sent nothing for %s", stallTimeout)
		}
	}()
	answer, err := m.open(ctx, archive, from)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	switch answer.StatusCode {
	case http.StatusRequestedRangeNotSatisfiable:
		return nil
	case http.StatusOK:
		from = 0
	}
	if err := file.Truncate(from); err != nil {
		return home.WriteError(file.Name(), err)
	}
	meter := newMeter(progress, from, answer.ContentLength)
	defer meter.finish()
	_, err = io.Copy(io.MultiWriter(io.NewOffsetWriter(file, from), meter, keepAlive{watchdog}), io.LimitReader(answer.Body, maxArchiveBytes-from))
	return err
}

// keepAlive holds off a watchdog for as long as bytes arrive.
type keepAlive struct{ watchdog *time.Timer }

func (k keepAlive) Write(p []byte) (int, error) {
	k.watchdog.Reset(stallTimeout)
	return len(p), nil
}
