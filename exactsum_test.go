package manyrail_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() { everywhere["exact-sum"] = exactSums }

type metres float32

func exactSums(c *manyrail.Comm) error {
	return errors.Join(exactSumOf[float64](c, 900), exactSumOf[metres](c, 100))
}

// exactSumOf hides a small sum among large terms that cancel. Rank 0 of several has none.
func exactSumOf[T ~float32 | ~float64](c *manyrail.Comm, maxExponent int) error {
	random := rand.New(rand.NewPCG(1, 1))
	terms := []T{0.25, 3}
	for range 3000 {
		x := T(math.Ldexp(random.Float64(), random.IntN(maxExponent)))
		terms = append(terms, x, -x)
	}
	random.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
	cut := func(rank int) int { return len(terms) * rank * (rank - 1) / (c.Size() * (c.Size() - 1)) }
	if c.Size() > 1 {
		terms = terms[cut(c.Rank()):cut(c.Rank()+1)]
	}
	blocking, err := manyrail.ExactSum(c, terms)
	var first, second T
	request := manyrail.IexactSum(c, &first, terms)
	clear(terms)
	err = errors.Join(err, manyrail.WaitAll(request, manyrail.IexactSum(c, &second, []T{1})))
	return errors.Join(err,
		equalSlices("sums", []T{blocking, first, second}, []T{3.25, 3.25, T(c.Size())}),
		mentions(manyrail.WaitAll(manyrail.IexactSum(c, nil, terms)), "IexactSum", "nil"))
}

func TestExactSumOnAnyNumberOfRanks(t *testing.T) {
	for _, ranks := range []int{1, 2, 5, 8} {
		if err := manyrail.Local(ranks, exactSums); err != nil {
			t.Errorf("%d ranks: %v", ranks, err)
		}
	}
}

func TestExactSumDoesNotAllocate(t *testing.T) {
	if underRaceDetector {
		t.Skip("the race detector empties pools")
	}
	err := manyrail.Local(1, func(c *manyrail.Comm) (err error) {
		terms := make([]float64, 5000)
		allocations := testing.AllocsPerRun(20, func() { _, err = manyrail.ExactSum(c, terms) })
		return errors.Join(err, equal("allocations", allocations, 0))
	})
	if err != nil {
		t.Error(err)
	}
}
