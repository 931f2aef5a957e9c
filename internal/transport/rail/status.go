package rail

import "net/netip"

// State says whether a rail carries traffic.
type State uint8

const (
	// Connecting rails have no connection, and have not been found dead.
	Connecting State = iota
	Up
	// Suspect rails are connected but stalled. Others do their work, if they can.
	Suspect
	// Down rails have not answered several calls, which go on.
	Down
)

// Symptom is a kind of Trouble. A greater one tells more.
type Symptom uint8

const (
	NoSymptom Symptom = iota
	// Refusal is also what a rank sees of a peer that has left.
	Refusal
	Silence
	SubnetClash
	BlackHole
	NoCarrier
)

// Trouble says why a rail is down.
type Trouble struct {
	Symptom Symptom
	// Text may include a remedy.
	Text string
}

// End is one host's side of a rail.
type End struct {
	Host, Card string
	Address    netip.Addr
	MTU        int
	// SpeedMbit is what the card's driver claims, or 0.
	SpeedMbit int
}

// Status is a snapshot of one rail to one peer.
type Status struct {
	// Index names the rail, in the same way at both ends.
	Index         int
	Local, Remote End
	// Port is where the peer listens.
	Port uint16
	// Routed says that the two ends share no subnet.
	Routed bool
	// Guess says that the rail has never worked, and that nothing says it should.
	Guess bool
	State State
	// Trouble is set while the rail is Down.
	Trouble Trouble
	// Warning says in words what keeps a rail that is up from using its own card, with the remedy.
	Warning string
	// BytesSent and BytesReceived include headers, and what was sent twice.
	BytesSent, BytesReceived int64
}
