package setting

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestPorts(t *testing.T) {
	for text, want := range map[string][]uint16{
		"7": {7}, "5000-5002": {5000, 5001, 5002}, " 5000 : 5001 ": {5000, 5001}, "65534-65535": {65534, 65535},
		"": nil, "0-9": nil, "9-8": nil, "1-65536": nil, "1-2-3": nil, "-5": nil, "ssh": nil,
	} {
		ports, err := ParsePorts(text)
		if (err != nil) != (want == nil) || err == nil && !slices.Equal(slices.Sorted(ports.Candidates()), want) {
			t.Errorf("%q gave %v (%v), want %v", text, ports, err, want)
		}
	}
	if got := slices.Collect(Ports{}.Candidates()); !slices.Equal(got, []uint16{0}) {
		t.Errorf("with no range the candidates are %v, want port 0", got)
	}
}

func TestTimeouts(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"90": 90 * time.Second, "1.5": 1500 * time.Millisecond, "5M": 5 * time.Minute, "2 s": 2 * time.Second,
		"": 0, "0": 0, "-1s": 0, "soon": 0,
	} {
		if got, err := ParseTimeout(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %v (%v), want %v", text, got, err, want)
		}
	}
}

func TestABadVariableIsNamed(t *testing.T) {
	for _, name := range []string{PortsVariable, RailTimeoutVariable, CongestionVariable} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "many")
			if _, err := ReadNetwork(); err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAGraceMayBeZeroOrOff(t *testing.T) {
	for text, want := range map[string]time.Duration{"0": 0, "0s": 0, "OFF ": NoEnd, "2": 2 * time.Second, "1m": time.Minute} {
		if got, err := ParseGrace(text); got != want || err != nil {
			t.Errorf("%q gives %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"-1", "soon", ""} {
		if got, err := ParseGrace(text); err == nil {
			t.Errorf("%q gives %v; want an error", text, got)
		}
	}
}
