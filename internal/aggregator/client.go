package aggregator

import (
	"errors"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

// Client is a rank's way to the aggregator. Its methods may be called from any goroutine.
type Client struct {
	endpoint
	// Rates are the same on all ranks, once Measure has returned.
	Rates Rates

	// aggregator is its rank, which is also the number of the others.
	aggregator int
	abandon    func(cause error)
	abandoning sync.Once
	lost       atomic.Bool
	exchanges  atomic.Uint32
	watchdog   watchdog
}

// NewClient is for one of a job's ranks. abandon is called once, when the
// aggregator is found to be lost, and must make the engine lose it too.
func NewClient(e *engine.Engine, rank, ranks int, abandon func(cause error)) *Client {
	return &Client{endpoint: endpoint{e, rank}, aggregator: ranks, abandon: abandon}
}

// Lost reports whether this rank has found that the switch is of no more use.
func (c *Client) Lost() bool { return c.lost.Load() }

// Exchange sends own to the aggregator, fills result from it, and reports
// whether all that succeeded. Either is empty for a host that has no such part
// in a broadcast. However it ends, both buffers are the caller's again.
func (c *Client) Exchange(s *Segment, result, own []byte) bool {
	const tagBlocks = (math.MaxInt32 - firstChunkTag) / mostChunks
	firstTag := int32(firstChunkTag + c.exchanges.Add(1)%tagBlocks*mostChunks)
	var transfers []engine.Handle
	for i, chunk := range slices.Collect(slices.Chunk(own, chunkBytes)) {
		transfers = append(transfers, c.send(c.aggregator, firstTag+int32(i), chunk))
	}
	for i, piece := range slices.Collect(slices.Chunk(result, pieceBytes)) {
		transfers = append(transfers, c.receive(c.aggregator, firstTag+int32(i*pieceBytes/chunkBytes), piece))
	}
	transfers = append(transfers, c.send(c.aggregator, requestTag, s.encode(firstTag, max(len(own), len(result)))))

	succeeded := true
	// From the last, which in most cases leaves one wait for all.
	for _, transfer := range slices.Backward(transfers) {
		if err := c.await(transfer); err != nil {
			succeeded = false
			if errors.Is(err, transport.ErrPeerLost) {
				c.giveUp(errGone)
			}
		}
	}
	return succeeded
}

func (c *Client) giveUp(cause error) {
	c.lost.Store(true)
	c.abandoning.Do(func() { c.abandon(cause) })
}

var errGone = errors.New("it has ended, or is out of reach")
