package job

import (
	"slices"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cost"
)

// crowd is the ranks that compete for the CPUs of one kernel. An aggregator is not one.
type crowd struct {
	ranks, cpus int
	// before counts those that come before this rank.
	before int
	// oneHost says that they all belong to one host of the job, so that its agent knows them all.
	oneHost bool
}

// cpuShare is what one rank may keep busy, if it can use some CPUs and the crowd's engines have reserved some.
// told is what its agent has worked out from all ranks' bindings, or 0.
func (c crowd) cpuShare(usable, reserved, told int) int {
	if isBound := usable+reserved < c.cpus; isBound && c.oneHost && told > 0 {
		return min(usable, told)
	}
	return max(min(usable, (c.cpus-reserved)/max(c.ranks, 1)), 1)
}

// exactShare is a cpuShare with the fraction that it was rounded by.
func (c crowd) exactShare(usable, share int) float64 {
	even := float64(c.cpus) / float64(max(c.ranks, 1))
	if even < 1 {
		return even
	}
	return max(float64(share), min(even, float64(usable)))
}

// survey sets Hosts and Model from the directory alone, so that all ranks get the same. It returns this rank's crowd.
func (m *Member) survey(directory *cluster.Directory) crowd {
	m.Hosts = make([]int, m.Size)
	kernels := directory.Kernels()
	crowds := make([]crowd, len(kernels))
	for rank := range m.Hosts {
		m.Hosts[rank] = directory.Ranks[rank].Host
		c := &crowds[kernels[m.Hosts[rank]]]
		c.ranks++
		if rank < m.Rank {
			c.before++
		}
	}
	crowdOn := func(host int) crowd {
		c := crowds[kernels[host]]
		c.cpus = max(directory.Hosts[host].CPUs, 1)
		return c
	}
	var slowest, ranksPerCPU float64
	for _, host := range m.Hosts {
		c := crowdOn(host)
		ranksPerCPU = max(ranksPerCPU, float64(c.ranks)/float64(c.cpus))
		if rate := claimedRate(&directory.Hosts[host]); rate > 0 && (slowest == 0 || rate < slowest) {
			slowest = rate
		}
	}
	m.Model = cost.Default(slowest, ranksPerCPU)
	m.adoptCosts(directory)
	own := directory.Ranks[m.Rank].Host
	here := crowdOn(own)
	here.oneHost = !slices.ContainsFunc(m.Hosts, func(host int) bool { return host != own && kernels[host] == kernels[own] })
	return here
}

// claimedRate is in bytes a second.
func claimedRate(host *cluster.Host) float64 {
	const bytesPerMbit = 1e6 / 8
	mbit := 0
	for _, card := range host.Interfaces {
		mbit += max(card.SpeedMbit, 0)
	}
	return float64(mbit) * bytesPerMbit
}
