package viewer

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/viewer/frames"
	"example.com/porthole/internal/wait"
)

const (
	// backlog is how many messages a connection may fall behind before it is closed, to reconnect and start afresh.
	backlog = 512
	// maxUnseen is how many frames may be on their way to a page that reports what it has drawn.
	maxUnseen = 4
	// maxCommand leaves room for a long paste.
	maxCommand = 4 << 20
	// pastEntries is how much of the journal a new connection is sent.
	pastEntries = 200
	// pingTime keeps proxies from closing a quiet connection, and finds one whose other end has gone.
	pingTime = 25 * time.Second
	// beatTime is how often the page is sent an empty message. It cannot see pings, and takes silence for a cut connection.
	beatTime = 4 * time.Second
	// statusLinkEnded tells the page not to reconnect.
	statusLinkEnded websocket.StatusCode = 4401
)

// connection is one open page of the viewer.
type connection struct {
	grant  *access.Grant
	socket *websocket.Conn
	// usesXpra is true if the page takes its pixels from xpra, and so is sent no frames.
	usesXpra bool
	cancel   context.CancelFunc
	messages chan []byte
	// ready says that there is a new frame, or room for one.
	ready    chan struct{}
	wantsMap atomic.Bool
	// These belong to the loop that follows the browser.
	lastState, lastMap, lastDownloads []byte

	mu sync.Mutex
	// frame is the newest that has not been sent; an older one is skipped.
	frame []byte
	// unseen counts the frames in flight, once the page has shown that it acknowledges them.
	unseen int
	acks   bool
}

func (v *Viewer) serveSocket(w http.ResponseWriter, r *http.Request, grant *access.Grant) {
	// The Gate has checked the origin, and knows of the public address as this library does not.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered.
	}
	defer socket.CloseNow() //nolint:errcheck // it fails only if it is closed already
	socket.SetReadLimit(maxCommand)
	// Reading must outlast the grant for a moment, or the page would not be told why it is cut off.
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	defer cancel()
	c := &connection{grant: grant, socket: socket, cancel: cancel, messages: make(chan []byte, backlog), ready: make(chan struct{}, 1)}
	c.usesXpra = v.session.Pixels != nil && grant.Writable
	defer context.AfterFunc(r.Context(), c.end)()

	c.send(message{Hello: &hello{Session: v.session.Name, Writable: grant.Writable, Xpra: c.usesXpra}}.encode())
	go v.relayJournal(ctx, c)
	go c.write(ctx)
	go c.ping(ctx)
	v.join(c)
	defer v.leave(c)
	for {
		_, data, err := socket.Read(ctx)
		if err != nil || grant.Ended() != nil {
			c.end()
			return
		}
		var given command
		if err = json.Unmarshal(data, &given); err != nil {
			err = fault.New(fault.BadRequest, "the message cannot be read")
		} else {
			err = v.runCommand(c, given)
		}
		c.report(err)
	}
}

func (c *connection) end() {
	if why := c.grant.Ended(); why != nil {
		_ = c.socket.Close(statusLinkEnded, fault.From(why).Message) // The page may have left already.
	}
	c.cancel()
}

func (v *Viewer) relayJournal(ctx context.Context, c *connection) {
	past, next, cancel := v.session.Journal.Subscribe()
	if len(past) > 0 {
		c.send(message{Journal: past[max(0, len(past)-pastEntries):]}.encode())
	}
	context.AfterFunc(ctx, cancel)
	for entry := range next {
		c.send(message{Journal: []journal.Entry{entry}}.encode())
		v.refresh()
	}
}

func (c *connection) report(err error) {
	if err != nil {
		known := fault.From(err)
		c.send(message{Error: &failure{Code: string(known.Code), Message: known.Message}}.encode())
	}
}

func (c *connection) send(data []byte) {
	select {
	case c.messages <- data:
	default:
		c.cancel()
	}
}

// sendIfNew spares the page a message that says what the last one said.
func (c *connection) sendIfNew(last *[]byte, data []byte) {
	if !bytes.Equal(*last, data) {
		*last = data
		c.send(data)
	}
}

func (c *connection) offer(frame []byte) {
	if !c.usesXpra {
		c.change(func() { c.frame = frame })
	}
}

func (c *connection) acknowledge() { c.change(func() { c.acks, c.unseen = true, max(0, c.unseen-1) }) }

func (c *connection) change(apply func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	apply()
	signal(c.ready)
}

// nextFrame returns the frame to send now, or else how long to wait, if waiting will help.
func (c *connection) nextFrame(pacer *frames.Pacer) (frame []byte, delay time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.frame == nil || c.unseen >= maxUnseen {
		return nil, 0
	}
	now := time.Now()
	if delay := pacer.Delay(len(c.frame), now); delay > 0 {
		return nil, delay
	}
	frame, c.frame = c.frame, nil
	pacer.Sent(len(frame), now)
	if c.acks {
		c.unseen++
	}
	return frame, 0
}

func (c *connection) write(ctx context.Context) {
	defer c.end()
	var pacer frames.Pacer
	var due <-chan time.Time
	beat := time.NewTicker(beatTime)
	defer beat.Stop()
	for {
		kind, data := websocket.MessageBinary, []byte(nil)
		select {
		case <-ctx.Done():
			return
		case data = <-c.messages:
			kind = websocket.MessageText
		case <-beat.C:
			kind, data = websocket.MessageText, message{}.encode()
		case <-c.ready:
		case <-due:
		}
		if data == nil {
			var delay time.Duration
			if data, delay = c.nextFrame(&pacer); delay > 0 {
				due = time.After(delay)
			}
		}
		if data != nil && (c.grant.Ended() != nil || c.socket.Write(ctx, kind, data) != nil) {
			return
		}
	}
}

func (c *connection) ping(ctx context.Context) {
	defer c.cancel()
	for wait.Pause(ctx, pingTime) == nil {
		patient, cancel := context.WithTimeout(ctx, pingTime)
		err := c.socket.Ping(patient)
		cancel()
		if err != nil {
			return
		}
	}
}
