package collective

// Layout says which of a communicator's ranks share a host.
type Layout struct {
	hostOf  []int
	ranksOn [][]int
}

// NewLayout takes any number for each rank's host. It numbers the hosts anew,
// in the order of their lowest ranks.
func NewLayout(hosts []int) *Layout {
	l := &Layout{hostOf: make([]int, len(hosts))}
	numbers := map[int]int{}
	for rank, host := range hosts {
		number, known := numbers[host]
		if !known {
			number = len(l.ranksOn)
			numbers[host], l.ranksOn = number, append(l.ranksOn, nil)
		}
		l.hostOf[rank], l.ranksOn[number] = number, append(l.ranksOn[number], rank)
	}
	return l
}

// Hosts counts the hosts.
func (l *Layout) Hosts() int { return len(l.ranksOn) }

// HostOf returns the number of a rank's host.
func (l *Layout) HostOf(rank int) int { return l.hostOf[rank] }

// RanksOn lists a host's ranks in order. The caller must not change the list.
func (l *Layout) RanksOn(host int) []int { return l.ranksOn[host] }
