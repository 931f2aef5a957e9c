package control

import (
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"github.com/manyrail/manyrail/internal/cluster"
	"github.com/manyrail/manyrail/internal/engine"
)

// Notices takes lines about the network up the tree, for rank 0 to print. A rank
// passes on the first notice of a subject, and the withdrawal of the last.
type Notices struct {
	engine *engine.Engine
	rank   int

	mu       sync.Mutex
	standing map[string]map[witness]bool // by subject
	// Bulletins are handled in any order, so each has a number.
	sent    int
	heard   map[int]int // by child
	inOrder sync.Cond
}

// witness is a child, or this rank in its dealings with one peer.
type witness struct{ rank, peer int }

type numberedNotice struct {
	cluster.Notice
	Number int
}

// NewNotices must come before the engine starts.
func NewNotices(e *engine.Engine, rank int) *Notices {
	n := &Notices{engine: e, rank: rank, standing: map[string]map[witness]bool{}, heard: map[int]int{}}
	n.inOrder.L = &n.mu
	e.Listen(engine.NoticeTopic, n.hear)
	return n
}

// Post takes a notice of this rank's own. The caller must not hold the engine's lock.
func (n *Notices) Post(notice cluster.Notice) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.weigh(notice, witness{n.rank, notice.Peer})
}

func (n *Notices) hear(child int, payload []byte) {
	var notice numberedNotice
	if json.Unmarshal(payload, &notice) != nil {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	for n.heard[child] != notice.Number {
		n.inOrder.Wait()
	}
	n.heard[child]++
	n.inOrder.Broadcast()
	n.weigh(notice.Notice, witness{rank: child})
}

func (n *Notices) weigh(notice cluster.Notice, from witness) {
	witnesses := n.standing[notice.Subject]
	if witnesses == nil {
		witnesses = map[witness]bool{}
		n.standing[notice.Subject] = witnesses
	}
	stood := len(witnesses) > 0
	if notice.Over {
		delete(witnesses, from)
	} else {
		witnesses[from] = true
	}
	switch stands := len(witnesses) > 0; {
	case stands == stood:
	case n.rank == 0:
		fmt.Fprintln(os.Stderr, "manyrail:", notice.Text)
	default:
		payload, _ := json.Marshal(numberedNotice{notice, n.sent})
		n.sent++
		n.engine.Tell(Parent(n.rank), engine.NoticeTopic, payload)
	}
}
