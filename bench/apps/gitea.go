package apps

import (
	"context"
	"encoding/base64"
	"fmt"
	"path/filepath"
)

var gitea = App{
	Name: "gitea", Port: 3000, header: map[string]string{"X-Webauth-User": "owner"}, start: startGitea,
	Views: []View{
		{Path: "/owner/orchard", Text: "Notes on growing fruit"},
		{Path: "/owner/orchard/issues", Text: "Prune row 12", Click: "Prune row 12", Result: "before the frost"},
		{Path: "/owner/orchard/issues/3", Text: "before the frost"},
		{Path: "/owner/orchard/src/branch/main/rows.go", Text: "RowCount", Click: "History", Result: "Count the rows"},
		{Path: "/owner/orchard/settings", Text: "Danger Zone"},
	},
}

func startGitea(ctx context.Context, r *Running) error {
	if err := r.copySeed(); err != nil {
		return err
	}
	program := filepath.Join(r.installed, "gitea/bin/gitea")
	err := runAll(
		r.command("chown", "-R", "nobody", r.Data),
		asNobody(r.command(program, "-w", r.Data, "migrate")),
		asNobody(r.command(program, "-w", r.Data, "admin", "user", "create", "--admin", "--username", "owner",
			"--password", samplePassword, "--email", "owner@example.com", "--must-change-password=false")),
	)
	if err != nil {
		return err
	}
	if err := r.serveHTTP(ctx, asNobody(r.command(program, "-w", r.Data, "web"))); err != nil {
		return err
	}
	const repository = "/repos/owner/orchard"
	source := base64.StdEncoding.EncodeToString([]byte("package orchard\n\n// RowCount is how many rows there are.\nconst RowCount = 12\n"))
	calls := [][2]string{
		{"/user/repos", `{"name":"orchard","description":"Notes on growing fruit","auto_init":true,"default_branch":"main","issue_labels":"Default"}`},
		{repository + "/contents/rows.go", `{"message":"Count the rows","content":"` + source + `"}`},
		{repository + "/milestones", `{"title":"Spring"}`},
	}
	for row := 1; row <= 12; row++ {
		calls = append(calls, [2]string{repository + "/issues", fmt.Sprintf(`{"title":"Prune row %d","body":"Do it before the frost.","labels":[%d]}`, row, 1+row%3)})
	}
	for _, call := range calls {
		if err := r.post(ctx, "/api/v1"+call[0], "application/json", call[1]); err != nil {
			return err
		}
	}
	return nil
}
