package manyrail_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/manyrail/manyrail"
)

func init() {
	everywhere["views"] = func(c *manyrail.Comm) error {
		return errors.Join(
			viewsAroundRing(c, func(i int) float64 { return float64(i) }),
			viewsAroundRing(c, func(i int) [3]int32 { return [3]int32{int32(i), int32(-i), int32(3 * i)} }),
			viewsAroundRing(c, func(i int) [3]int64 { return [3]int64{int64(i), int64(-i), int64(3 * i)} }))
	}
	everywhere["faces"] = facesOfACube
	special["reused-views"] = reusedViews
}

// viewForm makes a view, and says which elements it should have.
type viewForm[T any] struct {
	of      func(buf []T) manyrail.View[T]
	indices []int
}

// viewForms returns ways to pick count elements, a multiple of 6, out of 3×count.
func viewForms[T any](count int) []viewForm[T] {
	shuffled := rand.New(rand.NewPCG(1, 1)).Perm(3 * count)[:count]
	return []viewForm[T]{
		{func(buf []T) manyrail.View[T] { return manyrail.Strided(buf, count, 1, 1) }, fill(count, func(i int) int { return i })},
		{func(buf []T) manyrail.View[T] { return manyrail.Strided(buf, count/2, 2, 5) }, fill(count, func(i int) int { return i/2*5 + i%2 })},
		{func(buf []T) manyrail.View[T] { return manyrail.Indexed(buf, shuffled) }, shuffled},
		{func(buf []T) manyrail.View[T] {
			return manyrail.Subarray(buf, []int{count / 6, 3, 6}, []int{0, 1, 2}, []int{count / 6, 2, 3})
		}, fill(count, func(i int) int { return i/6*18 + (i/3%2+1)*6 + i%3 + 2 })},
	}
}

// viewsAroundRing sends each form into the next, at lengths on both sides of
// every eager limit, into views that fit, are too long and are too short.
func viewsAroundRing[T comparable](c *manyrail.Comm, element func(i int) T) error {
	left, right := (c.Rank()+c.Size()-1)%c.Size(), (c.Rank()+1)%c.Size()
	for _, lengths := range [][2]int{{0, 0}, {6, 6}, {300, 300}, {300, 306}, {306, 300}, {30_006, 30_006}, {9006, 12_000}, {12_000, 9006}} {
		sent, room := lengths[0], lengths[1]
		src := fill(3*sent, func(i int) T { return element(i*c.Size() + c.Rank() + 1) })
		outs, ins := viewForms[T](sent), viewForms[T](room)
		for i, out := range outs {
			in := ins[(i+1)%len(ins)]
			got, want := make([]T, 3*room), make([]T, 3*room)
			for j := range min(sent, room) {
				want[in.indices[j]] = element(out.indices[j]*c.Size() + left + 1)
			}
			status, err := exchangeViews(c, (i+c.Rank())%3, out.of(src), right, in.of(got), left)
			if sent > room {
				err = equal(fmt.Sprintf("truncation, with error %v,", err), errors.Is(err, manyrail.ErrTruncated), true)
			}
			err = errors.Join(err,
				equal("the status", status, manyrail.Status{Source: left, Tag: 5, Count: min(sent, room)}),
				equal("Len", in.of(got).Len(), room), equalSlices("buf", got, want))
			if err != nil {
				return fmt.Errorf("form %d, %d elements into %d of %T: %w", i, sent, room, got, err)
			}
		}
	}
	return nil
}

func exchangeViews[T any](c *manyrail.Comm, manner int, out manyrail.View[T], to int, in manyrail.View[T], from int) (manyrail.Status, error) {
	switch manner {
	case 0:
		send := manyrail.IsendView(c, out, to, 5)
		status, err := manyrail.RecvView(c, in, from, 5)
		return status, errors.Join(err, manyrail.WaitAll(send))
	case 1:
		receive := manyrail.IrecvView(c, in, from, 5)
		sendErr := manyrail.SendView(c, out, to, 5)
		status, err := receive.Wait()
		return status, errors.Join(err, sendErr)
	}
	return manyrail.SendrecvView(c, out, to, 5, in, from, manyrail.AnyTag)
}

