package manyrail

import (
	"fmt"
	"reflect"

	"github.com/manyrail/manyrail/internal/comm"
	"github.com/manyrail/manyrail/internal/reduce"
)

// Number is the element types that an [Op] can combine.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 | ~complex64 | ~complex128
}

// Op is a way to combine numbers, element by element. For other ways, see [AllreduceFunc].
type Op uint8

// The operations are Go's +, *, min and max: integers wrap around, and a NaN
// makes the result NaN. Min and Max of complex numbers are an error.
const (
	Sum  = Op(reduce.Sum)
	Prod = Op(reduce.Prod)
	Min  = Op(reduce.Min)
	Max  = Op(reduce.Max)
)

// The bitwise operations are Go's &, | and ^. They are an error for all but integers.
const (
	BitAnd = Op(reduce.BitAnd)
	BitOr  = Op(reduce.BitOr)
	BitXor = Op(reduce.BitXor)
)

// String returns the name of the constant.
func (op Op) String() string { return reduce.Op(op).String() }

func builtIn[T Number](op Op) (comm.Reduction, error) {
	t := reflect.TypeFor[T]()
	kind := t.Kind()
	kernel, ok := reduce.Lookup(reduce.Op(op), kind)
	if !ok {
		return comm.Reduction{}, fmt.Errorf("%v cannot combine %v; use Sum or Prod, Min or Max of real numbers, BitAnd, BitOr or BitXor of integers, or AllreduceFunc", op, t)
	}
	return comm.Reduction{Kernel: kernel, Name: comm.NameOf(reduce.Op(op), kind)}, nil
}

func elementwise[T any](combine func(a, b T) T) comm.Reduction {
	return comm.Reduction{Kernel: func(dst, a, b []byte) {
		out, left, right := elementsOf[T](dst), elementsOf[T](a), elementsOf[T](b)
		for i := range out {
			out[i] = combine(left[i], right[i])
		}
	}}
}
