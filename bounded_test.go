package porthole

import (
	"context"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
)

func TestCallEndsThoughItsWorkHangsOrPanicsButASignInHasItsOwnTime(t *testing.T) {
	client, err := New(Options{Timeout: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	call := func(request ReadRequest, work func(context.Context)) error {
		_, err := perform(t.Context(), client, request, func(ctx context.Context, _ ReadRequest) (*ReadResult, error) {
			work(ctx)
			return &ReadResult{}, nil
		})
		return err
	}

	if err := call(ReadRequest{}, func(context.Context) { <-t.Context().Done() }); !fault.Is(err, fault.Timeout) {
		t.Errorf("work that hangs gave %v", err)
	}
	if err := call(ReadRequest{}, func(context.Context) { panic("broken") }); !fault.Is(err, fault.Internal) {
		t.Errorf("a panic gave %v", err)
	}
	limited := true
	if err := call(ReadRequest{Login: true}, func(ctx context.Context) { _, limited = ctx.Deadline() }); err != nil || limited {
		t.Errorf("a sign-in gave %v, with a deadline: %t", err, limited)
	}
}
