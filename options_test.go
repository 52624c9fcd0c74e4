package porthole_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/engine"
)

func TestClosingLeavesNoConnectionToTheHealingModel(t *testing.T) {
	closed := make(chan struct{}, 1)
	model := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"choices":[{"message":{"content":"#buy"}}]}`)
	}))
	model.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateClosed {
			closed <- struct{}{}
		}
	}
	model.Start()
	defer model.Close()
	client, err := porthole.New(porthole.Options{HealURL: model.URL, HealModel: "stand-in"})
	if err != nil {
		t.Fatal(err)
	}
	_, err = (*engine.Engine)(client).Session().Config.HealModel.Propose(t.Context(), heal.Broken{Selector: "#add"}, "<button id=buy>Buy</button>")

	if err := errors.Join(err, client.Close()); err != nil {
		t.Fatal(err)
	}

	select {
	case <-closed:
	case <-time.After(20 * time.Second): // After 30 an idle connection closes by itself.
		t.Error("the connection is still open")
	}
}
