package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The sums serve complex types too.
func floatKernels() []kernel {
	return []kernel{
		direct("sumFloat32", build.VADDPS),
		direct("sumFloat64", build.VADDPD),
		direct("prodFloat32", build.VMULPS),
		direct("prodFloat64", build.VMULPD),
		{"minFloat32", func() combiner { return minFloat(build.VMINPS) }},
		{"minFloat64", func() combiner { return minFloat(build.VMINPD) }},
		{"maxFloat32", func() combiner { return maxFloat(build.VMINPS, 1<<63|1<<31) }},
		{"maxFloat64", func() combiner { return maxFloat(build.VMINPD, 1<<63) }},
		{"prodComplex64", func() combiner { return prodComplex64 }},
		{"prodComplex128", func() combiner { return prodComplex128 }},
	}
}

// minFloat is Go's min. The instruction yields its second source when the two
// are zeros or either is NaN, so it is applied with each in that place; OR then
// keeps a NaN a NaN, and prefers -0.
func minFloat(vmin instruction) combiner {
	return func(x, y reg.VecVirtual) {
		vmin(y, x, y)
		vmin(x, y, x)
		build.VPOR(y, x, x)
	}
}

// maxFloat is -min(-x, -y).
func maxFloat(vmin instruction, signBits uint64) combiner {
	signs := broadcast(signBits)
	return func(x, y reg.VecVirtual) {
		build.VPXOR(signs, x, x)
		build.VPXOR(signs, y, y)
		minFloat(vmin)(x, y)
		build.VPXOR(signs, x, x)
	}
}

// prodComplex128 rounds each product before it adds, as its twin does.
func prodComplex128(x, y reg.VecVirtual) {
	realY, swappedX := build.YMM(), build.YMM()
	build.VMOVDDUP(y, realY)
	build.VPERMILPD(operand.U8(0b1111), y, y)
	build.VPERMILPD(operand.U8(0b0101), x, swappedX)
	build.VMULPD(realY, x, x)
	build.VMULPD(y, swappedX, swappedX)
	build.VADDSUBPD(swappedX, x, x)
}

// prodComplex64 works in double precision, as its twin does.
func prodComplex64(x, y reg.VecVirtual) {
	highX, highY := build.YMM(), build.YMM()
	build.VEXTRACTF128(operand.U8(1), x, highX.AsX())
	build.VEXTRACTF128(operand.U8(1), y, highY.AsX())
	prodLowHalves(x, y)
	prodLowHalves(highX, highY)
	build.VINSERTF128(operand.U8(1), highX.AsX(), x, x)
}

func prodLowHalves(x, y reg.VecVirtual) {
	build.VCVTPS2PD(x.AsX(), x)
	build.VCVTPS2PD(y.AsX(), y)
	prodComplex128(x, y)
	build.VCVTPD2PSY(x, x.AsX())
}
