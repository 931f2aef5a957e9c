package cpus

import "testing"

func TestReserve(t *testing.T) {
	eight := []int{0, 1, 2, 3, 8, 9, 10, 11}
	for name, test := range map[string]struct {
		allowed                []int
		index, ranks, hostCPUs int
		want                   Reservation
	}{
		"alone":           {eight, 0, 1, 8, Reservation{11, 1, 1}},
		"half the CPUs":   {eight, 3, 4, 8, Reservation{8, 4, 4}},
		"too few for all": {eight, 3, 6, 8, Reservation{10, 2, 6}},
		"none to spare":   {eight, 5, 8, 8, Reservation{11, 1, 8}},
		"bound ranks":     {[]int{6, 7}, 3, 4, 8, Reservation{7, 1, 1}},
		"under a quota":   {eight, 1, 2, 2, Reservation{10, 2, 2}},
	} {
		if got := reserve(test.allowed, test.index, test.ranks, test.hostCPUs); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

// Bound ranks know only their own CPUs and the count of all. From that, each must find one that no other engine has.
func TestEnginesOfBoundRanksKeepApart(t *testing.T) {
	topology := machine{sockets: 2, nodesEach: 1, coresEach: 4, threadsEach: 2}.read()
	for _, unit := range []Unit{Core, NUMA} {
		for ranks := 1; ranks <= 8; ranks++ {
			bindings, _ := topology.Bind(Plan{Unit: unit}, make([]int, ranks))
			hostCPUs, engines := map[int]bool{}, map[int]bool{}
			for _, b := range bindings {
				for _, cpu := range b.CPUs {
					hostCPUs[cpu] = true
				}
			}
			for index, b := range bindings {
				r := reserve(b.CPUs, index, ranks, len(hostCPUs))
				if engines[r.CPU] || r.Engines < r.Sharers {
					t.Errorf("%d ranks bound to %s: rank %d gets %+v", ranks, unit, index, r)
				}
				engines[r.CPU] = true
			}
		}
	}
}

func TestHome(t *testing.T) {
	const none = -1
	for name, test := range map[string]struct {
		allowed                      []int
		index, ranks, hostCPUs, want int
	}{
		"a rank for each CPU":     {[]int{4, 5, 6}, 1, 3, 3, 5},
		"more ranks than CPUs":    {[]int{4, 5, 6}, 5, 8, 3, 6},
		"CPUs to spare":           {[]int{4, 5, 6}, 1, 2, 3, none},
		"under a quota":           {[]int{4, 5, 6}, 1, 2, 2, none},
		"bound to one CPU":        {[]int{5}, 1, 2, 2, none},
		"bound to its own two":    {[]int{6, 7}, 1, 2, 4, none},
		"bound to a node, of two": {[]int{6, 7}, 3, 4, 4, 7},
	} {
		if got, found := homeAmong(test.allowed, test.index, test.ranks, test.hostCPUs); found != (test.want != none) || found && got != test.want {
			t.Errorf("%s: got %d, %t; want %d", name, got, found, test.want)
		}
	}
}
