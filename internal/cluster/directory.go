// Package cluster describes the hosts and cards of a job, for the launchers that find them and the transports that use them.
package cluster

import (
	"net/netip"

	"github.com/manyrail/manyrail/internal/cost"
)

// Interface is a network card that may carry a rail.
type Interface struct {
	Name      string
	Addresses []netip.Prefix
	MTU       int
	// SpeedMbit is what the driver claims, or 0. It only orders the cards.
	SpeedMbit int
}

// Host is what the ranks of one host have in common.
type Host struct {
	Name string
	// Kernel is the same on hosts that share CPUs, as containers do.
	Kernel string
	// CPUs is how many the ranks on that kernel have among them.
	CPUs       int
	Interfaces []Interface
}

// Endpoint says where one rank listens.
type Endpoint struct {
	// Host is an index into Directory.Hosts.
	Host int
	Port uint16
}

// Directory says where all ranks are, and after them any aggregator. It is the same on each.
type Directory struct {
	Hosts []Host
	Ranks []Endpoint
	// Machine is nil without a machine file. Whoever makes the directory reads that, so that ranks cannot differ.
	Machine *cost.Measured `json:",omitzero"`
}

// Kernels gives for each host the first one that shares its CPUs.
func (d *Directory) Kernels() []int {
	firsts, firstWith := make([]int, len(d.Hosts)), map[string]int{}
	for i, host := range d.Hosts {
		if _, seen := firstWith[host.Kernel]; !seen || host.Kernel == "" {
			firstWith[host.Kernel] = i
		}
		firsts[i] = firstWith[host.Kernel]
	}
	return firsts
}
