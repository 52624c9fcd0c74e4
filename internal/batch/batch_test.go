package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/fetch"
)

func fine(_ context.Context, task Task) (Line, error) {
	task.Pace(0)
	return Line{OK: true, Status: 200}, nil
}

// runJob fills in what a test does not care about.
func runJob(t *testing.T, job Job) (lines []Line, summary *Summary, err error) {
	t.Helper()
	job.Op, job.Concurrency, job.PerHost, job.Files = cmp.Or(job.Op, "read"), cmp.Or(job.Concurrency, 4), 2, 2
	if job.Read == nil {
		job.Read = fine
	}
	job.Each = func(line Line) error {
		lines = append(lines, line)
		return nil
	}
	summary, err = Run(t.Context(), job)
	slices.SortFunc(lines, func(a, b Line) int { return a.Position - b.Position })
	return lines, summary, err
}

func mustRun(t *testing.T, job Job) []Line {
	t.Helper()
	lines, _, err := runJob(t, job)
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

func sourcesOf(lines []Line) (sources []string) {
	for _, line := range lines {
		sources = append(sources, line.Source)
	}
	return sources
}

func pages(host string, count int) (urls []string) {
	for i := range count {
		urls = append(urls, fmt.Sprintf("https://%s.example/%d", host, i))
	}
	return urls
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// spend lets time pass on the clock of a synctest bubble.
func spend(duration time.Duration) { <-time.After(duration) }

func TestListIsReadHoweverItWasSaved(t *testing.T) {
	const a, b = "https://a.example/é#top", "https://b.example/?x=1,2"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(a + "\r\n" + b)
	for name, list := range map[string]string{
		"BOM, CRLF and comments": "\uFEFF# mine\r\n\r\n" + a + "  # first\r\n\u00a0" + b + " \r\n",
		"CR":                     a + "\r" + b,
		"UTF-16":                 wide,
		"a spreadsheet":          "URL,\n" + a + ",\n\"" + b + "\",\n,\n",
		"duplicates":             a + "\n" + b + "\nHTTPS://B.example:443/?x=1,2\nb.example/?x=1,2\n" + a,
	} {
		if got := sourcesOf(mustRun(t, Job{Inputs: Inputs{List: fileWith(t, list)}})); !slices.Equal(got, []string{a, b}) {
			t.Errorf("%s gave %q", name, got)
		}
	}
}

func TestLongListKeepsEverySource(t *testing.T) {
	var urls []string
	for host := range 2 * maxHosts {
		urls = append(urls, pages(fmt.Sprint("host", host), 4)...)
	}
	if got := sourcesOf(mustRun(t, Job{Inputs: Inputs{URLs: urls}})); !slices.Equal(got, urls) {
		t.Errorf("%d sources gave %d lines, or other ones", len(urls), len(got))
	}
}

func TestResumingKeepsWholeLinesAndRedoesATornOne(t *testing.T) {
	job := Job{Inputs: Inputs{URLs: pages("a", 3)}, Output: filepath.Join(t.TempDir(), "out"), Concurrency: 1}
	mustRun(t, job)
	whole := textOf(t, job.Output)
	for _, cut := range []int{0, 5, len(whole)/3 - 1, len(whole) / 3, len(whole) / 2, len(whole)} {
		job.Output = fileWith(t, whole[:cut])
		_, summary, err := runJob(t, job)
		if got := textOf(t, job.Output); err != nil || got != whole || summary.OK != 3 || summary.Resumed != (cut+1)/(len(whole)/3) {
			t.Errorf("cut at %d: %v, %+v\n%s", cut, err, summary, got)
		}
	}
}

func TestOutputThatIsNotThisBatchsIsLeftAlone(t *testing.T) {
	const line = `{"v":1,"op":"map","source":"x.html","ok":true}` + "\n"
	for text, code := range map[string]fault.Code{
		"my notes": fault.BadRequest, `{"name":"x"}`: fault.BadRequest, `{"name":`: fault.BadRequest, line: fault.BadRequest,
		strings.Replace(line, `1,"op":"map`, `2,"op":"read`, 1): fault.StorageFailed,
	} {
		path := fileWith(t, text)
		if _, _, err := runJob(t, Job{Inputs: Inputs{URLs: pages("a", 1)}, Output: path}); !fault.Is(err, code) || textOf(t, path) != text {
			t.Errorf("%q became %q, with %v", text, textOf(t, path), err)
		}
	}
}

func TestSecondRunOnOneFileIsRefused(t *testing.T) {
	job := Job{Inputs: Inputs{URLs: pages("a", 1)}, Output: filepath.Join(t.TempDir(), "out")}
	outer := job
	outer.Read = func(ctx context.Context, task Task) (Line, error) {
		if _, _, err := runJob(t, job); err == nil || !strings.Contains(err.Error(), "another batch") {
			return Line{}, errors.Join(errors.New("the second run was not refused"), err)
		}
		return fine(ctx, task)
	}
	mustRun(t, outer)
}

func TestSlowHostHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var open, most int
		start := time.Now()
		mustRun(t, Job{Inputs: Inputs{URLs: append(pages("slow", 3000), pages("quick", 50)...)}, Read: func(ctx context.Context, task Task) (Line, error) {
			if task.Pace(0); strings.Contains(task.URL, "slow") {
				mu.Lock()
				open++
				most = max(most, open)
				mu.Unlock()
				spend(time.Minute)
				mu.Lock()
				open--
				mu.Unlock()
			} else if time.Since(start) > 0 {
				t.Errorf("%s waited %s", task.URL, time.Since(start))
			}
			return fine(ctx, task)
		}})
		if most != 2 {
			t.Errorf("the slow host had %d pages open at once", most)
		}
	})
}

