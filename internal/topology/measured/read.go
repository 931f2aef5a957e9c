// Package measured makes a network of what manyrail check found, or lays that over a topology.
//
// A check times pairs of hosts, and a pair is as slow as the slowest link between them. So one rule serves throughout:
// a link is as fast as the best pair that crosses it, and dead if none is alive.
//
//	read.go      the file
//	survey.go    what it holds, as rails with rates in Gbit/s
//	network.go   Network: a switch for each subnet
//	racks.go     groups within a subnet that are fast inside and slow between
//	stripe.go    Striped: subnets side by side, as one
//	overlay.go   Overlay: the links at hosts
//	inner.go     and those between switches
//	pairs.go     what both know of pairs of hosts
package measured

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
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
