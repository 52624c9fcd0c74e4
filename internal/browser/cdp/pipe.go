package cdp

import (
	"bufio"
	"encoding/binary"
	"io"
)

// pipeBuffer is the most that a Linux pipe gives in one read.
const pipeBuffer = 64 << 10

// PipeSwitch makes a browser speak on its file descriptors 3 and 4.
const PipeSwitch = "--remote-debugging-pipe=cbor"

// OverPipe speaks to a browser started with PipeSwitch. The Conn owns both ends.
func OverPipe(fromBrowser io.ReadCloser, toBrowser io.WriteCloser) *Conn {
	return newConn(&pipe{bufio.NewReaderSize(fromBrowser, pipeBuffer), fromBrowser, toBrowser})
}

// pipe carries Chromium's binary form, since the browser takes longer than we do to make JSON of a snapshot.
type pipe struct {
	reader *bufio.Reader
	in     io.Closer
	out    io.WriteCloser
}

func (p *pipe) read() ([]byte, error) {
	header, err := p.reader.Peek(envelopeHeader)
	if err != nil {
		return nil, err
	}
	if string(header[:len(envelopePrefix)]) != envelopePrefix {
		return nil, errNotCBOR
	}
	message := make([]byte, envelopeHeader+int(binary.BigEndian.Uint32(header[len(envelopePrefix):])))
	if _, err := io.ReadFull(p.reader, message); err != nil {
		return nil, err
	}
	return jsonOf(message)
}

func (p *pipe) write(message []byte) error {
	encoded, err := cborOf(message)
	if err == nil {
		_, err = p.out.Write(encoded)
	}
	return err
}

func (p *pipe) close() {
	p.out.Close()
	p.in.Close()
}
