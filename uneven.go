package manyrail

import (
	"github.com/manyrail/manyrail/internal/collective"
	"github.com/manyrail/manyrail/internal/comm"
)

// Gatherv is a [Gather] of unequal blocks. Rank i's src has counts[i] elements,
// and is stored at dst[offsets[i]]. With nil offsets, the blocks lie end to end.
// Only the root's dst, counts and offsets are used. [GathervNew] finds the counts out.
func Gatherv[T any](c *Comm, dst, src []T, counts, offsets []int, root int) error {
	return run(c, &comm.Collective{Call: "Gatherv", Kind: collective.Gatherv, Root: root, DstShares: shares(counts, offsets)}, dst, src)
}

// Igatherv starts a [Gatherv].
func Igatherv[T any](c *Comm, dst, src []T, counts, offsets []int, root int) Request {
	return begin(c, &comm.Collective{Call: "Igatherv", Kind: collective.Gatherv, Root: root, DstShares: shares(counts, offsets)}, dst, src)
}

// Scatterv is a [Scatter] of unequal blocks. Rank i's dst has counts[i] elements,
// which come from src[offsets[i]]. With nil offsets, the blocks lie end to end.
// Only the root's src, counts and offsets are used. [ScattervNew] tells the ranks their counts.
func Scatterv[T any](c *Comm, dst, src []T, counts, offsets []int, root int) error {
	return run(c, &comm.Collective{Call: "Scatterv", Kind: collective.Scatterv, Root: root, SrcShares: shares(counts, offsets)}, dst, src)
}

// Iscatterv starts a [Scatterv].
func Iscatterv[T any](c *Comm, dst, src []T, counts, offsets []int, root int) Request {
	return begin(c, &comm.Collective{Call: "Iscatterv", Kind: collective.Scatterv, Root: root, SrcShares: shares(counts, offsets)}, dst, src)
}

// Allgatherv is a [Gatherv] into every rank's dst. All give the same counts;
// their offsets may differ. [AllgathervNew] finds the counts out.
func Allgatherv[T any](c *Comm, dst, src []T, counts, offsets []int) error {
	return run(c, &comm.Collective{Call: "Allgatherv", Kind: collective.Allgatherv, DstShares: shares(counts, offsets)}, dst, src)
}

// Iallgatherv starts an [Allgatherv].
func Iallgatherv[T any](c *Comm, dst, src []T, counts, offsets []int) Request {
	return begin(c, &comm.Collective{Call: "Iallgatherv", Kind: collective.Allgatherv, DstShares: shares(counts, offsets)}, dst, src)
}

// Alltoallv is an [Alltoall] of unequal blocks. Rank j is sent srcCounts[j]
// elements from src[srcOffsets[j]], and the dstCounts[i] that come from rank i are
// stored at dst[dstOffsets[i]]. With nil offsets, the blocks lie end to end. An empty
// block costs no message. dst may be src, with the same counts and offsets.
// [AlltoallvNew] finds dstCounts out.
func Alltoallv[T any](c *Comm, dst []T, dstCounts, dstOffsets []int, src []T, srcCounts, srcOffsets []int) error {
	return run(c, &comm.Collective{
		Call: "Alltoallv", Kind: collective.Alltoallv, DstShares: shares(dstCounts, dstOffsets), SrcShares: shares(srcCounts, srcOffsets),
	}, dst, src)
}

// Ialltoallv starts an [Alltoallv].
func Ialltoallv[T any](c *Comm, dst []T, dstCounts, dstOffsets []int, src []T, srcCounts, srcOffsets []int) Request {
	return begin(c, &comm.Collective{
		Call: "Ialltoallv", Kind: collective.Alltoallv, DstShares: shares(dstCounts, dstOffsets), SrcShares: shares(srcCounts, srcOffsets),
	}, dst, src)
}

func shares(counts, offsets []int) comm.Shares { return comm.Shares{Counts: counts, Offsets: offsets} }
