package session

import "example.com/porthole/internal/page/output/packet"

// LastPacket returns the evidence packet that the session gave last, of any page, or nil.
func (s *Session) LastPacket() *packet.Packet { return s.lastPacket.Load() }

// SetLastPacket records the packet that the next diff is taken against.
func (s *Session) SetLastPacket(p *packet.Packet) { s.lastPacket.Store(p) }
