package value

import (
	"fmt"
	"reflect"
)

type encoder struct {
	root       *plan
	out        []byte
	tasks      tasks
	references map[identity]int
	types      map[reflect.Type]int // of values in interfaces, from 1
}

// Two references with one identity arrive as one.
type identity struct {
	address uintptr
	length  int
	plan    *plan
}

func (e *encoder) walk(t task) (err error) {
	for ok := true; ok && err == nil; t, ok = e.tasks.pop() {
		if t.isElements {
			err = e.elements(t.value, t.plan, t.at)
		} else {
			err = e.value(t.value, t.plan, t.at)
		}
	}
	return err
}

func (e *encoder) value(v reflect.Value, p *plan, at *path) error {
	if p.isFlat {
		e.out = append(e.out, memoryOf(v, 1)...)
		return nil
	}
	if p.marshaler != nil {
		return e.marshaled(v, p, at)
	}
	switch v.Kind() {
	case reflect.String:
		e.out = appendText(e.out, v.String())
	case reflect.Array:
		return e.elements(v, p.elem(), at)
	case reflect.Struct:
		for i, f := range p.fields {
			if err := e.value(fieldOf(v, i), f.plan, at.field(f.name)); err != nil {
				return err
			}
		}
	default:
		switch {
		case v.IsNil():
			e.out = appendNumber(e.out, nilReference)
		case isLocal(v):
			return fmt.Errorf("%v is a non-nil %v, which means nothing on another rank", at, p.typ)
		case v.Kind() == reflect.Interface:
			return e.dynamic(v.Elem(), at)
		default:
			e.reference(v, p, at)
		}
	}
	return nil
}

// isLocal reports whether v refers to something that only this process has.
func isLocal(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.Func || kind == reflect.Chan || kind == reflect.UnsafePointer) && !v.IsNil()
}

func (e *encoder) elements(v reflect.Value, elem *plan, at *path) error {
	if elem.isFlat && v.Len() > 0 {
		e.out = append(e.out, memoryOf(v.Index(0), v.Len())...)
		return nil
	}
	for i := range v.Len() {
		if err := e.value(v.Index(i), elem, at.index(i)); err != nil {
			return err
		}
	}
	return nil
}

// marshaled spares zero values the methods, which may refuse them or bring back something else.
func (e *encoder) marshaled(v reflect.Value, p *plan, at *path) error {
	if v.IsZero() {
		e.out = appendNumber(e.out, 0)
		return nil
	}
	data, err := p.marshaler.marshal(v.Addr().Interface())
	if err != nil {
		return fmt.Errorf("marshaling %v (%v): %w", at, p.typ, err)
	}
	e.out = appendText(appendNumber(e.out, 1), data)
	return nil
}

func (e *encoder) reference(v reflect.Value, p *plan, at *path) {
	id := identity{address: v.Pointer(), plan: p}
	if v.Kind() != reflect.Pointer {
		id.length = v.Len()
	}
	if number, seen := e.references[id]; seen {
		e.out = appendNumber(e.out, firstBackReference+number)
		return
	}
	if e.references == nil {
		e.references = map[identity]int{}
	}
	e.references[id] = len(e.references)
	e.out = appendNumber(e.out, newReference)

	switch v.Kind() {
	case reflect.Pointer:
		e.tasks.push(task{value: v.Elem(), plan: p.elem(), at: at})
	case reflect.Slice:
		e.out = appendNumber(e.out, id.length)
		e.tasks.push(task{v, p.elem(), true, at})
	case reflect.Map:
		e.out = appendNumber(e.out, id.length)
		keys, elements := makeEntries(p, id.length)
		for i, entry := 0, v.MapRange(); entry.Next(); i++ {
			keys.Index(i).SetIterKey(entry)
			elements.Index(i).SetIterValue(entry)
		}
		toKeys, toElements := at.entries(keys)
		e.tasks.push(task{keys, p.key(), true, toKeys})
		e.tasks.push(task{elements, p.elem(), true, toElements})
	}
}

// makeEntries returns slices for a map's keys and elements, which have no address in the map.
func makeEntries(p *plan, n int) (keys, elements reflect.Value) {
	return reflect.MakeSlice(reflect.SliceOf(p.key().typ), n, n), reflect.MakeSlice(reflect.SliceOf(p.elem().typ), n, n)
}

// dynamic writes the number of v's type, and its description the first time.
func (e *encoder) dynamic(v reflect.Value, at *path) error {
	t := v.Type()
	if isLocal(v) {
		return e.value(v, planOf(t), at) // a refusal that registering would not cure
	}
	number, seen := e.types[t]
	if !seen {
		if e.types == nil {
			e.types = map[reflect.Type]int{}
		}
		number = len(e.types) + 1
		e.types[t] = number
	}
	e.out = appendNumber(e.out, number)
	if !seen {
		if err := e.describe(t); err != nil {
			return fmt.Errorf("in %v, %w", at, err)
		}
	}
	addressable := reflect.New(t).Elem()
	addressable.Set(v)
	e.tasks.push(task{value: addressable, plan: planOf(t), at: at.dynamic(t)})
	return nil
}

// describe reads its description back, so that the sender hears of a type that cannot arrive.
func (e *encoder) describe(t reflect.Type) error {
	start := len(e.out)
	e.out = appendType(e.out, t)
	r := reader{rest: e.out[start:]}
	if found := r.dynamicType(e.root); r.err == nil && found != t {
		return fmt.Errorf("the type %v cannot be told from another of the same name and structure", t)
	}
	return r.err
}
