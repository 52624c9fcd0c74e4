package setup

import (
	"cmp"
	"path/filepath"

	"example.com/porthole/internal/home"
)

// client is a program that can start porthole as an MCP server.
type client struct {
	name   string
	format format
	// settings are the user's own files, which hold for every project.
	settings func(machine) []string
	// skill is nil for a client that runs no commands.
	skill func(machine) string
	// skillAsRule is set for a client that takes the skill as a rule of the project.
	skillAsRule bool
}

func clients() []client {
	usual := jsonFormat{servers: "mcpServers"}
	return []client{{
		name: "claude-code", format: jsonFormat{servers: "mcpServers", typed: true},
		settings: func(m machine) []string { return file(cmp.Or(m.env("CLAUDE_CONFIG_DIR"), m.home), ".claude.json") },
		skill:    func(m machine) string { return skillIn(m.folder("CLAUDE_CONFIG_DIR", ".claude")) },
	}, {
		name: "claude-desktop", format: usual,
		settings: func(m machine) []string { return file(claudeDesktopFolder(m), "claude_desktop_config.json") },
	}, {
		name: "cursor", format: jsonFormat{servers: "mcpServers", typed: true},
		settings: func(m machine) []string { return file(m.home, ".cursor", "mcp.json") },
		skill:    func(machine) string { return filepath.Join(".cursor", "rules", "porthole.mdc") }, skillAsRule: true,
	}, {
		name: "windsurf", format: usual,
		settings: windsurfSettings,
		skill:    func(m machine) string { return skillIn(filepath.Join(m.home, ".codeium", "windsurf")) },
	}, {
		name: "vscode", format: jsonFormat{servers: "servers", typed: true},
		settings: func(m machine) []string { return file(vscodeFolder(m), "User", "mcp.json") },
		skill:    func(m machine) string { return skillIn(filepath.Join(m.home, ".copilot")) },
	}, {
		name: "codex", format: tomlFormat{},
		settings: func(m machine) []string { return file(m.folder("CODEX_HOME", ".codex"), "config.toml") },
		skill:    func(m machine) string { return skillIn(filepath.Join(m.home, ".agents")) },
	}}
}

// Clients returns the names of the clients that can be set up.
func Clients() []string {
	var names []string
	for _, c := range clients() {
		names = append(names, c.name)
	}
	return names
}

// machine is what decides where a client keeps its files.
type machine struct {
	system, home string
	env          func(string) string
	// environ is the whole environment, as NAME=VALUE.
	environ []string
}

// folder is the one that a variable names, else one in the user's home.
func (m machine) folder(variable string, inHome ...string) string {
	return cmp.Or(m.env(variable), filepath.Join(m.home, filepath.Join(inHome...)))
}

// appData is where desktop programs keep their settings.
func (m machine) appData() string {
	if m.system == "darwin" {
		return filepath.Join(m.home, "Library", "Application Support")
	}
	return m.toolData()
}

// toolData is where command-line programs keep theirs.
func (m machine) toolData() string {
	if m.system == "windows" {
		return m.folder("APPDATA", "AppData", "Roaming")
	}
	return m.folder("XDG_CONFIG_HOME", ".config")
}

// claudeDesktopFolder prefers the packaged Windows app's private copy of APPDATA, which hides the real one from it.
func claudeDesktopFolder(m machine) string {
	packaged := filepath.Join(m.folder("LOCALAPPDATA", "AppData", "Local"), "Packages", "Claude_pzs8sxrjxfjjc", "LocalCache", "Roaming", "Claude")
	if m.system == "windows" && home.Exists(packaged) {
		return packaged
	}
	return filepath.Join(m.appData(), "Claude")
}

// windsurfSettings covers the editor's later name too, Devin Desktop, whose default agent has a file of its own.
func windsurfSettings(m machine) []string {
	files := file(m.home, ".codeium", "windsurf", "mcp_config.json")
	if devin := filepath.Join(m.toolData(), "devin"); home.Exists(devin) {
		files = append(files, filepath.Join(devin, "mcp_config.json"))
	}
	return files
}

func vscodeFolder(m machine) string {
	if portable := m.env("VSCODE_PORTABLE"); portable != "" {
		return filepath.Join(portable, "user-data")
	}
	return filepath.Join(m.appData(), "Code")
}

func file(elem ...string) []string { return []string{filepath.Join(elem...)} }

func skillIn(folder string) string { return filepath.Join(folder, "skills", "porthole", "SKILL.md") }
