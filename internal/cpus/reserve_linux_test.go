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
