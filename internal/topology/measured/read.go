// Package measured makes a network of what manyrail check found, or lays that over a topology.
//
// A check times pairs of hosts, and a pair is as slow as the slowest link between them. So one rule serves throughout:
// a link is as fast as the best pair that crosses it, and dead if none is alive.
//
//	read.go      the file, as rails with rates in Gbit/s
//	network.go   Network: a switch for each subnet
//	racks.go     groups within a subnet that are fast inside and slow between
//	stripe.go    Striped: subnets side by side, as one
//	overlay.go   Overlay: the links at hosts
//	inner.go     and those between switches
//	pairs.go     what both know of pairs of hosts
package measured

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/manyrail/manyrail/internal/check"
	"github.com/manyrail/manyrail/internal/infile"
)

const (
	// mostHosts and mostBytes bound a check, whose size grows as the square of its hosts.
	mostHosts = 2048
	mostBytes = 512 << 20
	// A rate in MB/s is 0, or within these.
	leastRate, mostRate = 1e-6, 1e9

	gbpsPerMBps = 0.008
	// stalledShare of the typical rate stands for that of a rail which stalled too often to be timed.
	stalledShare = 0.01

	howToMake = "manyrail check --json makes one"
)

// survey is a check that makes sense.
type survey struct {
	hosts []string
	rails []rail
}

// card is known by its host's place in the survey.
type card struct {
	host int
	name string
}

// rail has the rate of its slower direction, which is 0 only if it is down.
type rail struct {
	ends [2]card
	gbps float64
}

func readFile(path string) (*survey, error) {
	text, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, infile.WithoutPath(err))
	}
	return parse(path, text)
}

func readText(path string) (text []byte, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	tooLarge := fmt.Errorf("the file is larger than %d MiB, the limit for a check; check fewer hosts", mostBytes>>20)
	if info, err := file.Stat(); err == nil && info.Size() > mostBytes {
		return nil, tooLarge
	}
	text, err = io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), mostBytes+1))
	if len(text) > mostBytes {
		return nil, tooLarge
	}
	return text, err
}

func parse(name string, text []byte) (*survey, error) {
	at := func(offset int64) string {
		return fmt.Sprintf("%s:%d", name, infile.LineAt(text, offset))
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return nil, fmt.Errorf("%s: this is not a check's output, which is a JSON object; %s", name, howToMake)
	}
	var report check.Report
	err := json.Unmarshal(text, &report)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s: the file is damaged or cut short: %w; run the check again", at(syntax.Offset), err)
	}
	if report.Version > check.Version {
		return nil, fmt.Errorf("%s: the file has version %d, and this manyrail reads version %d; use a newer manyrail", name, report.Version, check.Version)
	}
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isWrongType:
		return nil, fmt.Errorf("%s: in a check's output, %s cannot be this %.40s; %s", at(wrong.Offset), wrong.Field, wrong.Value, howToMake)
	case err != nil:
		return nil, fmt.Errorf("%s: the check is damaged: %.200w; run it again", name, err)
	case report.Rails == nil || len(report.Hosts) == 0:
		return nil, fmt.Errorf(`%s: this is not a check's output, as it lacks "hosts" or "rails"; %s`, name, howToMake)
	case len(report.Hosts) > mostHosts:
		return nil, fmt.Errorf("%s: the check has %d hosts, and the limit is %d; check fewer", name, len(report.Hosts), mostHosts)
	}
	s := &survey{hosts: report.Hosts}
	index := map[string]int{}
	for i, host := range s.hosts {
		if _, isRepeated := index[host]; isRepeated || host == "" {
			return nil, fmt.Errorf("%s: hosts[%d]: the name %.60q is empty or comes twice; run the check again", at(offsetOf(text, "hosts", i)), i, host)
		}
		index[host] = i
	}
	for i, r := range report.Rails {
		if err := s.add(r, index); err != nil {
			return nil, fmt.Errorf("%s: rails[%d]: %w; run the check again", at(offsetOf(text, "rails", i)), i, err)
		}
	}
	if !s.rateStalled(report.Rails) {
		return nil, fmt.Errorf("%s: rails are up, but none has a rate (send_mb_per_s); run the check again", name)
	}
	return s, nil
}

func (s *survey) add(from *check.Rail, index map[string]int) error {
	if from == nil {
		return errors.New("it is null")
	}
	var r rail
	for i, end := range from.Ends {
		host, ok := index[end.Host]
		switch {
		case !ok:
			return fmt.Errorf(`the host %.60q is not among "hosts"`, end.Host)
		case end.SendRate != 0 && (end.SendRate < leastRate || end.SendRate > mostRate):
			return fmt.Errorf("%g MB/s cannot be a rate", end.SendRate)
		}
		r.ends[i] = card{host, end.Card}
	}
	switch {
	case r.ends[0].host == r.ends[1].host:
		return fmt.Errorf("both its ends are on %.60q", from.Ends[0].Host)
	case from.State == check.Up:
		r.gbps = gbpsPerMBps * min(from.Ends[0].SendRate, from.Ends[1].SendRate)
	case from.State != check.Down:
		return fmt.Errorf(`its state is %.40q, and must be "up" or "down"`, from.State)
	}
	s.rails = append(s.rails, r)
	return nil
}

// rateStalled gives a rate to each rail that is up without one. It fails if there is none to go by.
func (s *survey) rateStalled(rails []*check.Rail) bool {
	var rates []float64
	for _, r := range s.rails {
		if r.gbps > 0 {
			rates = append(rates, r.gbps)
		}
	}
	stalled := stalledShare * typical(rates)
	for i, r := range rails {
		if r.State == check.Up {
			if s.rails[i].gbps = cmp.Or(s.rails[i].gbps, stalled); stalled == 0 {
				return false
			}
		}
	}
	return true
}

// offsetOf finds the start of an element of an array in a valid JSON object.
func offsetOf(text []byte, field string, index int) int64 {
	decoder := json.NewDecoder(bytes.NewReader(text))
	var skipped json.RawMessage
	decoder.Token()
	for decoder.More() {
		key, _ := decoder.Token()
		if name, _ := key.(string); strings.EqualFold(name, field) {
			decoder.Token()
			for range index + 1 {
				decoder.Decode(&skipped)
			}
			return max(decoder.InputOffset()-int64(len(skipped)), 0)
		}
		decoder.Decode(&skipped)
	}
	return 0
}

// typical is the upper median, or 0 of nothing. It sorts values.
func typical(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
