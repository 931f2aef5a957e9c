package collective

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail/internal/schedule"
	"pgregory.net/rapid"
)

func forEachAlgorithm(t *testing.T, test func(*testing.T, Kind, *algorithm)) {
	for kind, candidates := range algorithms {
		for _, a := range candidates {
			t.Run(Kind(kind).String()+"/"+a.name, func(t *testing.T) { test(t, Kind(kind), a) })
		}
	}
}

// verify checks a call as given, and again with InPlace and OnArrival drawn for
// each rank, which must change neither a message nor a bit of the result.
func verify(plan func(*schedule.Schedule, Call), call Call, random *rand.Rand) error {
	uniform := newJob(plan, call, nil)
	mixed := newJob(plan, call, func(c *Call) {
		c.InPlace, c.OnArrival = random.IntN(2) == 0, random.IntN(2) == 0
	})
	want, err := uniform.check(random)
	if err != nil {
		return fmt.Errorf("%+v: %w", call, err)
	}
	got, err := mixed.check(random)
	if err != nil {
		return fmt.Errorf("%+v, mixed: %w", call, err)
	}
	for rank := range call.Size {
		if !slices.Equal(got[rank], want[rank]) {
			return fmt.Errorf("%+v: the order of combining changed", mixed.calls[rank])
		}
		if !slices.Equal(messages(mixed.schedules[rank]), messages(uniform.schedules[rank])) {
			return fmt.Errorf("%+v: the messages changed", mixed.calls[rank])
		}
		if err := checkThrift(mixed.schedules[rank]); err != nil {
			return fmt.Errorf("%+v: %w", mixed.calls[rank], err)
		}
	}
	return nil
}

type message struct{ to, bytes int }

func messages(s schedule.Schedule) []message {
	var sent []message
	for _, step := range s.Steps {
		if step.Kind == schedule.Send {
			sent = append(sent, message{step.Peer, step.A.Length})
		}
	}
	return sent
}

// checkThrift finds steps that do nothing.
func checkThrift(s schedule.Schedule) error {
	inFlight := false
	for i, step := range s.Steps {
		var needless bool
		switch step.Kind {
		case schedule.Fence:
			needless, inFlight = !inFlight || i == len(s.Steps)-1, false
		case schedule.Copy:
			needless = step.Out.Length == 0 || step.Out == step.A
		case schedule.Reduce:
			needless = step.Out.Length == 0
		default:
			inFlight = true
		}
		if needless {
			return fmt.Errorf("step %d %+v is needless", i, step)
		}
	}
	return nil
}

func sharesOneVector(kind Kind) bool { return kind == Bcast || kind == Reduce || kind == Allreduce }

func TestEveryRankCount(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		random := rand.New(rand.NewPCG(1, 1))
		try := func(size, root, count int) {
			call := Call{
				Kind: kind, Size: size, Root: root, Count: count, ElemBytes: 12, Commutes: a.reorders,
				InPlace: random.IntN(2) == 0, OnArrival: random.IntN(2) == 0,
			}
			if err := verify(a.plan, call, random); err != nil {
				t.Fatal(err)
			}
		}
		for size := 1; size <= 40; size++ {
			counts := []int{0, 3}
			if sharesOneVector(kind) {
				counts = []int{0, (size + 1) / 2, 2*size + 3}
			}
			for _, count := range counts {
				try(size, random.IntN(size), count)
			}
			for root := 0; root < size && size <= 13 && (kind == Bcast || kind == Reduce); root++ {
				try(size, root, size+2)
			}
		}
		for _, size := range []int{64, 97, 130} {
			count := 1
			if sharesOneVector(kind) {
				count = size + 7
			}
			try(size, random.IntN(size), count)
		}
	})
}

func TestThousandsOfRanks(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, kind := range []Kind{Barrier, Bcast, Reduce, Allreduce} {
		for _, size := range []int{1000, 4096} {
			call := Call{Kind: kind, Size: size, Root: size / 3, Count: 2, ElemBytes: 8, OnArrival: true}
			if _, err := newJob(Plan, call, nil).check(random); err != nil {
				t.Errorf("%+v: %v", call, err)
			}
		}
	}
}

// Huge elements reach the long-message paths with little data to simulate.
func TestRandomCalls(t *testing.T) {
	for kind := range Kind(len(algorithms)) {
		t.Run(kind.String(), rapid.MakeCheck(func(t *rapid.T) {
			call := Call{
				Kind:      kind,
				Size:      rapid.IntRange(1, 24).Draw(t, "size"),
				Count:     rapid.IntRange(0, 40).Draw(t, "count"),
				ElemBytes: rapid.SampledFrom([]int{1, 8, 24, 4096, 100_000, 1 << 20}).Draw(t, "elemBytes"),
				Commutes:  rapid.Bool().Draw(t, "commutes"),
				InPlace:   rapid.Bool().Draw(t, "inPlace"),
				OnArrival: rapid.Bool().Draw(t, "onArrival"),
			}
			call.Root = rapid.IntRange(0, call.Size-1).Draw(t, "root")
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			if err := verify(Plan, call, random); err != nil {
				t.Fatal(err)
			}
		}))
	}
}

// Ranks that disagree on Count are found out by the messages that they exchange.
func TestEmptyCallsKeepTheirMessages(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, kind Kind, a *algorithm) {
		empty := newJob(a.plan, Call{Kind: kind, Size: 7, Root: 2, ElemBytes: 8}, nil)
		full := newJob(a.plan, Call{Kind: kind, Size: 7, Root: 2, ElemBytes: 8, Count: 50}, nil)
		for rank := range empty.schedules {
			got, want := messages(empty.schedules[rank]), messages(full.schedules[rank])
			if !slices.EqualFunc(got, want, func(x, y message) bool { return x.to == y.to }) {
				t.Errorf("rank %d sends %v when empty, and %v when not", rank, got, want)
			}
		}
	})
}
