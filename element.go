package manyrail

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"
)

func sizeOf[T any]() int {
	var element T
	return int(unsafe.Sizeof(element))
}

// bytesOf returns the memory of buf, or an error if T cannot be sent as bytes.
func bytesOf[T any](buf []T) ([]byte, error) {
	if err := checkType[T](); err != nil {
		return nil, err
	}
	return memoryOf(buf), nil
}

// isSurelyPlain spares the commonest types the call of checkType. A type that holds a pointer is aligned like one.
func isSurelyPlain[T any]() bool {
	var element *T
	_, isFloat := any(element).(*float64)
	_, isInt := any(element).(*int)
	return unsafe.Alignof(*element) < unsafe.Alignof(element) || isFloat || isInt
}

func checkType[T any]() error {
	if t := reflect.TypeFor[T](); !isScalar(t.Kind()) {
		return checkElement(t)
	}
	return nil
}

func memoryOf[T any](buf []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(buf))), len(buf)*sizeOf[T]())
}

func elementsOf[T any](memory []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/max(sizeOf[T](), 1))
}

func isScalar(kind reflect.Kind) bool { return reflect.Bool <= kind && kind <= reflect.Complex128 }

// plainTypes is the set of types that checkElement has passed.
var plainTypes sync.Map

func checkElement(t reflect.Type) error {
	if _, known := plainTypes.Load(t); known {
		return nil
	}
	switch path, culprit := findPointer(t); {
	case culprit == nil:
		plainTypes.Store(t, nil)
		return nil
	case path == "":
		return fmt.Errorf("the element type %v holds a pointer, %s", t, pointerAdvice)
	default:
		return fmt.Errorf("the element type %v holds a pointer, in %s (%v), %s", t, path, culprit, pointerAdvice)
	}
}

const pointerAdvice = "which means nothing on another rank; send numbers, or arrays and structs of them, or use SendValue"

// findPointer returns the first part of a type that is or holds a pointer, or nil.
func findPointer(t reflect.Type) (path string, culprit reflect.Type) {
	switch {
	case isScalar(t.Kind()) || t.Size() == 0:
		return "", nil
	case t.Kind() == reflect.Array:
		path, culprit = findPointer(t.Elem())
		return "[i]" + path, culprit
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if path, culprit = findPointer(field.Type); culprit != nil {
				return "." + field.Name + path, culprit
			}
		}
		return "", nil
	}
	return "", t
}
