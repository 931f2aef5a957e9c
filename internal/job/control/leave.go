// Package control is the runtime's own talk among ranks, along a binary tree.
package control

import (
	"errors"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

const (
	drainedTag = iota
	releaseTag
)

const call = "Close"

// Leave returns once every rank has finished its receives, so that no peer
// needs this one any more. The engine serves peers until then. released is
// called when this rank knows it, and has only to pass the word on.
func Leave(e *engine.Engine, rank, size int, released func()) error {
	if err := e.BeginLeave(); err != nil {
		return err
	}
	var children []int
	for child := 2*rank + 1; child < min(2*rank+3, size); child++ {
		children = append(children, child)
		if err := hear(e, child, drainedTag); err != nil {
			return err
		}
	}
	if parent := (rank - 1) / 2; rank > 0 {
		if err := e.Send(call, parent, envelope(rank, drainedTag), nil); err != nil {
			return err
		}
		if err := hear(e, parent, releaseTag); err != nil {
			return err
		}
	}
	released()
	return release(e, rank, children)
}

// release stays until each child has the word. A child leaves at once, so its
// going counts as an answer.
func release(e *engine.Engine, rank int, children []int) error {
	var sends []engine.Handle
	for _, child := range children {
		sends = append(sends, e.Isend(call, child, envelope(rank, releaseTag), transport.Buffer{}, true))
	}
	for _, send := range sends {
		if _, err := send.Wait(); err != nil && !errors.Is(err, transport.ErrPeerLost) {
			return err
		}
	}
	return nil
}

func hear(e *engine.Engine, from, tag int) error {
	_, err := e.Recv(call, &engine.Pattern{Peer: from, Envelope: envelope(from, tag)}, nil)
	return err
}

func envelope(source, tag int) transport.Envelope {
	return transport.Envelope{Context: engine.ControlContext, Source: int32(source), Tag: int32(tag)}
}
