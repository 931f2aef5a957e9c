package traffic

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/manyrail/manyrail/internal/topology/shorthand"
)

var shuffleSuffix = regexp.MustCompile(`(?i)[,:] *shuffled?(?:[=:](.*))?$`)

const mostAxes = 18

type pattern struct {
	shorthand.Form
	// count returns the ranks and a bound on the pairs, as floats so that absurd sizes do not overflow.
	count func(sizes []int) (ranks, pairs float64, err error)
	// pairs may name a pair twice, or a rank with itself.
	pairs func(sizes []int, join func(a, b int))
}

var patterns = []pattern{
	grid(gridForm("stencil", "each rank with its neighbours in a periodic grid", "8x8x8", "halo", "torus"), true),
	grid(gridForm("openstencil", "a stencil that does not wrap round", "16x16", "stencilopen", "mesh", "grid"), false),
	{gridForm("boxstencil", "a periodic stencil with the diagonal neighbours too", "8x8x8"), countBox, joinBox},
	grid(sizeForm("ring", "N", "N ranks in a circle", "64", "cycle"), true),
	grid(sizeForm("chain", "N", "N ranks in a row", "64", "path", "line", "pipeline"), false),
	{
		sizeForm("butterfly", "N", "N ranks, a power of two, each with those that differ in one bit", "64", "recursivedoubling"),
		func(s []int) (ranks, pairs float64, err error) {
			if bits.OnesCount(uint(s[0])) != 1 {
				return 0, 0, errors.New("the ranks of a butterfly are a power of two, as in butterfly:64")
			}
			return countCube(bits.TrailingZeros(uint(s[0])))
		},
		func(s []int, join func(a, b int)) { joinCube(bits.TrailingZeros(uint(s[0])), join) },
	},
	{
		sizeForm("hypercube", "D", "the butterfly of 2^D ranks", "6", "cube"),
		func(s []int) (ranks, pairs float64, err error) { return countCube(s[0]) },
		func(s []int, join func(a, b int)) { joinCube(s[0], join) },
	},
	{sizeForm("alltoall", "N", "N ranks, each with all", "64", "all2all", "complete", "uniform"), countLines, joinLines},
	{gridForm("pencil", "all to all along each line of a grid, as in an FFT", "8x8", "fft"), countLines, joinLines},
	{
		shorthand.Form{Name: "transpose", Sizes: "N or transpose:AxB", Example: "transpose:8x8", Fewest: 1, Most: 2,
			Meaning: "each rank of a square or a grid with its mirror image"},
		func(s []int) (ranks, pairs float64, err error) {
			if a, b := transposeSides(s); len(s) == 1 && a*b != s[0] {
				return 0, 0, errors.New("write a square number of ranks or two sides, as in transpose:64 or transpose:4x8")
			}
			return shorthand.Product(s), shorthand.Product(s), nil
		},
		func(s []int, join func(a, b int)) {
			a, b := transposeSides(s)
			for rank := range a * b {
				join(rank, rank/a+rank%a*b)
			}
		},
	},
	rooted(sizeForm("tree", "N", "N ranks in a binomial tree, as in a broadcast", "64", "binomial", "bcast", "broadcast", "reduce"),
		func(rank int) int { return rank & (rank - 1) }),
	rooted(sizeForm("star", "N", "N ranks, each with rank 0", "64", "gather", "scatter"), func(int) int { return 0 }),
}

// Forms lists the patterns.
func Forms() (forms []shorthand.Form) {
	for _, p := range patterns {
		forms = append(forms, p.Form)
	}
	return forms
}

// Pattern returns traffic such as stencil:8x8x8 or ring:64,shuffle=7, with one byte in each direction of each pair.
// The error is shorthand.ErrUnknown if the text does not begin with a pattern.
func Pattern(text string) (*Matrix, error) {
	text = strings.TrimSpace(text)
	index, sizes, err := shorthand.Parse(shuffleSuffix.ReplaceAllLiteralString(text, ""), Forms())
	if err != nil {
		return nil, err
	}
	ranks, pairs, err := patterns[index].count(sizes)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", text, err)
	case ranks > MostRanks:
		return nil, fmt.Errorf("%s has %.6g ranks, and the limit is %d", text, ranks, MostRanks)
	case 2*pairs > MostFlows:
		return nil, fmt.Errorf("%s has %.6g pairs of a sender and a receiver, and the limit is %d", text, 2*pairs, MostFlows)
	}
	number, err := numbering(text, int(ranks))
	if err != nil {
		return nil, err
	}
	// Sorting each rank's peers is several times as fast as sorting all flows.
	peers := make([][]int32, int(ranks))
	patterns[index].pairs(sizes, func(a, b int) {
		if from, to := number[a], number[b]; from != to {
			peers[from], peers[to] = append(peers[from], to), append(peers[to], from)
		}
	})
	flows := make([]Flow, 0, 2*int(pairs))
	for from := range peers {
		slices.Sort(peers[from])
		for _, to := range slices.Compact(peers[from]) {
			flows = append(flows, Flow{int32(from), to, 1})
		}
	}
	return &Matrix{Name: text, Ranks: int(ranks), Flows: flows}, nil
}

