package signature

// Calls of package manyrail.

import (
	"cmp"
	"fmt"
	"go/types"
	"strings"

	"github.com/manyrail/manyrail/internal/reduce"
)

func (x *runner) callManyrail(f *function, call invocation) value {
	name := f.declared.Name()
	if receiver := f.declared.Signature().Recv(); receiver != nil {
		return x.callMethod(name, receiver.Type(), f.receiver, call)
	}
	switch name {
	case "Main":
		x.callBack(call, 0, world)
	case "Local":
		x.doubt(call.at, "the ranks of manyrail.Local are taken to be those of a job")
		x.callBack(call, 1, world)
	case "Init":
		return x.results(call, world)
	case "WaitAll", "WaitAllStatus", "WaitAny":
		x.emit(&Wait{x.site(call.at), name})
	case "Strided":
		return viewOf(x.sliceArgument(call, 0), multiply(call.number(1), call.number(2)))
	case "Indexed":
		return viewOf(x.sliceArgument(call, 0), x.sliceArgument(call, 1).length)
	case "Subarray":
		if box := x.numbers(call, 3); len(box) > 0 {
			return viewOf(x.sliceArgument(call, 0), multiply(one, box...))
		}
		return viewOf(x.sliceArgument(call, 0), data)
	case "AsFloat32":
		return &option{name, number(4)}
	default:
		if len(call.arguments) > 1 && strings.HasSuffix(call.signature.Params().At(0).Type().String(), ".Comm") {
			return x.each(call.at, call.arguments[0], func(c value) value { return x.communicate(name, x.commOf(call, c), call) })
		}
	}
	return x.results(call)
}

func viewOf(s slice, length *expr) slice {
	s.length = length
	return s
}

func (x *runner) callMethod(name string, t types.Type, receiver value, call invocation) value {
	if _, isComm := t.(*types.Pointer); isComm {
		return x.each(call.at, receiver, func(c value) value { return x.callComm(name, x.commOf(call, c), call) })
	}
	switch view, isView := receiver.(slice); {
	case name == "Len" && isView:
		return view.length
	case name == "Wait" || name == "WaitContext" || name == "Done":
		x.emit(&Wait{x.site(call.at), name})
		return x.unseen(call, name)
	case name == "Test":
		x.doubt(call.at, "a request that is tested is taken to be waited for here")
		x.emit(&Wait{x.site(call.at), name})
	}
	return x.results(call)
}

// transfer is a call that moves data.
type transfer struct {
	invocation
	comm *comm
	// operation is its name in lower case, without an I, and without its form, such as View or New.
	name, operation, form string
	blocks                bool
}

// argument returns the first of some parameters that the function has, by their names.
func (t transfer) argument(names ...string) (i int, found bool) {
	for _, name := range names {
		for i := range t.signature.Params().Len() {
			if t.signature.Params().At(i).Name() == name {
				return i, true
			}
		}
	}
	return 0, false
}

func (x *runner) buffer(t transfer, names ...string) slice {
	if i, found := t.argument(names...); found {
		return x.sliceArgument(t.invocation, i)
	}
	return nilSlice
}

func (x *runner) bytesOf(t transfer, s slice, count *expr) *expr {
	if s.array == nil {
		return zero
	}
	return scale(x.amount(t.at, count, "length", "the mean number of elements that this "+t.name+" is given"), float64(s.array.size))
}

