package join

// Identity is what a rank knows about itself before it has met the others.
type Identity struct {
	Rank, Size int
	// Host is this rank's host, by the name that the user gave it.
	Host string
	// Hosts counts the job's hosts. On a single one, no rank opens a TCP port.
	Hosts int
	// HasSwitch says that the job has an aggregator. Its rank is Size, and its host is among the Hosts.
	HasSwitch bool
	// CPUs is how many the ranks of this host have among them, however each is bound.
	CPUs int
	// Job is a random name for the job, in letters and digits. It is not secret.
	Job string
	// Secret is known to the job's ranks only.
	Secret [32]byte
}
