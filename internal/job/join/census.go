package join

import (
	"fmt"
	"math/bits"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/cpus"
	"github.com/manyrail/manyrail/internal/version"
)

// introduction is what a rank says of itself in the first round.
type introduction struct {
	Version      int
	Release      string
	Host, Kernel string
	// Network is equal for the ranks of one kernel that reach each other's abstract sockets.
	Network string
	// Affinity is where the rank may run. Usable also counts its quota.
	Affinity cpuSet
	Usable   int
}

func describeSelf(host string) introduction {
	return introduction{Version, version.String(), host, cpus.Kernel(), networkIdentity(), affinity(), cpus.Usable()}
}

// census sorts ranks into hosts. Its Directory lacks the ports and the cards.
type census struct {
	cluster.Directory
	firsts []int
}

// takeCensus goes by names only where nothing better is known: containers share them, and differ in them, freely.
func takeCensus(all []introduction) (*census, error) {
	type identity struct{ kernel, network, name string }
	c := &census{Directory: cluster.Directory{Ranks: make([]cluster.Endpoint, len(all))}}
	hostOf, named := map[identity]int{}, map[string]int{}
	var shares []share
	for rank, r := range all {
		if r.Version != Version {
			return nil, fmt.Errorf("rank %d on %s has manyrail %s, which speaks protocol %d, and rank 0 has %s, which speaks %d; build all ranks with one release",
				rank, r.Host, r.Release, r.Version, version.String(), Version)
		}
		id := identity{kernel: r.Kernel, network: r.Network}
		if r.Kernel == "" || r.Network == "" {
			id.name = r.Host
		}
		host, known := hostOf[id]
		if !known {
			host, hostOf[id] = len(c.Hosts), len(c.Hosts)
			name := r.Host
			if named[name]++; named[name] > 1 {
				name = fmt.Sprintf("%s#%d", name, named[name])
			}
			c.Hosts, c.firsts, shares = append(c.Hosts, cluster.Host{Name: name, Kernel: r.Kernel}), append(c.firsts, rank), append(shares, share{})
		}
		c.Ranks[rank].Host = host
		shares[host].addRank(r)
	}
	c.countCPUs(shares)
	return c, nil
}

// share is the CPUs of some ranks together. A launcher may have bound each to a single one.
type share struct {
	affinity cpuSet
	// quota is 0 if none is known to limit them.
	quota int
}

// addRank takes the ranks of a host to be under one quota.
func (s *share) addRank(r introduction) {
	s.affinity.add(r.Affinity)
	if r.Usable < r.Affinity.count() {
		s.quota = max(s.quota, r.Usable)
	}
}

// addHost takes each host of a kernel to have its own quota.
func (s *share) addHost(host *share) {
	s.affinity.add(host.affinity)
	s.quota += host.count()
}

func (s *share) count() int {
	if s.quota == 0 {
		return s.affinity.count()
	}
	return min(s.quota, s.affinity.count())
}

func (c *census) countCPUs(ofHost []share) {
	kernels := c.Kernels()
	ofKernel := make([]share, len(ofHost))
	for host := range ofHost {
		ofKernel[kernels[host]].addHost(&ofHost[host])
	}
	for host := range ofHost {
		c.Hosts[host].CPUs = ofKernel[kernels[host]].count()
	}
}

// cpuSet has a bit for each CPU.
type cpuSet []byte

func (s *cpuSet) add(other cpuSet) {
	*s = append(*s, make(cpuSet, max(len(other)-len(*s), 0))...)
	for i, eight := range other {
		(*s)[i] |= eight
	}
}

func (s cpuSet) count() (count int) {
	for _, eight := range s {
		count += bits.OnesCount8(eight)
	}
	return count
}
