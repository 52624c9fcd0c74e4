package compat

import (
	"context"
	"slices"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/surface/op"
)

// defaultRows is also in the tag below. A caller who asks for more, or for all, has no budget either.
const defaultRows = 50

type rowsRequest struct {
	MaxRows int `json:"max_rows" default:"50" tool:"0 for all"`
}

type tableRequest struct {
	TableIndex int `json:"table_index" default:"0"`
	rowsRequest
}

type htmlRowsRequest struct {
	htmlRequest
	rowsRequest
}

type htmlTableRequest struct {
	htmlRequest
	tableRequest
}

type schema struct {
	Tables []*porthole.Table `json:"tables"`
	Forms  []*porthole.Form  `json:"forms"`
	Lists  []*porthole.List  `json:"lists"`
	Notes  []string          `json:"notes,omitempty"`
}

// answerSchema answers with the part of some kinds of data that pick takes. Only tables have a limit on their rows.
func answerSchema[Part any](ctx context.Context, client *porthole.Client, source porthole.Source, maxRows int, pick func(*schema) Part, kinds ...string) (*op.Outcome, error) {
	s := &schema{Tables: []*porthole.Table{}, Forms: []*porthole.Form{}, Lists: []*porthole.List{}}
	for _, kind := range kinds {
		request := porthole.ExtractRequest{Source: source, Kind: kind}
		if kind == "tables" {
			request.MaxRows = &maxRows
		}
		if source.HTML == "" && maxRows > 0 && maxRows <= defaultRows {
			request.Budget = mostTokens / 2
		}
		found, err := client.Extract(ctx, request)
		if err != nil {
			return nil, err
		}
		s.Tables, s.Forms, s.Lists = append(s.Tables, found.Tables...), append(s.Forms, found.Forms...), append(s.Lists, found.Lists...)
		for _, note := range found.Notes {
			if !slices.Contains(s.Notes, note) {
				s.Notes = append(s.Notes, note)
			}
		}
	}
	// shadow-web's scripts take a form or a list by its place, and it finds fewer of both.
	moveToEnd(s.Forms, func(form *porthole.Form) bool { return form.Method == "" })
	moveToEnd(s.Lists, func(list *porthole.List) bool { return list.Type == "select" })
	return asCleanJSON(pick(s))
}

func moveToEnd[T any](all []T, moves func(T) bool) {
	stays := func(value T) bool { return !moves(value) }
	copy(all, append(slices.DeleteFunc(slices.Clone(all), moves), slices.DeleteFunc(slices.Clone(all), stays)...))
}

func wholeSchema(ctx context.Context, client *porthole.Client, source porthole.Source, maxRows int) (*op.Outcome, error) {
	return answerSchema(ctx, client, source, maxRows, func(s *schema) *schema { return s }, "tables", "forms", "lists")
}

func schemaTable(ctx context.Context, client *porthole.Client, r htmlRowsRequest) (*op.Outcome, error) {
	return answerSchema(ctx, client, r.source(), r.MaxRows, func(s *schema) []*porthole.Table { return s.Tables }, "tables")
}

func schemaForm(ctx context.Context, client *porthole.Client, r htmlRequest) (*op.Outcome, error) {
	return answerSchema(ctx, client, r.source(), 0, func(s *schema) []*porthole.Form { return s.Forms }, "forms")
}

func schemaList(ctx context.Context, client *porthole.Client, r htmlRequest) (*op.Outcome, error) {
	return answerSchema(ctx, client, r.source(), 0, func(s *schema) []*porthole.List { return s.Lists }, "lists")
}

func schemaPage(ctx context.Context, client *porthole.Client, r htmlRowsRequest) (*op.Outcome, error) {
	return wholeSchema(ctx, client, r.source(), r.MaxRows)
}

func schemaSession(ctx context.Context, client *porthole.Client, r rowsRequest) (*op.Outcome, error) {
	return wholeSchema(ctx, client, porthole.Source{}, r.MaxRows)
}

func schemaJSON(ctx context.Context, client *porthole.Client, r htmlTableRequest) (*op.Outcome, error) {
	return r.export(ctx, client, r.source(), "records")
}

func schemaCSV(ctx context.Context, client *porthole.Client, r htmlTableRequest) (*op.Outcome, error) {
	return r.export(ctx, client, r.source(), "csv")
}

func schemaSessionJSON(ctx context.Context, client *porthole.Client, r tableRequest) (*op.Outcome, error) {
	return r.export(ctx, client, porthole.Source{}, "records")
}

func schemaSessionCSV(ctx context.Context, client *porthole.Client, r tableRequest) (*op.Outcome, error) {
	return r.export(ctx, client, porthole.Source{}, "csv")
}

func (r tableRequest) export(ctx context.Context, client *porthole.Client, source porthole.Source, format string) (*op.Outcome, error) {
	found, err := client.Extract(ctx, porthole.ExtractRequest{Source: source, Kind: "tables", Format: format, Index: &r.TableIndex, MaxRows: &r.MaxRows})
	if fault.Is(err, fault.NotFound) && r.TableIndex == 0 {
		return nil, fault.From(err).WithHint("schema_page and schema_session give its forms and lists.")
	}
	if err != nil {
		return nil, err
	}
	if format == "csv" {
		return textual(untrusted.Data(found.CSV)), nil
	}
	return asCleanJSON(found.Records)
}
