package check

import "testing"

func TestEveryPairMeetsOnce(t *testing.T) {
	for hosts := 1; hosts <= 17; hosts++ {
		met := map[[2]int]int{}
		for round := range rounds(hosts) {
			for host := range hosts {
				other := partner(host, round, hosts)
				if other < 0 || other >= hosts || partner(other, round, hosts) != host {
					t.Fatalf("%d hosts, round %d: %d waits for %d, which is not free", hosts, round, host, other)
				}
				met[[2]int{host, other}]++
			}
		}
		for a := range hosts {
			for b := range a {
				if times := met[[2]int{a, b}]; times != 1 {
					t.Errorf("%d hosts: %d and %d meet %d times", hosts, a, b, times)
				}
			}
		}
	}
}