// facesOfACube exchanges faces of one slice, with a neighbour and with oneself.
func facesOfACube(c *manyrail.Comm) error {
	const rows, columns, depth = 150, 130, 4
	cube := fill(rows*columns*depth, func(i int) int32 { return int32(i*c.Size() + c.Rank()) })
	face := func(z int) manyrail.View[int32] {
		return manyrail.Subarray(cube, []int{rows, columns, depth}, []int{0, 0, z}, []int{rows, columns, 1})
	}
	left, right := (c.Rank()+c.Size()-1)%c.Size(), (c.Rank()+1)%c.Size()
	want := slices.Clone(cube)
	for i := 0; i < len(want); i += depth {
		want[i], want[i+3] = int32((i+2)*c.Size()+left), want[i+1]
	}
	_, ringErr := manyrail.SendrecvView(c, face(2), right, 0, face(0), left, 0)
	_, selfErr := manyrail.SendrecvView(c, face(1), c.Rank(), 0, face(3), c.Rank(), 0)
	return errors.Join(ringErr, selfErr, equalSlices("cube", cube, want))
}

func TestBadViewsMoveNothing(t *testing.T) {
	err := manyrail.Local(1, func(c *manyrail.Comm) error {
		failure := func(_ manyrail.Status, err error) error { return err }
		buf := make([]int, 8)
		even, odd, beyond := manyrail.Strided(buf, 4, 1, 2), manyrail.Strided(buf[1:], 4, 1, 2), manyrail.Strided(buf, 5, 1, 2)
		return errors.Join(
			manyrail.Send(c, []int{1, 2, 3, 4}, 0, 0),
			equal("a bad view's Len", beyond.Len(), 0),
			mentions(manyrail.SendView(c, beyond, 0, 0), "SendView", "beyond"),
			mentions(manyrail.WaitAll(manyrail.IsendView(c, manyrail.Indexed(buf, []int{8}), 0, 0)), "IsendView", "indices[0]"),
			mentions(failure(manyrail.RecvView(c, manyrail.Indexed(buf, []int{3, 1, 3}), 0, 0)), "RecvView", "index 3"),
			mentions(manyrail.WaitAll(manyrail.IrecvView(c, manyrail.Strided(buf, 2, 2, 1), 0, 0)), "IrecvView", "overlap"),
			mentions(manyrail.SendView(c, manyrail.Strided([]string{"a"}, 1, 1, 1), 0, 0), "pointer"),
			mentions(failure(manyrail.SendrecvView(c, even, 0, 1, manyrail.Indexed(buf, []int{1, 6}), 0, 0)), "SendrecvView", "overlap"),
			mentions(failure(manyrail.SendrecvView(c, even, 1, 1, odd, 0, 0)), "SendrecvView", "destination"),
			mentions(failure(manyrail.SendrecvView(c, even, 0, 1, odd, 0, -1)), "SendrecvView", "tag"),
			failure(manyrail.SendrecvView(c, even, manyrail.NoRank, 0, even, manyrail.NoRank, 0)),
			failure(manyrail.SendrecvView(c, manyrail.View[int]{}, 0, 2, odd, 0, 2)),
			equalSlices("buf", buf, make([]int, 8)),
			failure(manyrail.RecvView(c, odd, 0, 0)),
			equalSlices("buf", buf, []int{0, 1, 0, 2, 0, 3, 0, 4}))
	})
	if err != nil {
		t.Error(err)
	}
}

func TestViewsAreReusedWithoutAllocating(t *testing.T) {
	start(t, localJob(t, "reused-views", 2))().mustSucceed(t)
}

func reusedViews(c *manyrail.Comm) (err error) {
	buf, other := make([]int, 200), 1-c.Rank()
	even, odd := manyrail.Strided(buf, 100, 1, 2), manyrail.Strided(buf[1:], 100, 1, 2)
	allocations := testing.AllocsPerRun(500, func() { _, err = manyrail.SendrecvView(c, even, other, 0, odd, other, 0) })
	return errors.Join(err, equal("allocations", allocations, 0))
}
