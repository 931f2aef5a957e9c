package manyrail

import (
	"errors"
	"sync"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/exact"
)

var exactStorage = sync.Pool{New: func() any { return new(exact.Storage) }}

// ExactSum is a collective that returns the sum of all ranks' terms, of which
// each may have any number. The sum is exact until it is rounded, once, to the
// nearest T. Its bits therefore depend neither on the terms' order, nor on the
// number of ranks, nor on how the terms are split among them.
//
// It overflows to an infinity only if the whole sum does. A NaN, or infinities
// of both signs, make it NaN. It is −0 if all terms are, and +0 if there are none.
func ExactSum[T ~float32 | ~float64](c *Comm, terms []T) (T, error) {
	storage := exactStorage.Get().(*exact.Storage)
	defer exactStorage.Put(storage)
	state, call := exact.Sum(storage, terms), sumOfStates("ExactSum")
	if err := run(c, &call, state, state); err != nil {
		return 0, err
	}
	return exact.Round[T](state), nil
}

// IexactSum starts an [ExactSum]. It reads the terms before it returns, so they
// may change at once. *sum must not be used until the request has been waited for.
func IexactSum[T ~float32 | ~float64](c *Comm, sum *T, terms []T) Request {
	if sum == nil {
		return Request{c.core.Refuse("IexactSum", errors.New("sum is nil"))}
	}
	storage := exactStorage.Get().(*exact.Storage)
	state, call := exact.Sum(storage, terms), sumOfStates("IexactSum")
	call.Then = func() {
		*sum = exact.Round[T](state)
		exactStorage.Put(storage)
	}
	return begin(c, &call, state, state)
}

func sumOfStates(call string) comm.Collective {
	reduction, _ := builtIn[int64](Sum) // Sum fits every Number
	return comm.Collective{Call: call, Kind: collective.Allreduce, Reduction: reduction}
}
