// Package setting reads the environment variables that both the launcher and the ranks obey.
package setting

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"time"
)

// The variables' names.
const (
	RailsVariable        = "MANYRAIL_RAILS"
	PortsVariable        = "MANYRAIL_PORTS"
	RailTimeoutVariable  = "MANYRAIL_RAIL_TIMEOUT"
	OffloadCPUVariable   = "MANYRAIL_OFFLOAD_CPU"
	StartTimeoutVariable = "MANYRAIL_START_TIMEOUT"
	CongestionVariable   = "MANYRAIL_CONGESTION"
	SwitchUseVariable    = "MANYRAIL_SWITCH_USE"
)

// DefaultRailTimeout is how long calls wait for a rail to return, unless the user says otherwise.
const DefaultRailTimeout = 30 * time.Second

// Network is what users can set about the paths between hosts.
type Network struct {
	// Rails lists the cards to use, by name or subnet. It is empty for all.
	Rails       string
	Ports       Ports
	RailTimeout time.Duration
	// SystemCongestion keeps the system's congestion control, whichever it is.
	SystemCongestion bool
}

// ReadNetwork returns the settings in this process's environment.
func ReadNetwork() (n Network, err error) {
	n = Network{Rails: os.Getenv(RailsVariable), RailTimeout: DefaultRailTimeout}
	if text := os.Getenv(PortsVariable); text != "" {
		if n.Ports, err = ParsePorts(text); err != nil {
			return n, fmt.Errorf("%s: %w", PortsVariable, err)
		}
	}
	if text := os.Getenv(RailTimeoutVariable); text != "" {
		if n.RailTimeout, err = ParseTimeout(text); err != nil {
			return n, fmt.Errorf("%s: %w", RailTimeoutVariable, err)
		}
	}
	n.SystemCongestion, err = readAutoOr("system", CongestionVariable)
	return n, err
}

// ReadStartTimeout returns how long start-up may stall, and a rank wait for the others to join.
func ReadStartTimeout() (time.Duration, error) {
	timeout, err := ParseTimeout(cmp.Or(os.Getenv(StartTimeoutVariable), "30s"))
	if err != nil {
		return 0, fmt.Errorf("%s: %w", StartTimeoutVariable, err)
	}
	return timeout, nil
}

// ReadOffloadCPU reports whether each rank's engine is to have a CPU of its own.
func ReadOffloadCPU() (bool, error) { return readBool(OffloadCPUVariable) }

func readBool(variable string) (bool, error) {
	switch text := os.Getenv(variable); strings.ToLower(strings.TrimSpace(text)) {
	case "", "0", "false", "no", "off":
		return false, nil
	case "1", "true", "yes", "on":
		return true, nil
	default:
		return false, fmt.Errorf("%s: %q is neither 1 nor 0", variable, text)
	}
}

// ReadAlwaysSwitch reports whether long calls are to go through a job's switch, whatever they cost there.
func ReadAlwaysSwitch() (bool, error) { return readAutoOr("always", SwitchUseVariable) }

// readAutoOr reports whether a variable has its one value besides auto.
func readAutoOr(other, variable string) (bool, error) {
	switch text := os.Getenv(variable); strings.ToLower(strings.TrimSpace(text)) {
	case "", "auto":
		return false, nil
	case other:
		return true, nil
	default:
		return false, fmt.Errorf("%s: %q is neither auto nor %s", variable, text, other)
	}
}

// ParseTimeout reads a positive duration such as 90s or 5m. A bare number counts seconds.
func ParseTimeout(text string) (time.Duration, error) {
	word := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if strings.Trim(word, "0123456789.") == "" {
		word += "s"
	}
	timeout, err := time.ParseDuration(word)
	if err != nil || timeout <= 0 {
		return 0, fmt.Errorf("%q is not a positive duration; write one such as 90s or 5m", text)
	}
	return timeout, nil
}
