//go:build linux

package agent

// For a profile, the ranks keep their records in memory that outlasts them.

import (
	"cmp"
	"fmt"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/launch/wire"
	"github.com/manyrail/manyrail/internal/profile/record"
)

// recordsDescriptor is where a rank finds that memory.
const recordsDescriptor = socketDescriptor + 1

// prepareRecords lets the job go on without them.
func (a *agent) prepareRecords() {
	if !a.setup.Records {
		return
	}
	var err error
	if a.records, err = record.NewStore(a.setup.Ranks, a.setup.Identity.Size, a.setup.Traces); err != nil {
		text := fmt.Sprintf("the ranks on %s cannot be profiled: %v", a.setup.Identity.Host, err)
		a.link.Send(wire.Notice{Rank: a.setup.Ranks[0], Notice: cluster.Notice{Subject: text, Text: text}})
	}
}

// sendRecords is for when no rank is left.
func (a *agent) sendRecords() {
	if a.records == nil {
		return
	}
	now := record.Now()
	for i, r := range a.ranks {
		if snapshot := a.records.Read(i, cmp.Or(r.ended, now)); snapshot != nil {
			a.link.Send(wire.Record{Snapshot: snapshot})
		}
	}
}
