// Package value turns any Go value into bytes and back, between processes of
// one architecture.
//
// A message is the name and fingerprint of its type, the value, and a checksum.
// Both ends walk the value in the same order. They recurse into structs and
// arrays, whose depth the type bounds, and put whatever lies behind a pointer,
// slice, map or interface on a stack of tasks, so depth in the data costs no
// goroutine stack.
package value

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
)

const (
	// magic tells a message from other bytes, and changes with the format.
	magic         = "\xffval1"
	checksumBytes = 4
)

// A pointer, slice or map starts with one of these.
const (
	nilReference = iota
	newReference
	firstBackReference // plus the number of an earlier newReference
)

var (
	errForeign = errors.New("it is not an encoded value")
	errDamaged = errors.New("it is damaged or cut short")
)

// Encode returns the message for a value.
func Encode[T any](value T) ([]byte, error) {
	v := reflect.ValueOf(&value).Elem()
	message, err := encode(v, nil)
	if err != nil {
		// Paths are costly, so only a second attempt keeps track of them.
		message, err = encode(v, &path{step: "value"})
	}
	return message, err
}

// Decode returns the value in a message from Encode[T], or T's zero value and an error.
func Decode[T any](message []byte) (T, error) {
	var value T
	if err := decode(message, reflect.ValueOf(&value).Elem()); err != nil {
		return *new(T), err
	}
	return value, nil
}

func encode(v reflect.Value, at *path) ([]byte, error) {
	root := planOf(v.Type())
	e := encoder{root: root, out: append(make([]byte, 0, 256), magic...)}
	e.out = appendName(e.out, root)
	if err := e.walk(task{value: v, plan: root, at: at}); err != nil {
		return nil, err
	}
	return seal(e.out), nil
}

func decode(message []byte, v reflect.Value) error {
	body, err := unseal(message)
	if err != nil {
		return err
	}
	root := planOf(v.Type())
	d := decoder{root: root, reader: reader{rest: body}, unclaimedBytes: len(body)}
	switch name, fingerprint := d.name(); {
	case d.err != nil:
		return d.err
	case fingerprint == root.fingerprint():
		return d.walk(task{value: v, plan: root})
	case string(name) == root.typ.String():
		return fmt.Errorf("it holds a different type that is also called %s", name)
	default:
		return fmt.Errorf("it holds the type %s", name)
	}
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func seal(message []byte) []byte {
	return binary.LittleEndian.AppendUint32(message, crc32.Checksum(message, castagnoli))
}

// unseal returns what lies between the magic and the checksum.
func unseal(message []byte) ([]byte, error) {
	if len(message) < len(magic) || string(message[:len(magic)]) != magic {
		return nil, errForeign
	}
	end := len(message) - checksumBytes
	if end < len(magic) || crc32.Checksum(message[:end], castagnoli) != binary.LittleEndian.Uint32(message[end:]) {
		return nil, errDamaged
	}
	return message[len(magic):end], nil
}

// A task is a part of the value that is still to be written or read.
type task struct {
	value      reflect.Value // addressable, or a slice if isElements
	plan       *plan         // of the value, or of each element
	isElements bool
	at         *path
}

type tasks []task

func (s *tasks) push(t task) { *s = append(*s, t) }

func (s *tasks) pop() (t task, ok bool) {
	if ok = len(*s) > 0; ok {
		t, *s = (*s)[len(*s)-1], (*s)[:len(*s)-1]
	}
	return t, ok
}
