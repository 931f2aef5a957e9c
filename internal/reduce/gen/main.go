// Gen writes the AVX2 kernels of package reduce. It is a module of its own so
// that avo is no dependency of the programs that use them.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	vectorBytes = 32
	unroll      = 4
)

// combiner emits x = x op y for one vector. It may overwrite y.
type combiner func(x, y reg.VecVirtual)

// kernel's setup emits what precedes the loop, and returns the loop's body.
type kernel struct {
	name  string
	setup func() combiner
}

func main() {
	build.ConstraintExpr("!purego")
	for _, k := range append(integerKernels(), floatKernels()...) {
		k.emit()
	}
	build.Generate()
}

func (k kernel) emit() {
	build.TEXT(k.name+"AVX2", build.NOSPLIT, "func(dst, a, b *byte, bytes int)")
	build.Pragma("noescape")
	dst := build.Load(build.Param("dst"), build.GP64())
	a := build.Load(build.Param("a"), build.GP64())
	b := build.Load(build.Param("b"), build.GP64())
	left := build.Load(build.Param("bytes"), build.GP64())
	combine := k.setup()

	loop := func(label string, vectors int) {
		stride := operand.U32(vectors * vectorBytes)
		build.JMP(operand.LabelRef(label + "_test"))
		build.Label(label)
		for i := range vectors {
			x, y := build.YMM(), build.YMM()
			build.VMOVDQU(operand.Mem{Base: a, Disp: i * vectorBytes}, x)
			build.VMOVDQU(operand.Mem{Base: b, Disp: i * vectorBytes}, y)
			combine(x, y)
			build.VMOVDQU(x, operand.Mem{Base: dst, Disp: i * vectorBytes})
		}
		for _, pointer := range []reg.Register{dst, a, b} {
			build.ADDQ(stride, pointer)
		}
		build.SUBQ(stride, left)
		build.Label(label + "_test")
		build.CMPQ(left, stride)
		build.JGE(operand.LabelRef(label))
	}
	loop("unrolled", unroll)
	loop("single", 1)
	build.VZEROUPPER()
	build.RET()
}

// instruction takes its operands in Go's order: second source, first source, result.
type instruction func(...operand.Op)

// direct is a kernel that is one instruction.
func direct(name string, op instruction) kernel {
	return kernel{name, func() combiner {
		return func(x, y reg.VecVirtual) { op(y, x, x) }
	}}
}

// broadcast returns a vector with pattern in each 64-bit lane.
func broadcast(pattern uint64) reg.VecVirtual {
	scalar, vector := build.GP64(), build.YMM()
	build.MOVQ(operand.U64(pattern), scalar)
	build.VMOVQ(scalar, vector.AsX())
	build.VPBROADCASTQ(vector.AsX(), vector)
	return vector
}
