package manyrail

// Each of these exchanges the counts first. A bad argument is refused before
// that, so that it leaves no call half made.

import (
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
)

// BcastNew is a [Bcast] to ranks that do not know the length. It returns the
// root's buf there, and a new copy of it on every other rank, whose buf is not used.
func BcastNew[T any](c *Comm, buf []T, root int) ([]T, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	const call = "BcastNew"
	length := []int{len(buf)}
	if err := runCounts[T](c, &comm.Collective{Call: call, Kind: collective.Bcast, Root: root}, length, nil); err != nil {
		return nil, err
	}
	if c.Rank() != root {
		buf = make([]T, length[0])
	}
	if err := run(c, &comm.Collective{Call: call, Kind: collective.Bcast, Root: root}, buf, nil); err != nil {
		return nil, err
	}
	return buf, nil
}

// GathervNew is a [Gatherv] to a root that does not know the counts. There it returns
// all ranks' src end to end in a new slice, and their lengths. The other ranks get nil.
func GathervNew[T any](c *Comm, src []T, root int) (dst []T, counts []int, err error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	const call = "GathervNew"
	if c.Rank() == root {
		counts = make([]int, c.Size())
	}
	if err := runCounts[T](c, &comm.Collective{Call: call, Kind: collective.Gather, Root: root}, counts, []int{len(src)}); err != nil {
		return nil, nil, err
	}
	return runIntoNew(c, &comm.Collective{Call: call, Kind: collective.Gatherv, Root: root}, counts, src)
}

// ScattervNew is a [Scatterv] to ranks that do not know their counts. It returns
// the caller's block in a new slice. Only the root's src and counts are used.
func ScattervNew[T any](c *Comm, src []T, counts []int, root int) ([]T, error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	const call = "ScattervNew"
	if c.Rank() == root {
		if err := c.core.CheckCounts(call, memoryOf(src), counts, sizeOf[T]()); err != nil {
			return nil, err
		}
	}
	count := []int{0}
	if err := runCounts[T](c, &comm.Collective{Call: call, Kind: collective.Scatter, Root: root}, count, counts); err != nil {
		return nil, err
	}
	dst := make([]T, count[0])
	if err := run(c, &comm.Collective{Call: call, Kind: collective.Scatterv, Root: root, SrcShares: shares(counts, nil)}, dst, src); err != nil {
		return nil, err
	}
	return dst, nil
}

// AllgathervNew is an [Allgatherv] among ranks that do not know the counts. It
// returns all ranks' src end to end in a new slice, and their lengths.
func AllgathervNew[T any](c *Comm, src []T) (dst []T, counts []int, err error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	const call = "AllgathervNew"
	counts = make([]int, c.Size())
	if err := runCounts[T](c, &comm.Collective{Call: call, Kind: collective.Allgather}, counts, []int{len(src)}); err != nil {
		return nil, nil, err
	}
	return runIntoNew(c, &comm.Collective{Call: call, Kind: collective.Allgatherv}, counts, src)
}

// AlltoallvNew is an [Alltoallv] among ranks that do not know what they will get. src
// holds srcCounts[j] elements for each rank j, end to end. It returns what has come
// in a new slice, in rank order, and how many elements came from each.
func AlltoallvNew[T any](c *Comm, src []T, srcCounts []int) (dst []T, dstCounts []int, err error) {
	if c.recorder != nil {
		defer c.recorder.Call(0, 0).End()
	}
	const call = "AlltoallvNew"
	if err := c.core.CheckCounts(call, memoryOf(src), srcCounts, sizeOf[T]()); err != nil {
		return nil, nil, err
	}
	dstCounts = make([]int, c.Size())
	if err := runCounts[T](c, &comm.Collective{Call: call, Kind: collective.Alltoall}, dstCounts, srcCounts); err != nil {
		return nil, nil, err
	}
	return runIntoNew(c, &comm.Collective{Call: call, Kind: collective.Alltoallv, SrcShares: shares(srcCounts, nil)}, dstCounts, src)
}

// runCounts exchanges counts of elements of T.
func runCounts[T any](c *Comm, call *comm.Collective, dst, src []int) error {
	if err := checkType[T](); err != nil {
		return c.core.Explain(call.Call, err)
	}
	call.Purpose = comm.ForCounts
	return run(c, call, dst, src)
}

func runIntoNew[T any](c *Comm, call *comm.Collective, counts []int, src []T) (dst []T, _ []int, err error) {
	if counts != nil {
		total := 0
		for _, count := range counts {
			total += count
		}
		dst, call.DstShares.Counts = make([]T, total), counts
	}
	if err := run(c, call, dst, src); err != nil {
		return nil, nil, err
	}
	return dst, counts, nil
}