// numbering returns the rank at each place of the pattern.
func numbering(text string, ranks int) ([]int32, error) {
	number := make([]int32, ranks)
	for i := range number {
		number[i] = int32(i)
	}
	suffix := shuffleSuffix.FindStringSubmatch(text)
	if suffix == nil {
		return number, nil
	}
	seed := uint64(1)
	if suffix[1] != "" {
		var err error
		if seed, err = strconv.ParseUint(suffix[1], 10, 64); err != nil {
			return nil, fmt.Errorf("%.60q: the seed must be a whole number, as in ring:64,shuffle=7", text)
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(ranks, func(i, j int) { number[i], number[j] = number[j], number[i] })
	return number, nil
}

func sizeForm(name, size, meaning, example string, others ...string) shorthand.Form {
	return shorthand.Form{Name: name, Others: others, Sizes: size, Meaning: meaning, Example: name + ":" + example, Fewest: 1, Most: 1}
}

func gridForm(name, meaning, example string, others ...string) shorthand.Form {
	form := sizeForm(name, "AxBx...", meaning, example, others...)
	form.Most = mostAxes
	return form
}

func grid(form shorthand.Form, wraps bool) pattern {
	return pattern{
		form,
		func(sides []int) (ranks, pairs float64, err error) {
			return shorthand.Product(sides), shorthand.Product(sides) * float64(len(sides)), nil
		},
		func(sides []int, join func(a, b int)) { shorthand.Grid(sides, wraps, join) },
	}
}

func rooted(form shorthand.Form, parent func(rank int) int) pattern {
	return pattern{
		form,
		func(s []int) (ranks, pairs float64, err error) { return float64(s[0]), float64(s[0]), nil },
		func(s []int, join func(a, b int)) {
			for rank := 1; rank < s[0]; rank++ {
				join(parent(rank), rank)
			}
		},
	}
}

func countCube(axes int) (ranks, pairs float64, err error) {
	return math.Ldexp(1, axes), math.Ldexp(float64(axes), axes-1), nil
}

func joinCube(axes int, join func(a, b int)) {
	shorthand.Grid(slices.Repeat([]int{2}, axes), false, join)
}

func countLines(sides []int) (ranks, pairs float64, err error) {
	ranks = shorthand.Product(sides)
	for _, side := range sides {
		pairs += ranks * float64(side-1) / 2
	}
	return ranks, pairs, nil
}

func joinLines(sides []int, join func(a, b int)) {
	ranks, stride := int(shorthand.Product(sides)), 1
	for _, side := range sides {
		for rank := range ranks {
			for back := range rank / stride % side {
				join(rank, rank-(back+1)*stride)
			}
		}
		stride *= side
	}
}

func countBox(sides []int) (ranks, pairs float64, err error) {
	box := 1.0
	for _, side := range sides {
		box *= float64(min(side, 3))
	}
	return shorthand.Product(sides), shorthand.Product(sides) * (box - 1) / 2, nil
}

func joinBox(sides []int, join func(a, b int)) {
	var box []int
	for rank := range int(shorthand.Product(sides)) {
		box = append(box[:0], rank)
		stride := 1
		for _, side := range sides {
			at := rank / stride % side
			for _, other := range box { // those of the earlier axes, since range takes the length once
				for _, step := range []int{1, side - 1}[:min(side-1, 2)] {
					box = append(box, other+((at+step)%side-at)*stride)
				}
			}
			stride *= side
		}
		for _, other := range box {
			if other < rank {
				join(rank, other)
			}
		}
	}
}

func transposeSides(sizes []int) (a, b int) {
	if len(sizes) == 2 {
		return sizes[0], sizes[1]
	}
	side := int(math.Sqrt(float64(sizes[0])))
	return side, side
}
