package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/plotter"

	"github.com/manyrail/manyrail/internal/group"
)

// A sample is one line of the files that scripts/measuring.sh writes. Its case ends in a test and a number,
// which is a size in bytes or a moment in milliseconds.
type sample struct {
	rails, runner, test, contender string
	at, value                      float64
}

type samples []sample

// readGroup reads the samples of one group of scripts/compare, but for those whose case has no number.
func readGroup(dir fs.FS, name string) (all samples, err error) {
	file := "compare-" + name + ".tsv"
	text, err := fs.ReadFile(dir, file)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma, reader.FieldsPerRecord = '\t', 5
	lines, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	for i, fields := range lines {
		words := strings.Fields(fields[1])
		if len(words) < 2 {
			continue
		}
		s := sample{rails: fields[0], runner: words[0], test: words[len(words)-2], contender: fields[2]}
		if s.at, err = strconv.ParseFloat(words[len(words)-1], 64); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, i+1, err)
		}
		// A plot without its failed runs might show only the lucky ones.
		if s.value, err = strconv.ParseFloat(fields[4], 64); err != nil {
			return nil, fmt.Errorf("%s:%d: %s has %q for %s; run \"scripts/benchmarks compare:%s\" again",
				file, i+1, s.contender, fields[4], fields[1], name)
		}
		all = append(all, s)
	}
	return all, nil
}

func (all samples) where(keep func(sample) bool) samples {
	return slices.DeleteFunc(slices.Clone(all), func(s sample) bool { return !keep(s) })
}

// curve has the median of a contender's rounds at each x, in order.
func (all samples) curve(test, contender string, x func(sample) float64) (points plotter.XYs, err error) {
	own := all.where(func(s sample) bool { return s.test == test && s.contender == contender })
	if len(own) == 0 {
		return nil, fmt.Errorf("there is no sample of %s for %s", test, contender)
	}
	for _, rounds := range group.By(own, x) {
		slices.SortFunc(rounds, func(a, b sample) int { return cmp.Compare(a.value, b.value) })
		points = append(points, plotter.XY{X: x(rounds[0]), Y: (rounds[(len(rounds)-1)/2].value + rounds[len(rounds)/2].value) / 2})
	}
	slices.SortFunc(points, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	return points, nil
}