func TestSitesPausesAreKeptAndOnlyPassingFaultsRetried(t *testing.T) {
	status := func(code int, retryAfter time.Duration) Line { return Failed(fetch.StatusError("", code, retryAfter)) }
	for name, c := range map[string]struct {
		answer Line
		pages  int
		want   []int // the second of each request
	}{
		"Crawl-delay":         {Line{OK: true, Status: 200, CrawlDelay: 7}, 3, []int{0, 7, 14}},
		"Retry-After":         {status(429, 20*time.Second), 2, []int{0, 20, 40, 60, 80, 100}},
		"a day's Retry-After": {status(503, 24*time.Hour), 3, []int{0}},
		"a server's fault":    {status(502, 0), 1, []int{0, 1, 3}},
		"its map":             {Line{OK: true, Status: 503}, 1, []int{0, 1, 3}},
		"a missing page":      {status(404, 0), 1, []int{0}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var got []int
			start := time.Now()
			lines := mustRun(t, Job{Inputs: Inputs{URLs: pages("a", c.pages)}, Retries: 2, Read: func(context.Context, Task) (Line, error) {
				got = append(got, int(time.Since(start).Seconds()))
				return c.answer, nil
			}})
			if !slices.Equal(got, c.want) || len(lines) != c.pages {
				t.Errorf("%s: %d lines, with requests at %v", name, len(lines), got)
			}
		})
	}
}

func TestRetryFailedReplacesOnlyTheFailedLinesOfThisList(t *testing.T) {
	urls := pages("a", 4)
	job := Job{Inputs: Inputs{URLs: urls}, Output: filepath.Join(t.TempDir(), "out"), Concurrency: 1}
	job.Read = func(ctx context.Context, task Task) (Line, error) {
		if task.URL == urls[0] {
			return fine(ctx, task)
		}
		return Failed(fault.New(fault.NotHTML, "an image")), nil
	}
	mustRun(t, job)
	job.URLs, job.RetryFailed, job.Read = urls[:3], true, fine

	lines, summary, err := runJob(t, job)

	if err != nil || !slices.Equal(sourcesOf(lines), urls[1:3]) || summary.OK != 3 || summary.Resumed != 1 {
		t.Errorf("read %q, with %+v, %v", sourcesOf(lines), summary, err)
	}
	if text := textOf(t, job.Output); strings.Count(text, "\n") != 4 || strings.Count(text, `"ok":true`) != 3 || !strings.Contains(text, urls[3]) {
		t.Errorf("the file holds %s", text)
	}
}

func TestLoginOfAnAddressThatIsRefusedStaysOutOfItsLine(t *testing.T) {
	for _, line := range mustRun(t, Job{Inputs: Inputs{Sources: []string{"ftp://me:hunter2@a.example/", "https://me:hunter2@b.example:port/"}}}) {
		if line.OK || strings.Contains(line.Source+line.Error.Error(), "hunter2") {
			t.Errorf("got %+v", line)
		}
	}
}
