package spmd

import (
	"reflect"

	"github.com/manyrail/manyrail"
	"github.com/manyrail/manyrail/internal/outcome"
)

// Once returns a function like f that only rank 0 runs, and whose results all ranks get. Those may
// be integers, booleans, strings, errors, an [io/fs.FileInfo], an [io/fs.DirEntry], and slices of them.
func Once[F any](f F) F {
	function := reflect.ValueOf(f)
	call := function.Call
	if function.Type().IsVariadic() {
		call = function.CallSlice
	}
	return reflect.MakeFunc(function.Type(), func(arguments []reflect.Value) []reflect.Value {
		var results []reflect.Value
		for result := range function.Type().Outs() {
			results = append(results, reflect.New(result).Elem())
		}
		broadcast(results, func() []reflect.Value { return call(arguments) })
		return results
	}).Interface().(F)
}

// share returns, on all ranks, what f returns on rank 0.
func share[T any](f func() T) (result T) {
	broadcast([]reflect.Value{reflect.ValueOf(&result).Elem()}, func() []reflect.Value {
		return []reflect.Value{reflect.ValueOf(f())}
	})
	return result
}

// broadcast has rank 0 decode its own message too, so that even capacities are the same everywhere.
func broadcast(results []reflect.Value, produce func() []reflect.Value) {
	var message []byte
	if world.Rank() == 0 {
		message = outcome.Encode(produce())
	}
	message, err := manyrail.BcastNew(world, message, 0)
	check(err)
	check(outcome.Decode(message, results))
}
