package op

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
)

// TakesTab reports whether the operation can be told which tab to use.
func (o *Op) TakesTab() bool {
	return slices.ContainsFunc(Arguments(o.Request), func(a Argument) bool { return a.Name == "tab" })
}

// CurrentTab returns the id of the client's current tab, or "", and how many are open. It starts no browser.
func CurrentTab(ctx context.Context, client *porthole.Client) (id string, open int) {
	inside := (*engine.Engine)(client)
	if inside.Remote() == nil {
		return inside.Session().CurrentTab()
	}
	table, err := client.Tabs(ctx, porthole.TabsRequest{})
	if err != nil {
		return "", 0 // The call itself says what is wrong.
	}
	for _, tab := range table.Tabs {
		if tab.Current {
			id = tab.ID
		}
	}
	return id, len(table.Tabs)
}

// tabOf returns the tab that a request is about, or "".
func tabOf(ctx context.Context, client *porthole.Client, request reflect.Value) string {
	isGiven := func(name string) bool {
		field := request.FieldByName(name)
		return field.IsValid() && !field.IsZero()
	}
	switch typed := request.Interface().(type) {
	case porthole.TabsRequest:
		return "" // Its table names them all.
	case porthole.LogRequest:
		if typed.Kind == "" || typed.Kind == "actions" {
			return "" // Each line names its own.
		}
	case porthole.FlowRequest:
		if typed.Action != "run" {
			return ""
		}
	}
	switch tab := request.FieldByName("Tab"); {
	case !tab.IsValid() || isGiven("HTML") || isGiven("NoRender"):
		return ""
	case tab.IsZero():
		id, _ := CurrentTab(ctx, client)
		return id
	case tab.String()[0] != 't':
		return "t" + tab.String()
	default:
		return tab.String()
	}
}

// tabLine names the tab of an answer, unless no other could be meant.
func tabLine(ctx context.Context, client *porthole.Client, tab string) string {
	if tab == "" {
		return ""
	}
	if _, open := CurrentTab(ctx, client); open > 1 {
		return fmt.Sprintf("Tab: %s (%d open)", tab, open)
	}
	return ""
}
