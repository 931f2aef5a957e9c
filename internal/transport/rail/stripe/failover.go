package stripe

// Which lanes pull work. A lane that has stalled keeps its connection, since
// most stalls are a lost packet or a busy peer. It is only set aside, and what
// it holds is sent again on a lane that has room. Every packet names the lanes
// that its sender doubts, so that the other end need not find out for itself.

// MaxLanes is how many lanes a packet's header can name.
const MaxLanes = 64

// standing orders the lanes. Those with the best among them pull work.
type standing uint8

const (
	trusted standing = iota
	outpaced
	notPreferred
	doubtedByPeer
	doubted
	closed
)

// doubts is one end's opinion of the lanes.
type doubts struct {
	// lanes has a bit for each that is down or suspect.
	lanes uint64
	// version tells a new opinion from one that another lane has overtaken.
	version uint32
}

// Up starts a lane on a new connection.
func (s *Session) Up(index int) {
	s.reset(&s.lanes[index])
	s.lanes[index].up = true
	s.reconsider(true)
}

// Down gives what a lane has not delivered to the others.
func (s *Session) Down(index int) {
	s.reset(&s.lanes[index])
	s.reconsider(true)
}

// Suspect sets a lane aside while there is a better one. It is given a packet
// to write, so that its connection has something to prove itself by.
func (s *Session) Suspect(index int) {
	s.lanes[index].suspect = true
	s.reconsider(true)
}

// Trust undoes Suspect.
func (s *Session) Trust(index int) {
	s.lanes[index].suspect = false
	s.reconsider(true)
}

// Prefer sets all other lanes aside while one works. A negative index undoes that.
func (s *Session) Prefer(index int) {
	s.preferred = index
	s.reconsider(false)
}

// Doubted reports whether either end has set a connected lane aside as stalled.
func (s *Session) Doubted(index int) bool { return s.standing(index) >= doubtedByPeer }

func (s *Session) standing(index int) standing {
	switch l := &s.lanes[index]; {
	case !l.up:
		return closed
	case l.suspect:
		return doubted
	case s.peerDoubts.lanes>>index&1 != 0:
		return doubtedByPeer
	case s.preferred >= 0 && index != s.preferred:
		return notPreferred
	case l.outpaced:
		return outpaced
	}
	return trusted
}

// reconsider settles which lanes pull. news says that this end's doubts have changed.
func (s *Session) reconsider(news bool) {
	best := doubted
	s.doubts.lanes, s.pulling, s.anyAside = 0, 0, false
	for i := range s.lanes {
		best = min(best, s.standing(i))
	}
	if news {
		s.doubts.version++
	}
	for i := range s.lanes {
		l, standing := &s.lanes[i], s.standing(i)
		if standing >= doubted {
			s.doubts.lanes |= 1 << i
		}
		// The last acknowledgements may be stuck in a lane that pulls no more.
		news = news || l.pulls && standing != best
		if l.pulls = standing == best; l.pulls {
			s.pulling++
		}
		s.anyAside = s.anyAside || l.up && !l.pulls
	}
	for i := range s.lanes {
		if l := &s.lanes[i]; news && l.up {
			l.ack = dueNow
		}
	}
}

func (s *Session) hearDoubts(d doubts) {
	if int32(d.version-s.peerDoubts.version) > 0 {
		s.peerDoubts = d
		s.reconsider(false)
	}
}

func (s *Session) reset(l *lane) {
	s.requeueInFlight(l)
	if l.writing {
		s.endPacket(l)
	}
	l.meter.forget()
	l.inStage.release()
	*l = lane{inFlight: l.inFlight, meter: l.meter}
}

// rescue takes over the work of the lanes that are set aside. It waits until a
// lane has room, so that nothing is sent twice to a peer that is merely stopped.
func (s *Session) rescue() {
	for i := range s.lanes {
		if l := &s.lanes[i]; l.up && !l.pulls {
			s.requeueInFlight(l)
			s.detach(l)
		}
	}
}

func (s *Session) requeueInFlight(l *lane) {
	for l.inFlight.Len() > 0 {
		e := l.inFlight.Pop()
		l.rescued += e.bytes()
		if e.send == 0 {
			s.outStream.lost.add(e.from, e.to)
		} else {
			s.lost.Push(e)
			s.waitingBytes += e.bytes()
		}
	}
}

// detach gives a half-written packet its own copy of the payload, so that the
// buffer can go back to the user while the lane is stuck.
func (s *Session) detach(l *lane) {
	if !l.writing || l.detached {
		return
	}
	body := s.body(l)
	copy(l.outStage.resize(len(body)), body)
	s.letGo(l)
	l.detached = true
}