func (x *runner) communicate(name string, c *comm, call invocation) value {
	t := transfer{invocation: call, comm: c, name: name, operation: name, blocks: name[0] != 'I'}
	for _, form := range []string{"Func", "New", "View", "With", "Value"} {
		if stem, ok := strings.CutSuffix(name, form); ok {
			t.operation, t.form = stem, form
		}
	}
	switch t.operation = strings.ToLower(strings.TrimPrefix(t.operation, "I")); t.operation {
	case "send", "ssend":
		x.message(t, true, x.buffer(t, "buf", "v"))
	case "recv":
		if t.form == "New" {
			arrived := x.newSlice(x.elemOf(call.signature.Results().At(0).Type()), x.amount(t.at, data, "received", "the mean number of elements that arrive here"))
			x.message(t, false, arrived)
			return x.results(call, arrived)
		}
		x.message(t, false, x.buffer(t, "buf", "v"))
		return x.status(t, x.buffer(t, "buf", "v"))
	case "sendrecv":
		t.blocks = false
		x.message(t, false, x.buffer(t, "recv"))
		x.message(t, true, x.buffer(t, "send"))
		x.emit(&Wait{x.site(t.at), name})
		return x.status(t, x.buffer(t, "recv"))
	case "probe":
		x.doubt(t.at, "the wait in %s is counted at the receive", name)
	default:
		return x.collective(t)
	}
	return x.unseen(call, name)
}

func (x *runner) message(t transfer, sends bool, buffer slice) {
	m := &Message{Site: x.site(t.at), Call: t.name, Sends: sends, Blocks: t.blocks, Bytes: x.bytesOf(t, buffer, buffer.length)}
	i, _ := t.argument("to")
	if !sends {
		i, _ = t.argument("from")
		x.receive(t, buffer)
	}
	x.tags[m] = t.number(i + 1)
	switch peer := t.number(i); {
	case peer.is(anySource):
	case peer.has(uncertain) || t.comm.lost:
		x.result.doubt(Doubt{Site: m.Site, What: "the peer of this " + t.name + " depends on data", IsOfPeer: true})
	case t.comm.first.is(0) && t.comm.stride.is(1):
		m.Peer = peer
	default:
		m.Peer = pick(less(peer, zero), number(noRank), t.comm.member(peer))
	}
	switch t.form {
	case "Value":
		held := t.signature.Results().At(0).Type()
		if sends {
			held = t.signature.Params().At(1).Type()
		}
		if m.Bytes = number(x.sizeOf(held)); !x.consistsOf(held, plain) {
			m.Bytes = x.amount(t.at, data, "value_bytes", "the mean size in bytes of the value in this "+t.name)
		}
	case "With":
		if codec, known := t.arguments[2].(*option); known && buffer.array != nil {
			m.Bytes = multiply(scale(amountOf(m.Bytes), 1/float64(buffer.array.size)), codec.count)
		} else {
			x.doubt(t.at, "the codec's work is left out, and it is taken to keep the message's size")
		}
	}
	x.emit(m)
}

// receive takes a few whole numbers for sizes, and all else for data.
func (x *runner) receive(t transfer, s slice) {
	if count, known := s.length.constant(); known && count <= shortArray && x.loops == 0 && s.array != nil {
		x.fill(s, func(i *expr) value {
			return x.inputsOf(t.invocation, s.array.elem, fmt.Sprint(i), "a number that arrives here")
		})
	} else if s.array != nil && x.follows(s, s.array.elem) {
		x.forget(s)
	}
}

// totalOf adds up counts, or else returns the length of the slice that they describe.
func (x *runner) totalOf(counts slice, c *comm, whole *expr) *expr {
	if counts.whole.is(0) || !x.follows(counts, counts.array.elem) {
		return whole
	}
	member := x.fresh("member", 0)
	if sum := sumOver(exprOf(x.element(counts, member)), member, c.size); !sum.has(uncertain) {
		return sum
	}
	return whole
}

