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
func spaceBytes(call Call, s schedule.Schedule) [schedule.Arrival]int {
	src, dst := call.bytes(), call.bytes()
	switch call.Kind {
	case Barrier:
		src, dst = -1, -1
	case Bcast:
		src = -1
	case Reduce:
		if call.Rank != call.Root {
			dst = -1
		}
	case Allgather:
		dst *= call.Size
	case Alltoall:
		src, dst = src*call.Size, dst*call.Size
	}
	if call.InPlace && dst >= 0 {
		src = -1
	}
	return [...]int{schedule.Src: src, schedule.Dst: dst, schedule.Scratch: s.ScratchBytes}
}

// access returns the memory that a step reads and writes.
func access(step schedule.Step) (reads, writes []region) {
	switch step.Kind {
	case schedule.Send:
		return []region{step.A}, nil
	case schedule.Recv:
		return nil, []region{step.Out}
	case schedule.Copy:
		return []region{step.A}, []region{step.Out}
	case schedule.Reduce:
		return []region{step.A, step.B}, []region{step.Out}
	case schedule.RecvReduce:
		if step.A.Space == schedule.Arrival {
			return []region{step.B}, []region{step.Out}
		}
		return []region{step.A}, []region{step.Out}
	}
	return nil, nil
}

func isTransfer(step schedule.Step) bool {
	return step.Kind == schedule.Send || step.Kind == schedule.Recv || step.Kind == schedule.RecvReduce
}

func overlap(these, those []region) bool {
	for _, x := range these {
		for _, y := range those {
			if x.Space == y.Space && max(x.Offset, y.Offset) < min(x.Offset+x.Length, y.Offset+y.Length) {
				return true
			}
		}
	}
	return false
}

// checkRules finds the faults that show in one rank's schedule alone. A transfer
// counts as in flight until its Fence, so no interleaving can hide a conflict.
func checkRules(call Call, s schedule.Schedule) error {
	var reading, writing []region
	for i, step := range s.Steps {
		reads, writes := access(step)
		err := checkStep(call, spaceBytes(call, s), step)
		if err == nil && (overlap(writes, reading) || overlap(writes, writing) || overlap(reads, writing)) {
			err = errConflict
		}
		if err != nil {
			return fmt.Errorf("rank %d, step %d %+v: %w", call.Rank, i, step, err)
		}
		if isTransfer(step) {
			reading, writing = append(reading, reads...), append(writing, writes...)
		} else if step.Kind == schedule.Fence {
			reading, writing = reading[:0], writing[:0]
		}
	}
	return nil
}

func checkStep(call Call, sizes [schedule.Arrival]int, step schedule.Step) error {
	if isTransfer(step) && (step.Peer == call.Rank || step.Peer < 0 || step.Peer >= call.Size) {
		return errMalformed
	}
	if step.Kind == schedule.RecvReduce &&
		(!call.OnArrival || (step.A.Space == schedule.Arrival) == (step.B.Space == schedule.Arrival)) {
		return errMalformed
	}
	reads, writes := access(step)
	for _, r := range append(reads, writes...) {
		switch {
		case r.Space == schedule.Arrival || r.Offset%call.ElemBytes != 0 || r.Length%call.ElemBytes != 0:
			return errMalformed
		case r.Offset < 0 || r.Length < 0 || r.Offset+r.Length > sizes[r.Space]:
			return errOutOfRange
		}
	}
	if writes == nil {
		return nil
	}
	if step.Out.Space == schedule.Src || call.Kind == Bcast && call.Rank == call.Root {
		return errReadOnly
	}
	for _, r := range reads {
		switch {
		case r.Length != step.Out.Length:
			return errLength
		case r != step.Out && overlap([]region{r}, writes):
			return errConflict
		}
	}
	return nil
}
