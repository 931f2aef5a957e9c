package stripe

// pipe is one direction of a simulated connection.
type pipe struct {
	// bytes[:read] have been read, and bytes[:arrived] have reached the
	// receiver's kernel. The rest are outstanding.
	bytes         []byte
	read, arrived int
	// capacity is how many outstanding bytes the socket takes.
	capacity int
	// A stalled pipe may revive. A cut one has lost its outstanding bytes, and all later ones.
	stalled, cut bool
}

func (p *pipe) outstanding() int { return len(p.bytes) - p.arrived }
func (p *pipe) room() int        { return max(p.capacity-p.outstanding(), 0) }
func (p *pipe) flows() bool      { return !p.stalled && !p.cut }
func (p *pipe) unread() []byte   { return p.bytes[p.read:p.arrived] }

// carry lets up to limit bytes arrive, and reports whether any did.
func (p *pipe) carry(limit int) bool {
	n := min(limit, p.outstanding())
	if n == 0 || !p.flows() {
		return false
	}
	p.arrived += n
	return true
}

func (p *pipe) consume(n int) {
	if p.read += n; p.read == len(p.bytes) {
		p.bytes, p.read, p.arrived = p.bytes[:0], 0, 0
	}
}

// connection is one of a lane's successive connections. The two ends may be on
// different ones: each goes on using an old one until it notices.
type connection struct{ toSide [2]pipe }

func (c *connection) broken() bool { return c.toSide[0].cut || c.toSide[1].cut }

// network makes connections, and lets one schedule use the memory of the last.
type network struct {
	connections []*connection
	used        int
}

func (n *network) dial(capacities [2]int) *connection {
	if n.used == len(n.connections) {
		n.connections = append(n.connections, new(connection))
	}
	c := n.connections[n.used]
	n.used++
	for side := range c.toSide {
		c.toSide[side] = pipe{bytes: c.toSide[side].bytes[:0], capacity: capacities[side]}
	}
	return c
}
