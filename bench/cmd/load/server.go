package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// server is the `porthole serve` under load.
type server struct {
	cmd         *exec.Cmd
	url, folder string
	client      *http.Client
	// browsers holds the process ids that its log gave.
	browsers sync.Map
	logEnded chan struct{}
	killed   atomic.Pointer[time.Time]
}

func keyOf(index int) string { return "load-key-" + strconv.Itoa(index) }

// startServer leaves every limit at its default.
func startServer(binary, site string, keys, sessions int) (*server, error) {
	folder, err := os.MkdirTemp("", "load")
	if err != nil {
		return nil, err
	}
	var lines []byte
	for i := range keys {
		lines = fmt.Appendln(lines, keyOf(i))
	}
	keysFile := filepath.Join(folder, "keys")
	s := &server{
		cmd: exec.Command(binary, "serve", "--port", "0", "--keys", keysFile, "--allow-host", site), folder: folder, logEnded: make(chan struct{}),
		client: &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: sessions + 1}},
	}
	log, err := s.cmd.StderrPipe()
	if err = errors.Join(err, os.WriteFile(keysFile, lines, 0o600)); err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	listening := make(chan string, 1)
	go s.follow(log, listening)
	select {
	case s.url = <-listening:
		return s, nil
	case <-s.logEnded:
		return nil, errors.Join(errors.New("the server did not start"), s.stop())
	}
}

func (s *server) follow(log io.Reader, listening chan<- string) {
	defer close(s.logEnded)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var line struct {
			Level, Msg, URL string
			PID             int
		}
		switch err := json.Unmarshal(lines.Bytes(), &line); {
		case err != nil || line.Level != "INFO":
			fmt.Fprintln(os.Stderr, lines.Text())
		case line.Msg == "listening":
			listening <- line.URL
		case line.Msg == "browser started":
			s.browsers.Store(line.PID, true)
		case line.Msg == "browser ended":
			s.browsers.Delete(line.PID)
		}
	}
}

func (s *server) call(key, operation, body string) (string, error) {
	request, err := http.NewRequest(http.MethodPost, s.url+"v1/"+operation, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := s.client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	return string(answer), err
}

func (s *server) killBrowsers() error {
	var pids []int
	for pid := range s.browsers.Range {
		pids = append(pids, pid.(int))
	}
	if len(pids) == 0 {
		return errors.New("no browser was running to be killed")
	}
	s.killed.Store(new(time.Now()))
	for _, pid := range pids {
		browser, err := os.FindProcess(pid)
		if err == nil {
			err = browser.Kill()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *server) stop() error {
	if s.cmd.Process.Signal(os.Interrupt) != nil {
		_ = s.cmd.Process.Kill() // Wait tells how it ended.
	}
	<-s.logEnded
	return errors.Join(s.cmd.Wait(), os.RemoveAll(s.folder))
}
