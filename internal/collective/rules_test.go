package collective

import (
	"errors"
	"fmt"

	"github.com/manyrail/manyrail/internal/schedule"
)

// The faults that the checker finds.
var (
	errMalformed  = errors.New("malformed step")
	errOutOfRange = errors.New("region out of range")
	errReadOnly   = errors.New("write to an input")
	errConflict   = errors.New("memory conflict")
	errLength     = errors.New("lengths differ")
	errUndefined  = errors.New("read of undefined memory")
	errDeadlock   = errors.New("deadlock")
	errResult     = errors.New("wrong result")
)

// spaceBytes is the size of each space that a rank has, and -1 for one it lacks.
func spaceBytes(call Call, blocks Blocks, s *schedule.Schedule) [schedule.Arrival]int {
	size := func(blocks []Block) int {
		end := -1
		for _, block := range blocks {
			if end = max(end, 0); block.Count > 0 {
				end = max(end, (block.Offset+block.Count)*call.ElemBytes)
			}
		}
		return end
	}
	in, out := buffers(call, blocks)
	sizes := [...]int{schedule.Src: -1, schedule.Dst: size(out.blocks), schedule.Scratch: s.ScratchBytes}
	sizes[in.space] = max(sizes[in.space], size(in.blocks))
	return sizes
}

// access returns the memory that a step reads and writes.
func access(step schedule.Step, storage []region) (reads []region, written region) {
	switch step.Kind {
	case schedule.Send:
		return append(storage, step.A), nothing
	case schedule.Recv:
		return nil, step.Out
	case schedule.Copy:
		return append(storage, step.A), step.Out
	case schedule.Reduce:
		return append(storage, step.A, step.B), step.Out
	case schedule.RecvReduce:
		if step.A.Space == schedule.Arrival {
			return append(storage, step.B), step.Out
		}
		return append(storage, step.A), step.Out
	}
	return nil, nothing
}

func isTransfer(step schedule.Step) bool {
	return step.Kind == schedule.Send || step.Kind == schedule.Recv || step.Kind == schedule.RecvReduce
}

func overlap(x, y region) bool {
	return x.Space == y.Space && max(x.Offset, y.Offset) < min(x.Offset+x.Length, y.Offset+y.Length)
}

// use is what has been done to an element.
type use struct {
	readers, writers uint8 // a bit for each strand
	// The last periods between fences in which a transfer read it and wrote it.
	readIn, writtenIn int32
}

// checkRules finds the faults that show in one rank's schedule alone. A transfer
// counts as in flight until its Fence, so no interleaving can hide a conflict.
func checkRules(call Call, blocks Blocks, s *schedule.Schedule) error {
	if s.Strands() > schedule.MaxStrands {
		return errMalformed
	}
	sizes := spaceBytes(call, blocks, s)
	var uses [schedule.Arrival][]use
	for space, bytes := range sizes {
		uses[space] = make([]use, max(bytes, 0)/call.ElemBytes)
	}
	usesOf := func(r region) []use { return uses[r.Space][r.Offset/call.ElemBytes:][:r.Length/call.ElemBytes] }
	period := int32(0)
	conflicts := func(step schedule.Step, strand uint8) (found bool) {
		reads, written := access(step, make([]region, 0, 2))
		for _, u := range usesOf(written) {
			found = found || u.readIn == period || u.writtenIn == period || (u.readers|u.writers)&^strand != 0
		}
		inFlightIn := int32(0)
		if isTransfer(step) {
			inFlightIn = period
		}
		for _, r := range reads {
			for i, u := range usesOf(r) {
				found = found || u.writtenIn == period || u.writers&^strand != 0
				usesOf(r)[i] = use{u.readers | strand, u.writers, max(u.readIn, inFlightIn), u.writtenIn}
			}
		}
		for i, u := range usesOf(written) {
			usesOf(written)[i] = use{u.readers, u.writers | strand, u.readIn, inFlightIn}
		}
		return found
	}
	for strand := range s.Strands() {
		period++
		for i, step := range s.Strand(strand) {
			err := checkStep(&call, sizes, step)
			if err == nil && conflicts(step, 1<<strand) {
				err = errConflict
			}
			if err != nil {
				return fmt.Errorf("rank %d, strand %d, step %d %+v: %w", call.Rank, strand, i, step, err)
			}
			if step.Kind == schedule.Fence {
				period++
			}
		}
	}
	return nil
}

func checkStep(call *Call, sizes [schedule.Arrival]int, step schedule.Step) error {
	if isTransfer(step) && (step.Peer == call.Rank || step.Peer < 0 || step.Peer >= call.Size) {
		return errMalformed
	}
	if step.Kind == schedule.RecvReduce &&
		(!call.OnArrival || (step.A.Space == schedule.Arrival) == (step.B.Space == schedule.Arrival)) {
		return errMalformed
	}
	reads, written := access(step, make([]region, 0, 3))
	for _, r := range append(reads, written) {
		switch {
		case r.Space == schedule.Arrival || r.Offset%call.ElemBytes != 0 || r.Length%call.ElemBytes != 0:
			return errMalformed
		case r.Offset < 0 || r.Length < 0 || r.Offset+r.Length > sizes[r.Space]:
			return errOutOfRange
		}
	}
	if step.Kind == schedule.Send || step.Kind == schedule.Fence {
		return nil
	}
	if step.Out.Space == schedule.Src || call.Kind == Bcast && call.Rank == call.Root && written.Length > 0 {
		return errReadOnly
	}
	for _, r := range reads {
		switch {
		case r.Length != step.Out.Length:
			return errLength
		case r != step.Out && overlap(r, written):
			return errConflict
		}
	}
	return nil
}
