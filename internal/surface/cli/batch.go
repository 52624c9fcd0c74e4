package cli

import (
	"context"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"example.com/porthole"
	"example.com/porthole/internal/batch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/queue"
)

// heapFloor is allocated and never touched. A batch keeps so little that the collector would otherwise
// run after every page, and stop all cores each time.
const heapFloor = 24 << 20

// streamBatch makes the batch command write each line as it comes, where other surfaces answer with all at once.
func (a *app) streamBatch(command *cobra.Command, operation *op.Op, value reflect.Value) {
	var extra struct {
		Queue string `json:"queue" help:"Have the workers on this NATS server read the URLs"`
	}
	noRender := command.Flags().Bool("no-render", false, "The same as --render never")
	flags := bindSettings(command.Flags(), reflect.ValueOf(&extra).Elem())
	command.RunE = func(command *cobra.Command, words []string) error {
		if err := readEnvironment(flags); err != nil {
			return err
		}
		if err := setPositional(command, operation, value, words); err != nil {
			return err
		}
		request := value.Interface().(porthole.BatchRequest)
		if *noRender {
			request.Render = "never"
		}
		if request.Output == "-" {
			request.Output = ""
		}
		defer runtime.KeepAlive(make([]byte, heapFloor))
		if extra.Queue != "" {
			return a.runOnQueue(command, extra.Queue, request)
		}
		return a.runBatch(command.Context(), command, request)
	}
}

func (a *app) runOnQueue(command *cobra.Command, address string, request porthole.BatchRequest) error {
	// To ignore these would send requests where, or as whom, the caller has ruled out.
	if o := a.options; len(o.OnlyHost) > 0 || o.Proxy != "" || o.Session != "" || o.Profile != "" || o.StorageState != "" {
		return fault.New(fault.BadRequest, "workers keep their own hosts, proxy and logins, whatever a batch says").
			WithHint("With --queue, leave out -t, and give --only-host, --proxy, --profile and --storage-state to `porthole worker`.")
	}
	submitter, err := queue.Submit(command.Context(), address, a.options.Timeout, command.ErrOrStderr())
	if err != nil {
		return err
	}
	defer submitter.Close()
	return a.runBatch(batch.Through(command.Context(), submitter.Read), command, request)
}

func (a *app) runBatch(ctx context.Context, command *cobra.Command, request porthole.BatchRequest) error {
	return a.withClient(command, func(client *porthole.Client) error {
		started, meter := time.Now(), &progress{out: os.Stderr, unit: "pages"}
		summary, err := client.BatchEach(caller.With(ctx, caller.Terms{Progress: meter.show}), request, func(line porthole.BatchLine) error {
			if request.Output != "" {
				return nil
			}
			meter.clear()
			return plainjson.Write(command.OutOrStdout(), line)
		})
		if meter.clear(); summary == nil {
			return err
		}
		command.PrintErrln(summaryLine(*summary, time.Since(started)))
		switch {
		case err != nil && ctx.Err() != nil:
			if request.Output != "" {
				command.PrintErrln("Interrupted. Run the same command to finish.")
			}
			return shownError{err}
		case fault.Is(err, fault.NoBrowser):
			command.PrintErrln("Stopped at a page that needs a browser. Mend that, or add --render never; with -o, the same command then finishes.")
		case err == nil && a.output.JSON && request.Output != "":
			err = plainjson.Write(command.OutOrStdout(), summary)
		}
		if err == nil && summary.Failed > 0 {
			return shownError{fmt.Errorf("%d sources failed", summary.Failed)}
		}
		return err
	})
}

func summaryLine(s porthole.BatchSummary, took time.Duration) string {
	done := s.OK + s.Failed
	line := fmt.Sprintf("%d of %d sources: %d ok, %d failed, in %s (%.1f/s)",
		done, s.Total, s.OK, s.Failed, took.Round(10*time.Millisecond), float64(done-s.Resumed)/took.Seconds())
	for _, part := range []struct {
		count int
		what  string
	}{{s.Resumed, "already in the file"}, {s.Rendered, "read in a browser"}, {s.Duplicates, "duplicates skipped"}, {s.Ignored, "files skipped that are not pages"}} {
		if part.count > 0 {
			line += fmt.Sprintf("; %s: %d", part.what, part.count)
		}
	}
	return line
}
