package manyrail

import (
	"errors"

	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
)

// Barrier returns once all ranks have called it.
func (c *Comm) Barrier() error {
	return c.core.Run(&comm.Collective{Call: "Barrier", Kind: collective.Barrier})
}

// Bcast copies the root's buf into that of every other rank.
func Bcast[T any](c *Comm, buf []T, root int) error {
	return run(c, &comm.Collective{Call: "Bcast", Kind: collective.Bcast, Root: root}, buf, nil)
}

// Reduce combines all ranks' src, element by element, into the root's dst,
// which is as long as src and may be src. The other ranks' dst is not used.
func Reduce[T Number](c *Comm, dst, src []T, op Op, root int) error {
	reduction, err := builtIn[T](op)
	if err != nil {
		return c.core.Explain("Reduce", err)
	}
	return run(c, &comm.Collective{Call: "Reduce", Kind: collective.Reduce, Root: root, Reduction: reduction}, dst, src)
}

// Allreduce combines all ranks' src, element by element, into every rank's
// dst, which is as long as src and may be src.
func Allreduce[T Number](c *Comm, dst, src []T, op Op) error {
	reduction, err := builtIn[T](op)
	if err != nil {
		return c.core.Explain("Allreduce", err)
	}
	return run(c, &comm.Collective{Call: "Allreduce", Kind: collective.Allreduce, Reduction: reduction}, dst, src)
}

// Iallreduce starts an [Allreduce]. Until the request has been waited for, src
// must not change and dst must not be used. Other collectives may start meanwhile.
func Iallreduce[T Number](c *Comm, dst, src []T, op Op) Request {
	reduction, err := builtIn[T](op)
	if err != nil {
		return Request{c.core.Refuse("Iallreduce", err)}
	}
	return Request{c.core.Begin(&comm.Collective{
		Call: "Iallreduce", Kind: collective.Allreduce, Reduction: reduction,
		Dst: memoryOf(dst), Src: memoryOf(src), ElemBytes: sizeOf[T](),
	})}
}

// AllreduceFunc is an [Allreduce] by a function, which must be associative but
// need not commute: a always comes from lower ranks than b. It is called on the
// caller's goroutine.
func AllreduceFunc[T any](c *Comm, dst, src []T, combine func(a, b T) T) error {
	if combine == nil {
		return c.core.Explain("AllreduceFunc", errors.New("combine is nil"))
	}
	return run(c, &comm.Collective{Call: "AllreduceFunc", Kind: collective.Allreduce, Reduction: elementwise(combine)}, dst, src)
}

// Allgather lays all ranks' src end to end, in rank order, in every rank's dst,
// which is Size() times as long. src may be the caller's own block of dst.
func Allgather[T any](c *Comm, dst, src []T) error {
	return run(c, &comm.Collective{Call: "Allgather", Kind: collective.Allgather}, dst, src)
}

// Alltoall cuts src into Size() equal blocks, and sends block j to rank j. What
// comes from rank i becomes block i of dst, which is as long as src and may be src.
func Alltoall[T any](c *Comm, dst, src []T) error {
	return run(c, &comm.Collective{Call: "Alltoall", Kind: collective.Alltoall}, dst, src)
}

func run[T any](c *Comm, call *comm.Collective, dst, src []T) (err error) {
	if call.Dst, err = bytesOf(dst); err != nil {
		return c.core.Explain(call.Call, err)
	}
	call.Src, call.ElemBytes = memoryOf(src), sizeOf[T]()
	return c.core.Run(call)
}
