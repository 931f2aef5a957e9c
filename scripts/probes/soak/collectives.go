package main

import (
	"bytes"
	"fmt"

	"github.com/manyrail/manyrail"
)

// A collective is one call in both its forms, and what must come of it.
type collective struct {
	name      string
	block     func() error
	start     func() manyrail.Request
	got, want []byte
}

// collectives makes a few, and leaves the non-blocking ones pending until the last has begun.
func collectives(s scene) error {
	random := s.random()
	calls, requests := make([]collective, 4), make([]manyrail.Request, 4)
	for i := range calls {
		prepare := pick(random, bcast, reduce, allreduce, allreduceFunc, scan, reduceScatter, allgather, alltoall, alltoallv)
		calls[i] = prepare(s.part(s.Comm, i), length(random, medium+1))
		if random.IntN(2) == 0 {
			requests[i] = calls[i].start()
		} else if err := calls[i].block(); err != nil {
			return err
		}
	}
	for i, call := range calls {
		if _, err := requests[i].Wait(); err != nil {
			return err
		}
		if err := s.checkBytes(call.got, call.want); err != nil {
			return fmt.Errorf("%s on %d ranks: %w", call.name, s.Size(), err)
		}
	}
	return nil
}

// input returns a copy of a rank's n bytes.
func (s scene) input(n, rank int) []byte { return bytes.Clone(s.exactly(n, rank)) }

// combined is the reference for reductions, over the first ranks.
func (s scene) combined(n, ranks int, combine func(a, b byte) byte) []byte {
	result := s.input(n, 0)
	for rank := 1; rank < ranks; rank++ {
		for i, b := range s.exactly(n, rank) {
			result[i] = combine(result[i], b)
		}
	}
	return result
}

func add(a, b byte) byte { return a + b }

// compose takes a byte's halves for the map x → high·x + low, modulo 16. It is associative, and does not commute.
func compose(a, b byte) byte { return (a>>4)*(b>>4)<<4 | ((b>>4)*a+b)&15 }

func bcast(s scene, n int) collective {
	root := s.random().IntN(s.Size())
	buf := s.input(n, s.Rank())
	return collective{"Bcast",
		func() error { return manyrail.Bcast(s.Comm, buf, root) },
		func() manyrail.Request { return manyrail.Ibcast(s.Comm, buf, root) },
		buf, s.exactly(n, root)}
}

func reduce(s scene, n int) collective {
	root := s.random().IntN(s.Size())
	dst, src, want := make([]byte, n), s.input(n, s.Rank()), make([]byte, n)
	if s.Rank() == root {
		want = s.combined(n, s.Size(), add)
	}
	return collective{"Reduce",
		func() error { return manyrail.Reduce(s.Comm, dst, src, manyrail.Sum, root) },
		func() manyrail.Request { return manyrail.Ireduce(s.Comm, dst, src, manyrail.Sum, root) },
		dst, want}
}

func allreduce(s scene, n int) collective {
	buf := s.input(n, s.Rank())
	return collective{"Allreduce",
		func() error { return manyrail.Allreduce(s.Comm, buf, buf, manyrail.Sum) },
		func() manyrail.Request { return manyrail.Iallreduce(s.Comm, buf, buf, manyrail.Sum) },
		buf, s.combined(n, s.Size(), add)}
}

func allreduceFunc(s scene, n int) collective {
	dst, src := make([]byte, n), s.input(n, s.Rank())
	return collective{"AllreduceFunc",
		func() error { return manyrail.AllreduceFunc(s.Comm, dst, src, compose) },
		func() manyrail.Request { return manyrail.IallreduceFunc(s.Comm, dst, src, compose) },
		dst, s.combined(n, s.Size(), compose)}
}

func scan(s scene, n int) collective {
	dst, src := make([]byte, n), s.input(n, s.Rank())
	return collective{"Scan",
		func() error { return manyrail.Scan(s.Comm, dst, src, manyrail.Sum) },
		func() manyrail.Request { return manyrail.Iscan(s.Comm, dst, src, manyrail.Sum) },
		dst, s.combined(n, s.Rank()+1, add)}
}

func reduceScatter(s scene, n int) collective {
	block := n / s.Size()
	dst, src := make([]byte, block), s.input(block*s.Size(), s.Rank())
	return collective{"ReduceScatter",
		func() error { return manyrail.ReduceScatter(s.Comm, dst, src, nil, manyrail.Sum) },
		func() manyrail.Request { return manyrail.IreduceScatter(s.Comm, dst, src, nil, manyrail.Sum) },
		dst, s.combined(len(src), s.Size(), add)[s.Rank()*block:][:block]}
}

// joined lays a block for each rank end to end.
func (s scene) joined(block func(rank int) []byte) (all []byte, counts []int) {
	for rank := range s.Size() {
		one := block(rank)
		all, counts = append(all, one...), append(counts, len(one))
	}
	return all, counts
}

func allgather(s scene, n int) collective {
	want, _ := s.joined(func(from int) []byte { return s.exactly(n, from) })
	dst, src := make([]byte, len(want)), s.input(n, s.Rank())
	return collective{"Allgather",
		func() error { return manyrail.Allgather(s.Comm, dst, src) },
		func() manyrail.Request { return manyrail.Iallgather(s.Comm, dst, src) },
		dst, want}
}

func alltoall(s scene, n int) collective {
	buf, _ := s.joined(func(to int) []byte { return s.exactly(n, s.Rank(), to) })
	want, _ := s.joined(func(from int) []byte { return s.exactly(n, from, s.Rank()) })
	return collective{"Alltoall",
		func() error { return manyrail.Alltoall(s.Comm, buf, buf) },
		func() manyrail.Request { return manyrail.Ialltoall(s.Comm, buf, buf) },
		buf, want}
}

func alltoallv(s scene, _ int) collective {
	src, srcCounts := s.joined(func(to int) []byte { return s.payload(medium, s.Rank(), to, 0) })
	want, dstCounts := s.joined(func(from int) []byte { return s.payload(medium, from, s.Rank(), 0) })
	dst := make([]byte, len(want))
	return collective{"Alltoallv",
		func() error { return manyrail.Alltoallv(s.Comm, dst, dstCounts, nil, src, srcCounts, nil) },
		func() manyrail.Request { return manyrail.Ialltoallv(s.Comm, dst, dstCounts, nil, src, srcCounts, nil) },
		dst, want}
}
