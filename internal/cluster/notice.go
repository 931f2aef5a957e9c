package cluster

// Notice is a line for the user about the network. Many ranks may notice the
// same thing, and a launcher shows it once.
type Notice struct {
	// Subject is the same for all that report on one rail between two hosts, or on one setting.
	Subject string
	// Peer is the rank that the reporter was talking to.
	Peer int
	// Over withdraws the reporter's last Notice with this Subject and Peer.
	Over bool
	// Text is the line, without a prefix or a newline.
	Text string
}
