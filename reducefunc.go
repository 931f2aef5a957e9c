package manyrail

import (
	"errors"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
)

// ReduceFunc is a [Reduce] by a function, as in [AllreduceFunc].
func ReduceFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T, root int) error {
	return runFunc(c, &comm.Collective{Call: "ReduceFunc", Kind: collective.Reduce, Root: root}, dst, src, combine)
}

// IreduceFunc starts a [ReduceFunc].
func IreduceFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T, root int) Request {
	return beginFunc(c, &comm.Collective{Call: "IreduceFunc", Kind: collective.Reduce, Root: root}, dst, src, combine)
}

// AllreduceFunc is an [Allreduce] by a function, which must be associative but
// need not commute: a always comes from lower ranks than b. It is called on the
// caller's goroutine or, in the non-blocking forms, on one of the request's own.
func AllreduceFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) error {
	return runFunc(c, &comm.Collective{Call: "AllreduceFunc", Kind: collective.Allreduce}, dst, src, combine)
}

// IallreduceFunc starts an [AllreduceFunc].
func IallreduceFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) Request {
	return beginFunc(c, &comm.Collective{Call: "IallreduceFunc", Kind: collective.Allreduce}, dst, src, combine)
}

// ReduceScatterFunc is a [ReduceScatter] by a function, as in [AllreduceFunc].
func ReduceScatterFunc[T any](c *Comm, dst, src []T, counts []int, combine func(a, b T) T) error {
	return runFunc(c, &comm.Collective{Call: "ReduceScatterFunc", Kind: collective.ReduceScatter, SrcShares: shares(counts, nil)}, dst, src, combine)
}

// IreduceScatterFunc starts a [ReduceScatterFunc].
func IreduceScatterFunc[T any](c *Comm, dst, src []T, counts []int, combine func(a, b T) T) Request {
	return beginFunc(c, &comm.Collective{Call: "IreduceScatterFunc", Kind: collective.ReduceScatter, SrcShares: shares(counts, nil)}, dst, src, combine)
}

// ScanFunc is a [Scan] by a function, as in [AllreduceFunc].
func ScanFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) error {
	return runFunc(c, &comm.Collective{Call: "ScanFunc", Kind: collective.Scan}, dst, src, combine)
}

// IscanFunc starts a [ScanFunc].
func IscanFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) Request {
	return beginFunc(c, &comm.Collective{Call: "IscanFunc", Kind: collective.Scan}, dst, src, combine)
}

// ExscanFunc is an [Exscan] by a function, as in [AllreduceFunc].
func ExscanFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) error {
	return runFunc(c, &comm.Collective{Call: "ExscanFunc", Kind: collective.Exscan}, dst, src, combine)
}

// IexscanFunc starts an [ExscanFunc].
func IexscanFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) Request {
	return beginFunc(c, &comm.Collective{Call: "IexscanFunc", Kind: collective.Exscan}, dst, src, combine)
}

var errNoCombine = errors.New("combine is nil")

func runFunc[T any](c *Comm, call *comm.Collective, dst, src []T, combine func(a, b T) T) error {
	if combine == nil {
		return c.core.Explain(call.Call, errNoCombine)
	}
	call.Reduction = elementwise(combine)
	return run(c, call, dst, src)
}

func beginFunc[T any](c *Comm, call *comm.Collective, dst, src []T, combine func(a, b T) T) Request {
	if combine == nil {
		return Request{c.core.Refuse(call.Call, errNoCombine)}
	}
	call.Reduction = elementwise(combine)
	return begin(c, call, dst, src)
}
