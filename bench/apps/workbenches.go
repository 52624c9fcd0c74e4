package apps

import (
	"context"
	"path/filepath"
)

var jupyterLab = App{
	Name: "jupyterlab", Port: 8888, start: startJupyterLab,
	Views: []View{
		{Path: "/lab?reset", Text: "harvest.ipynb", Click: "Settings", Result: "Autosave Documents"},
		{Path: "/lab/workspaces/notebook/tree/harvest.ipynb?reset", Text: "Crates by row"},
	},
}

func startJupyterLab(ctx context.Context, r *Running) error {
	if err := r.copySeed(); err != nil {
		return err
	}
	return r.serveHTTP(ctx, r.command(filepath.Join(r.installed, "jupyterlab/bin/jupyter"), "lab", "--allow-root", "--no-browser",
		"--ip=127.0.0.1", "--port="+r.port(), "--IdentityProvider.token=", "--ServerApp.root_dir=work", "--LabApp.news_url=None",
		"--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", "--LabApp.extension_manager=readonly", "--ServerApp.quit_button=False"))
}

var nodeRED = App{
	Name: "node-red", Port: 1880, start: startNodeRED,
	Views: []View{{Path: "/", Text: "Weigh crate"}},
}

func startNodeRED(ctx context.Context, r *Running) error {
	if err := r.copySeed(); err != nil {
		return err
	}
	return r.serveHTTP(ctx, r.command("node", filepath.Join(r.installed, "node-red/node_modules/node-red/red.js"), "-u", r.Data, "-p", r.port(),
		"--no-telemetry", "-D", "uiHost=127.0.0.1", "-D", "externalModules.palette.allowInstall=false", "-D", "editorTheme.tours=false", "flows.json"))
}

var codeServer = App{
	Name: "code-server", Port: 8090, start: startCodeServer,
	Views: []View{{Path: "/", Text: "planting.md"}},
}

func startCodeServer(ctx context.Context, r *Running) error {
	if err := r.copySeed(); err != nil {
		return err
	}
	return r.serveHTTP(ctx, r.command(filepath.Join(r.installed, "code-server/bin/code-server"), "--bind-addr", loopback(r.Port+behindProxy),
		"--auth", "none", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--user-data-dir", "user", filepath.Join(r.Data, "work")))
}
