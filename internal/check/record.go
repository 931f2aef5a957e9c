package check

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/transport/rail"
)

// record is a line from a rank to the command. It travels as standard output,
// which arrives even when no rail works. Exactly one field is set.
type record struct {
	Host *host `json:",omitzero"`
	View *view `json:",omitzero"`
}

// host is what a host says of itself.
type host struct {
	// Index is its place in the job's directory.
	Index int
	cluster.Host
	Port uint16
	// Physical names the cards that have a device behind them.
	Physical []string
}

// view is what one host saw of its rails to another.
type view struct {
	From, To int
	Rails    []rail.Status
	// Timings are by the rails' Index. Only the earlier host has them.
	Timings map[int]timing
	// Barred says why no new call reached To on any rail that was up.
	Barred string
}

type timing struct {
	LatencyMicros float64
	// Rates are in MB/s, by direction.
	Rates [2]float64
}

// direction is as seen from the earlier of two hosts, and so indexes the sender in Rail.Ends.
type direction uint8

const (
	outward direction = iota
	inward
)

// ErrOneHost says that all the names given were those of one machine.
var ErrOneHost = errors.New("the hosts are all this machine, and a rail joins two")

// Judge makes a report of all that the ranks' Survey wrote.
func Judge(records io.Reader) (Report, error) {
	var hosts []host
	var views []view
	for decoder := json.NewDecoder(records); decoder.More(); {
		var r record
		switch err := decoder.Decode(&r); {
		case err != nil:
			return Report{}, fmt.Errorf("reading what the hosts found: %w", err)
		case r.Host != nil:
			hosts = append(hosts, *r.Host)
		case r.View != nil:
			views = append(views, *r.View)
		}
	}
	if len(hosts) == 1 && len(views) == 0 {
		return Report{}, ErrOneHost
	}
	c, err := assemble(hosts, views)
	if err != nil {
		return Report{}, err
	}
	return c.judge(), nil
}
