package cdp

import (
	"bufio"
	"io"
)

// pipeBuffer is the most that a Linux pipe gives in one read.
const pipeBuffer = 64 << 10

// OverPipe speaks to a browser started with --remote-debugging-pipe. The Conn owns both ends.
func OverPipe(fromBrowser io.ReadCloser, toBrowser io.WriteCloser) *Conn {
	return newConn(&pipe{bufio.NewReaderSize(fromBrowser, pipeBuffer), fromBrowser, toBrowser})
}

// pipe ends each message with a zero byte.
type pipe struct {
	reader *bufio.Reader
	in     io.Closer
	out    io.WriteCloser
}

func (p *pipe) read() ([]byte, error) {
	message, err := p.reader.ReadBytes(0)
	if err != nil {
		return nil, err
	}
	return message[:len(message)-1], nil
}

func (p *pipe) write(message []byte) error {
	_, err := p.out.Write(append(message, 0))
	return err
}

func (p *pipe) close() {
	p.out.Close()
	p.in.Close()
}
