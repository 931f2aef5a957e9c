// Package meeting is what PMI and the rendezvous have in common: two ways for
// ranks to exchange data before they can reach each other.
package meeting

import (
	"fmt"
	"time"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/setting"
)

// Combine runs on rank 0. It gets each rank's part, and makes the result for all.
type Combine func(parts [][]byte) ([]byte, error)

// Meeting is one rank's side of the exchange.
type Meeting interface {
	// Round takes this rank's part, which is not empty, and returns the result.
	Round(part []byte, combine Combine) ([]byte, error)
}

// Absence is the error of a round that some ranks have not reached in time.
type Absence struct {
	// Ranks is empty if nobody can tell which.
	Ranks  []int
	Waited time.Duration
	// Hint, if any, says what may have kept them out.
	Hint string
}

func (a *Absence) Error() string {
	who := "some ranks have"
	if len(a.Ranks) == 1 {
		who = fmt.Sprintf("rank %d has", a.Ranks[0])
	} else if len(a.Ranks) > 1 {
		who = fmt.Sprintf("ranks %s have", phrase.Ranges(a.Ranks, 16))
	}
	advice := a.Hint
	if advice == "" {
		advice = "every rank must call manyrail.Main or Init; if they are only slow, raise " + setting.StartTimeoutVariable
	}
	return fmt.Sprintf("%s not joined in %v; %s", who, a.Waited, advice)
}
