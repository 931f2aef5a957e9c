package explain

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/model/predict"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/report"
	"github.com/manyrail/manyrail/internal/topology/formats"
	"github.com/manyrail/manyrail/internal/topology/plan"
	"github.com/manyrail/manyrail/internal/topology/study"
)

// mostParts bounds the profiles and predictions of one page, and so its size.
const mostParts = 64

// inputs is what the files hold.
type inputs struct {
	runs           []*run
	predictions    []prediction
	networks       []*study.Study
	benchmarks     results.Set
	benchmarkFiles []string
	warnings       []string
}

func (in *inputs) read(path string) error {
	kind, err := kindOf(path)
	if err != nil {
		return fmt.Errorf("%s: %w", fileName(path), err)
	}
	if kind != "" && len(in.runs)+len(in.predictions) == mostParts {
		return fmt.Errorf("%s: one report holds at most %d profiles and predictions: name fewer", fileName(path), mostParts)
	}
	switch kind {
	case profile.Kind:
		p, err := profile.Read(path)
		if err != nil {
			return plainError(err)
		}
		in.runs = append(in.runs, newRun(p, path))
	case predict.Kind:
		p, err := predict.Read(path)
		if err != nil {
			return plainError(err)
		}
		in.predictions = append(in.predictions, prediction{p, path})
	case study.Kind:
		studies, err := study.Read(path)
		if err != nil {
			return plainError(err)
		}
		return in.addNetworks(path, studies...)
	case networkKind, check.Kind:
		n, warnings, err := formats.ReadNetwork(path, formats.Options{})
		if in.warnings = append(in.warnings, warnings...); err != nil {
			return plainError(err)
		}
		s, err := study.Make(n, study.Questions{})
		return cmp.Or(err, in.addNetworks(path, s))
	case plan.Kind:
		return fmt.Errorf("%s: this is a placement, which manyrail map explains when run without --json: "+
			"give manyrail report the network or the profile that it was made from", fileName(path))
	case traceKind:
		return fmt.Errorf("%s: this is a timeline in the Chrome trace format: open it at ui.perfetto.dev or chrome://tracing, "+
			"and give manyrail report the file of --profile", fileName(path))
	default:
		// A batch log may begin with a line of JSON that has some kind.
		set, warnings, err := results.ReadFile(path, results.Options{})
		if err != nil && kind != "" {
			return fmt.Errorf("%s: its kind is %.40q, and this manyrail reports on profiles, predictions, networks and benchmarks: "+
				"if a newer manyrail wrote it, use that", fileName(path), kind)
		}
		if err != nil {
			return fmt.Errorf("%w (it is no profile or prediction, so it was read as manyrail fit would; "+
				"for a network, give the file of manyrail topo -o)", err)
		}
		in.benchmarks.Append(set)
		in.benchmarkFiles, in.warnings = append(in.benchmarkFiles, path), append(in.warnings, warnings...)
	}
	return nil
}

func (in *inputs) addNetworks(path string, studies ...*study.Study) error {
	if in.networks = append(in.networks, studies...); len(in.networks) > study.MostNetworks {
		return fmt.Errorf("%s: one report holds at most %d networks: name fewer", fileName(path), study.MostNetworks)
	}
	return nil
}

// plainError keeps a file's name from controlling the terminal.
func plainError(err error) error { return errors.New(report.Plain(err.Error(), 1000)) }
