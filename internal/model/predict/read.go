package predict

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/manyrail/manyrail/internal/infile"
)

const (
	// Version is that of the files which this package writes, and the newest that it reads.
	Version = 1
	// Kind is every prediction's Kind.
	Kind = "prediction"
)

// mostFigure keeps a reader's sums finite.
const mostFigure = 1e15

var fileFormat = infile.Format{Noun: Kind, Version: Version, MostBytes: 16 << 20, Maker: "manyrail predict --json"}

// Read returns the prediction in a file. It has a split, all counts are positive, and no figure is negative or absurd.
func Read(path string) (*Prediction, error) { return infile.Load(path, fileFormat, parse) }

func parse(text []byte) (*Prediction, error) {
	p := new(Prediction)
	if err := fileFormat.Decode(text, p, &p.Version, &p.Kind); err != nil {
		return nil, err
	}
	if err := p.checkFigures(); err != nil {
		return nil, fileFormat.Damaged(err)
	}
	return p, nil
}

func (p *Prediction) checkFigures() error {
	switch {
	case p.Version < 1:
		return errors.New("it has no version")
	case len(p.Splits) == 0:
		return errors.New("it has no splits")
	case min(p.Nodes, p.Cores) < 1 || p.UsefulNodes < 0:
		return errors.New("nodes, cores or useful_nodes is missing or negative")
	}
	var alternatives []Split
	for _, a := range p.WhatIf {
		alternatives = append(alternatives, a.Split)
	}
	return cmp.Or(checkSplits("splits", p.Splits), checkSplits("scaling", p.Scaling), checkSplits("what_if", alternatives))
}

func checkSplits(list string, splits []Split) error {
	for i, s := range splits {
		if min(s.Nodes, s.Ranks, s.Threads) < 1 {
			return fmt.Errorf("%s[%d]: nodes, ranks and threads must each be at least 1", list, i)
		}
		for _, figure := range []float64{s.Seconds, s.Computation, s.Threading, s.Communication} {
			if figure < 0 || figure > mostFigure {
				return fmt.Errorf("%s[%d]: %g is not a possible number of seconds", list, i, figure)
			}
		}
		if s.Seconds == 0 && s.Computation+s.Threading+s.Communication > 0 {
			return fmt.Errorf("%s[%d]: seconds is missing", list, i)
		}
	}
	return nil
}
