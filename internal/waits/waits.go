// Package waits describes what ranks are waiting for, and puts it into words.
package waits

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
)

// Any, as a peer or a tag, stands for a wildcard.
const Any = -2

// Most is how many waits of a rank, or operations of a list, are described. The rest are counted.
const Most = 4

// Rank is what one rank is doing. All ranks are numbered as in the whole job.
type Rank struct {
	Rank int
	Host string
	// Absence, if set, says why no more is known: "has exited".
	Absence string `json:",omitzero"`
	// Waits has one for each goroutine that is blocked in a call.
	Waits List[Wait] `json:",omitzero"`
	// Pending are the requests that no call waits for, and Unmatched the messages that no receive has taken.
	Pending, Unmatched List[Operation] `json:",omitzero"`
	// Others counts the program's goroutines that are in no call, and OtherAt says where one is.
	Others  int    `json:",omitzero"`
	OtherAt string `json:",omitzero"`
	// HasThreads says that it is a C program, so that threads stand for goroutines.
	HasThreads bool `json:",omitzero"`
}

// Unit is the word for what Others counts.
func (r *Rank) Unit() string {
	if r.HasThreads {
		return "thread"
	}
	return "goroutine"
}

// List holds the first few of some things.
type List[T fmt.Stringer] struct {
	First []T `json:",omitzero"`
	More  int `json:",omitzero"`
}

// Add counts one more, and calls describe only if it is among the first.
func (l *List[T]) Add(describe func() T) {
	if len(l.First) < Most {
		l.First = append(l.First, describe())
	} else {
		l.More++
	}
}

func (l List[T]) join(separator string) string {
	var words []string
	for _, each := range l.First {
		words = append(words, each.String())
	}
	if l.More > 0 {
		words = append(words, fmt.Sprintf("%d more", l.More))
	}
	return strings.Join(words, separator)
}

// Wait is one blocked call.
type Wait struct {
	// For has the operations of which any would end it.
	For List[Operation]
	// Call is empty unless it differs from theirs, as WaitAll does.
	Call string `json:",omitzero"`
	// At is the program's source line, if that is known.
	At string `json:",omitzero"`
	// Limited says that it has a deadline, or can be given up.
	Limited bool `json:",omitzero"`
}

func (w Wait) String() string { return w.words(w.For.join(", or ")) }

func (w Wait) words(operations string) string {
	text := "in " + operations
	if w.Call != "" {
		text = "in " + w.Call + " for " + operations
	}
	if w.At != "" {
		text += ", at " + w.At
	}
	if w.Limited {
		text += ", until its context ends"
	}
	return text
}

// Kind says how an operation involves its peers.
type Kind int

// The kinds.
const (
	Plain Kind = iota
	Send
	Receive
	Collective
	Leave
)

// Operation is a request, or a message that has arrived.
type Operation struct {
	// Call is empty for a message.
	Call  string `json:",omitzero"`
	Kind  Kind   `json:",omitzero"`
	Peers []int  `json:",omitzero"`
	Tag   int    `json:",omitzero"`
	// Communicator is 0 for that of the whole job. The receiver numbers the others as it makes them.
	Communicator int `json:",omitzero"`
	// Moving says that the two sides have met.
	Moving bool `json:",omitzero"`
}

func (o Operation) String() string {
	text := o.Call
	switch {
	case o.Kind == Send:
		text += " to " + o.peerAndTag()
	case o.Kind == Receive:
		text += " from " + o.peerAndTag()
	case o.Kind == Leave:
		text += " for the others to finish"
	case len(o.Peers) > 0:
		text += " for " + NameRanks(o.Peers)
	}
	if o.Communicator != 0 {
		text += fmt.Sprintf(" on communicator %d", o.Communicator)
	}
	if o.Moving {
		text += " (under way)"
	}
	return strings.TrimSpace(text)
}

func (o Operation) peerAndTag() string {
	peer, tag := "any rank", "any tag"
	if o.Peers[0] != Any {
		peer = NameRanks(o.Peers)
	}
	if o.Tag != Any {
		tag = "tag " + strconv.Itoa(o.Tag)
	}
	return peer + " with " + tag
}

// NameRanks takes them in rising order, and gives "rank 3" or "ranks 0-5, 7".
func NameRanks(ranks []int) string {
	if len(ranks) == 1 {
		return "rank " + strconv.Itoa(ranks[0])
	}
	const mostRuns = 6
	return "ranks " + phrase.Ranges(ranks, mostRuns)
}
