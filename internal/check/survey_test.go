package check

import "testing"

func TestOnlyLaggingRailsAreTimedAgain(t *testing.T) {
	for _, test := range []struct {
		rates, others [2]float64
		want          bool
	}{
		{[2]float64{110, 118}, [2]float64{120, 120}, false},
		{[2]float64{120, 70}, [2]float64{120, 120}, true},
		{[2]float64{900, 900}, [2]float64{3000, 3000}, false},
		{[2]float64{}, [2]float64{}, true},
	} {
		if got := lags(0, map[int]timing{0: {Rates: test.rates}, 1: {Rates: test.others}}); got != test.want {
			t.Errorf("%v beside %v: got %v", test.rates, test.others, got)
		}
	}
}
