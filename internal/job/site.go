package job

import (
	"github.com/manyrail/manyrail/internal/cost"
	"github.com/manyrail/manyrail/internal/job/join"
)

// survey sets Hosts and Model from the directory alone, so that all ranks get the same.
func (m *Member) survey(directory *join.Directory) {
	m.Hosts = make([]int, m.Size)
	onHost, onKernel := map[int]int{}, map[string]int{}
	for rank := range m.Hosts {
		host := directory.Ranks[rank].Host
		m.Hosts[rank] = host
		onHost[host]++
		onKernel[directory.Hosts[host].Kernel]++
	}
	var slowest, ranksPerCPU float64
	for index, ranks := range onHost {
		host := &directory.Hosts[index]
		if host.Kernel != "" {
			ranks = onKernel[host.Kernel]
		}
		ranksPerCPU = max(ranksPerCPU, float64(ranks)/float64(max(host.CPUs, 1)))
		if rate := claimedRate(host); rate > 0 && (slowest == 0 || rate < slowest) {
			slowest = rate
		}
	}
	m.Model = cost.Default(slowest, ranksPerCPU)
}

// claimedRate is in bytes a second.
func claimedRate(host *join.Host) float64 {
	const bytesPerMbit = 1e6 / 8
	mbit := 0
	for _, card := range host.Interfaces {
		mbit += max(card.SpeedMbit, 0)
	}
	return float64(mbit) * bytesPerMbit
}
