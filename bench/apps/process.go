package apps

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// seed has a folder for each application, with its settings and sample files.
//
//go:embed all:seed
var seed embed.FS

const (
	// nobody runs the programs that refuse to run as root.
	nobody = 65534
	// startTime is generous, for a loaded machine.
	startTime = 3 * time.Minute
)

// copySeed writes the application's seed files into its data folder.
func (r *Running) copySeed() error {
	files, err := fs.Sub(seed, "seed/"+r.Name)
	if err != nil {
		return err
	}
	return os.CopyFS(r.Data, files)
}

// port is the application's own, as an argument.
func (r *Running) port() string { return strconv.Itoa(r.Port + behindProxy) }

// command prepares a program to run in the data folder, with none of the user's settings.
func (r *Running) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = r.Data
	command.Env = []string{
		"HOME=" + r.Data, "LANG=C.UTF-8", "PHP_CLI_SERVER_WORKERS=3",
		"PATH=" + filepath.Dir(command.Path) + ":" + os.Getenv("PATH"),
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

func asNobody(command *exec.Cmd) *exec.Cmd {
	command.Env = append(command.Env, "USER=nobody")
	command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return command
}

// runAll runs commands to their end, up to the first that fails.
func runAll(commands ...*exec.Cmd) error {
	for _, command := range commands {
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	return nil
}

// process is a server, with its children.
type process struct {
	command *exec.Cmd
	ended   chan struct{}
}

// serve starts a server, and returns once it takes connections at the address.
func (r *Running) serve(ctx context.Context, command *exec.Cmd, network, address string) error {
	output, err := os.CreateTemp(r.Data, "*.log")
	if err != nil {
		return err
	}
	defer output.Close()
	command.Stdout, command.Stderr = output, output
	if err := command.Start(); err != nil {
		return err
	}
	p := &process{command, make(chan struct{})}
	r.processes = append(r.processes, p)
	go func() {
		_ = command.Wait() // Its log says more.
		close(p.ended)
	}()
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	for {
		if connection, err := net.Dial(network, address); err == nil {
			return connection.Close()
		}
		select {
		case <-p.ended:
			said, _ := os.ReadFile(output.Name())
			return fmt.Errorf("%s ended:\n%s", command, said)
		case <-ctx.Done():
			return fmt.Errorf("%s does not listen at %s: %w", command, address, ctx.Err())
		case <-time.After(100 * time.Millisecond):
		}
	}
}

// serveHTTP starts the application's web server.
func (r *Running) serveHTTP(ctx context.Context, command *exec.Cmd) error {
	return r.serve(ctx, command, "tcp", loopback(r.Port+behindProxy))
}

// stop lets the server end the children that left its process group, such as a notebook's kernel.
func (p *process) stop() {
	group := -p.command.Process.Pid
	_ = syscall.Kill(group, syscall.SIGTERM) // It may have ended already.
	select {
	case <-p.ended:
	case <-time.After(10 * time.Second):
	}
	_ = syscall.Kill(group, syscall.SIGKILL)
	<-p.ended
}

// post sends a body to the application through its proxy.
func (r *Running) post(ctx context.Context, path, contentType, body string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.URL+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("POST %s: %s\n%s", path, response.Status, answer)
	}
	return err
}
