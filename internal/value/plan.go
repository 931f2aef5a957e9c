package value

import (
	"fmt"
	"hash/fnv"
	"reflect"
	"sync"
)

// A plan is what the codec knows about a type.
type plan struct {
	typ       reflect.Type
	marshaler *marshaler
	isFlat    bool // copied as memory
	// leastBytes is the shortest encoding, without what references lead to.
	leastBytes int
	fields     []field
	// These are lazy because a type may refer to itself.
	key, elem   func() *plan
	fingerprint func() uint64
	within      func() map[uint64]reflect.Type // by fingerprint
}

type field struct {
	name string
	*plan
}

var plans sync.Map // reflect.Type to *plan

func planOf(t reflect.Type) *plan {
	p, ok := plans.Load(t)
	if !ok {
		p, _ = plans.LoadOrStore(t, newPlan(t))
	}
	return p.(*plan)
}

func newPlan(t reflect.Type) *plan {
	p := &plan{typ: t, marshaler: marshalerOf(t), leastBytes: 1}
	p.key = sync.OnceValue(func() *plan { return planOf(t.Key()) })
	p.elem = sync.OnceValue(func() *plan { return planOf(t.Elem()) })
	p.fingerprint = sync.OnceValue(p.hashStructure)
	p.within = sync.OnceValue(p.indexParts)
	switch kind := t.Kind(); {
	case p.marshaler != nil:
	case reflect.Bool <= kind && kind <= reflect.Complex128:
		p.isFlat = true
	case kind == reflect.Array:
		p.isFlat, p.leastBytes = p.elem().isFlat, t.Len()*p.elem().leastBytes
	case kind == reflect.Struct:
		p.isFlat, p.leastBytes = true, 0
		for f := range t.Fields() {
			part := planOf(f.Type)
			p.fields = append(p.fields, field{f.Name, part})
			p.isFlat = p.isFlat && part.isFlat
			p.leastBytes += part.leastBytes
		}
	}
	if p.isFlat || t.Size() == 0 {
		p.isFlat, p.leastBytes = true, int(t.Size())
	}
	return p
}

// parts returns p and the plans of all types that occur in it, in a fixed order.
func (p *plan) parts() (parts []*plan) {
	seen := map[*plan]bool{}
	var visit func(*plan)
	visit = func(p *plan) {
		if seen[p] {
			return
		}
		seen[p], parts = true, append(parts, p)
		switch p.typ.Kind() {
		case reflect.Map:
			visit(p.key())
			visit(p.elem())
		case reflect.Array, reflect.Pointer, reflect.Slice, reflect.Chan:
			visit(p.elem())
		case reflect.Struct:
			for _, f := range p.fields {
				visit(f.plan)
			}
		}
	}
	visit(p)
	return parts
}

func (p *plan) hashStructure() uint64 {
	hash := fnv.New64a()
	for _, part := range p.parts() {
		t := part.typ
		fmt.Fprintln(hash, t.PkgPath(), t, t.Kind(), t.Size(), part.marshaler != nil)
		for _, f := range part.fields {
			fmt.Fprintln(hash, f.name, f.typ)
		}
	}
	return hash.Sum64()
}

func (p *plan) indexParts() map[uint64]reflect.Type {
	index := map[uint64]reflect.Type{}
	for _, part := range p.parts() {
		index[part.fingerprint()] = part.typ
	}
	return index
}