func (x *runner) collective(t transfer) value {
	c, src, dst, counts := t.comm, x.buffer(t, "src", "buf", "terms"), x.buffer(t, "dst"), x.buffer(t, "srcCounts", "counts")
	step := &Collective{Site: x.site(t.at), Call: t.name, Test: t.operation, Blocks: t.blocks, Members: c.size, Stride: c.stride}
	root := zero
	if i, found := t.argument("root"); found {
		root = t.number(i)
	}
	onRoot := func(e *expr) *expr { return exprOf(c.on(root, e)) }
	if t.form == "New" {
		first := *step
		first.Test, first.Bytes, first.Preliminary = strings.TrimSuffix(t.operation, "v"), number(8), true
		x.emit(&first)
		dst = x.newSlice(x.elemOf(t.signature.Results().At(0).Type()), zero)
	}
	// block is the elements that Bytes stands for, and arrived those that a form with New returns.
	block, arrived := src.length, zero
	switch t.operation {
	case "bcast":
		block = onRoot(block)
		arrived = block
	case "scatter":
		src, block = dst, dst.length
	case "gatherv", "allgatherv":
		if block = x.meanIn(c, block); block.has(uncertain) && t.form != "New" {
			block = divide(onRoot(x.totalOf(counts, c, dst.length)), c.size)
		}
		block = x.amount(t.at, block, "length", "the mean number of elements that each rank gives to this "+t.name)
		if arrived = multiply(block, c.size); t.operation == "gatherv" {
			arrived = multiply(arrived, equal(c.rank, root))
		}
	case "scatterv":
		block = divide(onRoot(x.totalOf(counts, c, src.length)), c.size)
		if arrived = block; !counts.whole.is(0) && !exprOf(x.element(counts, c.rank)).has(uncertain) {
			arrived = exprOf(c.on(root, x.element(counts, anyIndex))).replace(anyIndex, c.rank)
		}
		src.array = cmp.Or(src.array, dst.array)
	case "alltoall", "alltoallv":
		block = divide(x.totalOf(counts, c, block), c.size)
		if arrived = multiply(block, c.size); t.form == "New" {
			x.doubt(t.at, "each rank is taken to get as much as it gives")
		}
	case "reducescatter":
		step.Test = "reduce_scatter"
	case "exactsum":
		x.sweep(t.at, block, Operations{Other: number(exactSumOperations)}, []slice{src}, nil)
		block = one
	}
	step.Bytes = x.bytesOf(t, src, block)
	x.emit(step)
	if t.form == "New" {
		dst.length = x.amount(t.at, arrived, "length", "the mean number of elements that this "+t.name+" is given")
		dst.whole = dst.length
		x.allocate(t.at, dst, dst.length)
	}
	x.deliver(t, dst, src, root)
	if t.form != "New" {
		return x.results(t.invocation)
	} else if t.signature.Results().Len() == 2 {
		return x.results(t.invocation, dst)
	}
	counts = x.newSlice(types.Typ[types.Int], c.size)
	x.fill(counts, func(i *expr) value { return merge(truth(t.operation == "alltoallv"), data, c.on(i, src.length)) })
	return x.results(t.invocation, dst, counts)
}

// exactSumOperations is about what it takes to add a term to the long accumulator.
const exactSumOperations = 8

// deliver follows the whole numbers that ranks tell each other, such as sizes.
func (x *runner) deliver(t transfer, dst, src slice, root *expr) {
	if t.operation == "bcast" && t.form == "" {
		dst = src
	}
	c := t.comm
	switch {
	case dst.array == nil || src.array == nil || !x.follows(src, src.array.elem) || exprOf(x.element(src, zero)).has(uncertain) && x.isBasic(src.array.elem, plain):
		x.receive(t, dst)
	case t.operation == "bcast":
		x.fill(dst, func(i *expr) value { return c.on(root, x.element(src, i)) })
	case (t.operation == "allgather" || t.operation == "gather") && src.length.is(1):
		own := x.element(src, zero)
		x.fill(dst, func(i *expr) value { return c.on(i, own) })
	case t.operation == "allreduce" && t.form == "" && t.number(3).is(float64(reduce.Sum)):
		x.fill(dst, func(i *expr) value { return multiply(x.meanIn(c, exprOf(x.element(src, i))), c.size) })
	default:
		x.receive(t, dst)
	}
}
