package manyrail

import (
	"github.com/manyrail/manyrail/internal/engine"
	"github.com/manyrail/manyrail/internal/transport"
)

// Calls wrap these errors; test for them with [errors.Is].
var (
	// ErrTruncated means that a message was longer than the receive's buffer.
	// The buffer holds the beginning, and the rest is gone.
	ErrTruncated error = engine.ErrTruncated
	// ErrPeerLost means that another rank has failed, or cannot be reached.
	ErrPeerLost error = transport.ErrPeerLost
	// ErrCanceled means that a request was withdrawn, by [Request.Cancel] or because its rank left the job.
	ErrCanceled error = engine.ErrCanceled
)
