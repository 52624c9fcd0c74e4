package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tasks"
)

// scriptedTasks has each tool do every task, and counts calls, tokens and false successes.
func (b *bench) scriptedTasks(ctx context.Context) error {
	header := []string{"Scripted task: calls, tokens"}
	all, err := b.playAll(ctx)
	if err != nil {
		return err
	}
	var everyday, traps [][]tasks.Result
	for i, results := range all {
		header = append(header, tasks.Entrants[i].Name)
		everyday, traps = append(everyday, results[:len(tasks.Everyday)]), append(traps, results[len(tasks.Everyday):])
	}
	table := report.Table{header}
	addRows(&table, tasks.Everyday, everyday, func(r tasks.Result) string {
		cell := fmt.Sprintf("%d, %s", len(r.Calls), report.Count(float64(r.Tokens)))
		if r.Outcome != tasks.Done {
			cell += " (" + string(r.Outcome) + ")"
		}
		return cell
	})
	totals := addTotals(&table, everyday)
	fmt.Println(table)
	table = report.Table{append([]string{"Trap"}, header[1:]...)}
	addRows(&table, tasks.Traps, traps, func(r tasks.Result) string { return string(r.Outcome) })
	fmt.Println(table)
	for i, entrant := range tasks.Entrants {
		if strings.HasPrefix(entrant.Name, toolNames[playwright]) {
			b.bound("Tasks: tokens over "+entrant.Name+" (an aim)", totals[ours].Tokens/totals[i].Tokens, 0.2, "times")
			b.bound("Tasks: calls over "+entrant.Name+" (an aim)", totals[ours].Calls/totals[i].Calls, 0.5, "times")
		}
	}
	b.bound("Tasks that porthole did not do", float64(len(tasks.Everyday))-totals[ours].Done, 0, "")
	b.bound("porthole's false successes, traps included", totals[ours].False+tasks.Sum(traps[ours]).False, 0, "")
	return nil
}

// playAll lets the tools play side by side: nothing here is timed, and much of it is waiting.
func (b *bench) playAll(ctx context.Context) ([][]tasks.Result, error) {
	results, failures := make([][]tasks.Result, len(tasks.Entrants)), make([]error, len(tasks.Entrants))
	var players sync.WaitGroup
	for i, entrant := range tasks.Entrants {
		players.Go(func() { results[i], failures[i] = b.play(ctx, entrant) })
	}
	players.Wait()
	return results, errors.Join(failures...)
}

func (b *bench) play(ctx context.Context, entrant tasks.Entrant) ([]tasks.Result, error) {
	results, err := entrant.PlayAll(ctx, b.setup)
	if b.transcripts == "" {
		return results, err
	}
	var text strings.Builder
	for _, r := range results {
		fmt.Fprintln(&text, r)
	}
	name := strings.NewReplacer(",", "", " ", "-").Replace(entrant.Name) + ".txt"
	return results, errors.Join(err, os.MkdirAll(b.transcripts, 0o755), os.WriteFile(filepath.Join(b.transcripts, name), []byte(text.String()), 0o644))
}

func addRows(table *report.Table, list []tasks.Task, columns [][]tasks.Result, cell func(tasks.Result) string) {
	for i, task := range list {
		row := []string{task.Name}
		for _, results := range columns {
			row = append(row, cell(results[i]))
		}
		table.Add(row...)
	}
}

func addTotals(table *report.Table, columns [][]tasks.Result) (totals []tasks.Total) {
	calls, tokens, outcomes := []string{"**Calls**"}, []string{"**Tokens**"}, []string{"**Done; false successes**"}
	for _, results := range columns {
		total := tasks.Sum(results)
		totals = append(totals, total)
		calls, tokens = append(calls, report.Count(total.Calls)), append(tokens, report.Count(total.Tokens))
		outcomes = append(outcomes, report.Count(total.Done)+"; "+report.Count(total.False))
	}
	*table = append(*table, calls, tokens, outcomes)
	return totals
}
