package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Sums and products wrap, so the signed kernels serve unsigned types too.
func integerKernels() []kernel {
	return []kernel{
		direct("sumInt8", build.VPADDB),
		direct("sumInt16", build.VPADDW),
		direct("sumInt32", build.VPADDD),
		direct("sumInt64", build.VPADDQ),

		{"prodInt8", prodInt8},
		direct("prodInt16", build.VPMULLW),
		direct("prodInt32", build.VPMULLD),
		{"prodInt64", prodInt64},

		direct("minInt8", build.VPMINSB),
		direct("minInt16", build.VPMINSW),
		direct("minInt32", build.VPMINSD),
		{"minInt64", func() combiner { return lesser(greaterInt64) }},
		direct("minUint8", build.VPMINUB),
		direct("minUint16", build.VPMINUW),
		direct("minUint32", build.VPMINUD),
		{"minUint64", func() combiner { return lesser(greaterUint64()) }},

		direct("maxInt8", build.VPMAXSB),
		direct("maxInt16", build.VPMAXSW),
		direct("maxInt32", build.VPMAXSD),
		{"maxInt64", func() combiner { return greater(greaterInt64) }},
		direct("maxUint8", build.VPMAXUB),
		direct("maxUint16", build.VPMAXUW),
		direct("maxUint32", build.VPMAXUD),
		{"maxUint64", func() combiner { return greater(greaterUint64()) }},

		bitwise("bitAnd", build.VPAND),
		bitwise("bitOr", build.VPOR),
		bitwise("bitXor", build.VPXOR),
	}
}

func bitwise(name string, op func(y, x, result operand.Op)) kernel {
	return direct(name, func(operands ...operand.Op) { op(operands[0], operands[1], operands[2]) })
}

// prodInt8 multiplies the even and the odd bytes apart, as 16-bit words.
func prodInt8() combiner {
	evenBytes := broadcast(0x00ff00ff00ff00ff)
	return func(x, y reg.VecVirtual) {
		even := build.YMM()
		build.VPMULLW(y, x, even)
		build.VPAND(evenBytes, even, even)
		build.VPSRLW(operand.U8(8), x, x)
		build.VPANDN(y, evenBytes, y)
		build.VPMULLW(y, x, x)
		build.VPOR(even, x, x)
	}
}

// prodInt64 is long multiplication in 32-bit digits.
func prodInt64() combiner {
	return func(x, y reg.VecVirtual) {
		highX, highY := build.YMM(), build.YMM()
		build.VPSRLQ(operand.U8(32), x, highX)
		build.VPSRLQ(operand.U8(32), y, highY)
		build.VPMULUDQ(y, highX, highX)
		build.VPMULUDQ(x, highY, highY)
		build.VPADDQ(highY, highX, highX)
		build.VPSLLQ(operand.U8(32), highX, highX)
		build.VPMULUDQ(y, x, x)
		build.VPADDQ(highX, x, x)
	}
}

// comparer returns a mask of the 64-bit lanes where x > y.
type comparer func(x, y reg.VecVirtual) reg.VecVirtual

func greaterInt64(x, y reg.VecVirtual) reg.VecVirtual {
	mask := build.YMM()
	build.VPCMPGTQ(y, x, mask)
	return mask
}

// greaterUint64 flips the top bits, as AVX2 compares only signed numbers.
func greaterUint64() comparer {
	topBit := broadcast(1 << 63)
	return func(x, y reg.VecVirtual) reg.VecVirtual {
		signedX, signedY := build.YMM(), build.YMM()
		build.VPXOR(topBit, x, signedX)
		build.VPXOR(topBit, y, signedY)
		return greaterInt64(signedX, signedY)
	}
}

func lesser(exceeds comparer) combiner {
	return func(x, y reg.VecVirtual) { build.VBLENDVPD(exceeds(x, y), y, x, x) }
}

func greater(exceeds comparer) combiner {
	return func(x, y reg.VecVirtual) { build.VBLENDVPD(exceeds(y, x), y, x, x) }
}
