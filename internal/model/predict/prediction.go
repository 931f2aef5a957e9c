// Package predict works out a program's run time from its signature, a machine's costs and a few small runs.
package predict

import (
	"path/filepath"

	"github.com/manyrail/manyrail/internal/profile"
)

// Prediction is the answer for one program, input and machine.
type Prediction struct {
	Version int `json:"version"`
	// Kind is "prediction", which tells it from manyrail's other files.
	Kind    string   `json:"kind"`
	Package string   `json:"package"`
	Args    []string `json:"args"`
	Nodes   int      `json:"nodes"`
	Cores   int      `json:"cores"`

	// Splits are those of Nodes nodes, best first. Command runs the first.
	Splits  []Split `json:"splits"`
	Command string  `json:"command"`
	// Scaling has the best split for rising numbers of nodes, and more than UsefulNodes no longer pay.
	Scaling     []Split `json:"scaling"`
	UsefulNodes int     `json:"useful_nodes"`
	// WhatIf has the best split of Nodes nodes on other networks.
	WhatIf []Alternative `json:"what_if,omitzero"`

	// Measured names what the profiles have supplied, and Assumed all that was neither derived nor measured.
	Measured []string `json:"measured,omitzero"`
	Assumed  []string `json:"assumed,omitzero"`
	// Warnings are assumptions that can make the answer wrong many times over.
	Warnings []string `json:"warnings,omitzero"`
}

// Subject names the package in a title, where "." would read as a full stop.
func (p *Prediction) Subject() string {
	if filepath.Clean(p.Package) == "." {
		return "the program"
	}
	return p.Package
}

// Split is one way to use some nodes' cores.
type Split struct {
	Nodes int `json:"nodes"`
	// Ranks counts those of the whole job, and Threads those of one rank.
	Ranks   int `json:"ranks"`
	Threads int `json:"threads"`
	// Seconds is the sum of the next three, on the slowest rank.
	Seconds       float64            `json:"seconds"`
	Computation   float64            `json:"computation"`
	Threading     float64            `json:"threading"`
	Communication float64            `json:"communication"`
	Efficiency    profile.Efficiency `json:"efficiency"`
}

// Alternative is a change to the network, in words, and the best split with it.
type Alternative struct {
	Change string `json:"change"`
	Split
}
