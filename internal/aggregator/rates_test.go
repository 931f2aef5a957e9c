package aggregator

import "testing"

func TestRatesHideNoiseAndShowABottleneck(t *testing.T) {
	const hosts = 8
	ample := newRates(25e6, 25e6, hosts)
	if noisy := newRates(26e6, 22e6, hosts); noisy != ample || ample.IsBottleneck(hosts) {
		t.Errorf("an ample switch has the rates %+v, and with noise %+v", ample, noisy)
	}
	narrow := newRates(25e6, 25e6/hosts, hosts)
	if slower := narrow.Seconds(8<<20, hosts, 0) / ample.Seconds(8<<20, hosts, 0); slower < 7.9 || !narrow.IsBottleneck(hosts) {
		t.Errorf("a switch with one host's rate is %.1f times slower: %+v", slower, narrow)
	}
}
