// Package check tests every rail between hosts, and judges what it finds.
//
// On each host, a rank meets every other in turn and writes down what it saw:
//
//	survey.go, rounds.go   who meets whom, and when to stop waiting
//	meeting.go, meter.go   what two hosts do: the talk, and the timing
//	record.go              what is written down
//
// The command then makes a Report of those records, with no I/O:
//
//	assemble.go            joins the two views of each rail
//	judge.go               gives the verdicts, from dead.go, slow.go and settings.go
//	blame.go               finds what faulty rails have in common
package check

import (
	"net/netip"
	"slices"

	"github.com/manyrail/manyrail/internal/transport/rail"
)

// Version numbers the JSON form of a Report. A new field does not change it.
const Version = 1

// Kind tells that form from manyrail's other files.
const Kind = "check"

// Report is the outcome of a check.
type Report struct {
	Version int      `json:"version"`
	Kind    string   `json:"kind"`
	Hosts   []string `json:"hosts"`
	// Rails has no entry for two hosts whose addresses cannot be paired.
	Rails    []*Rail   `json:"rails"`
	Findings []Finding `json:"findings"`
}

// Passed reports whether the findings, if any, are mere notes.
func (r Report) Passed() bool {
	return !slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Verdict != Note })
}

// Rail is one pair of cards. Figures that could not be measured are 0.
type Rail struct {
	// Ends are in the order of Report.Hosts.
	Ends  [2]End `json:"ends"`
	State State  `json:"state"`
	// LatencyMicros is half the round trip of a short message.
	LatencyMicros float64 `json:"latency_us,omitzero"`
	Verdict       Verdict `json:"verdict"`

	// subnet is zero for a routed rail.
	subnet netip.Prefix
	// crowded says that the two hosts share a kernel.
	crowded  bool
	trouble  rail.Trouble
	warnings []string
}

// End is one host's side of a rail.
type End struct {
	Host    string     `json:"host"`
	Card    string     `json:"card"`
	Address netip.Addr `json:"address"`
	MTU     int        `json:"mtu"`
	// SendRate is in MB/s, from this end to the other.
	SendRate float64 `json:"send_mb_per_s,omitzero"`

	// claimedMbit is 0 for a virtual card, whose driver makes up a speed.
	claimedMbit int
	port        uint16
}

func (e End) name() string { return e.Host + " " + e.Card }

// State says whether a rail can carry traffic.
type State string

// The states of a rail.
const (
	Up   State = "up"
	Down State = "down"
)

// Verdict is a judgement in one word.
type Verdict string

// A rail has one of the first four verdicts, and a finding one of the last four.
const (
	OK            Verdict = "ok"
	Dead          Verdict = "dead"
	Slow          Verdict = "slow"
	Misconfigured Verdict = "misconfigured"
	Note          Verdict = "note"
)

// Finding is one fault, however many rails it touches, or a note.
type Finding struct {
	Verdict Verdict `json:"verdict"`
	Text    string  `json:"text"`
	// Advice is whole sentences.
	Advice []string `json:"advice,omitzero"`
}

func finding(verdict Verdict, text string, advice ...string) Finding {
	return Finding{verdict, text, advice}
}
