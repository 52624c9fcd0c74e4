package frames

import "time"

const (
	// bytesPerSecond is 9.6 Mbit/s, which leaves room for framing below 10.
	bytesPerSecond  = 1_200_000
	framesPerSecond = 30
	frameTime       = time.Second / framesPerSecond
	// burstTime lets the few frames that answer a click go out at once.
	burstTime = 3 * frameTime
)

// Pacer keeps what one viewer is sent within the bandwidth, over any second. The zero value is ready to use.
type Pacer struct {
	sent []sending
	due  time.Time
}

type sending struct {
	at   time.Time
	size int
}

// Delay returns how long a frame of that size must wait.
func (p *Pacer) Delay(size int, now time.Time) time.Duration {
	delay := p.due.Sub(now.Add(burstTime))
	for i := len(p.sent) - 1; i >= 0; i-- {
		if size += p.sent[i].size; size > bytesPerSecond {
			return max(0, delay, p.sent[i].at.Add(time.Second).Sub(now))
		}
	}
	return max(0, delay)
}

// Sent takes note of a frame that went out.
func (p *Pacer) Sent(size int, now time.Time) {
	for len(p.sent) > 0 && now.Sub(p.sent[0].at) > time.Second {
		p.sent = p.sent[1:]
	}
	p.sent = append(p.sent, sending{now, size})
	if p.due.Before(now) {
		p.due = now
	}
	p.due = p.due.Add(frameTime)
}
