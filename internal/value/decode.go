package value

import (
	"fmt"
	"reflect"
	"slices"
)

type decoder struct {
	reader
	root       *plan
	tasks      tasks
	references []reflect.Value
	types      []*plan
	stores     []store
	// unclaimedBytes is how much of the message no allocation has counted on yet.
	unclaimedBytes int
}

// A store fills an interface or a map. Both copy what they are given, so
// stores wait until all is read, and then go from the innermost outwards.
type store struct{ into, keys, from reflect.Value }

func (d *decoder) walk(t task) error {
	for ok := true; ok && d.err == nil; t, ok = d.tasks.pop() {
		if t.isElements {
			d.elements(t.value, t.plan)
		} else {
			d.value(t.value, t.plan)
		}
	}
	if len(d.rest) > 0 {
		d.fail(errDamaged)
	}
	for _, s := range slices.Backward(d.stores) {
		switch {
		case d.err != nil:
			return d.err
		case s.keys.IsValid():
			d.guard(func() { d.fillMap(s) }) // an interface may hold an unhashable key
		default:
			s.into.Set(s.from)
		}
	}
	return d.err
}

func (d *decoder) fillMap(s store) {
	for i := range s.keys.Len() {
		s.into.SetMapIndex(s.keys.Index(i), s.from.Index(i))
	}
	if s.into.Len() != s.keys.Len() {
		d.fail(fmt.Errorf("only %d of the %d keys of a %v are distinct once decoded", s.into.Len(), s.keys.Len(), s.into.Type()))
	}
}

// claim reports whether the message is long enough to hold count more values
// of leastBytes each. It keeps allocations in proportion to the message.
func (d *decoder) claim(count, leastBytes int) bool {
	if leastBytes > 0 && count > d.unclaimedBytes/leastBytes {
		d.fail(errDamaged)
	}
	d.unclaimedBytes -= count * leastBytes
	return d.err == nil
}

func (d *decoder) value(v reflect.Value, p *plan) {
	if p.isFlat {
		copy(memoryOf(v, 1), d.bytes(p.leastBytes))
		return
	}
	if p.marshaler != nil {
		d.marshaled(v, p)
		return
	}
	switch v.Kind() {
	case reflect.String:
		v.SetString(string(d.text()))
	case reflect.Array:
		d.elements(v, p.elem())
	case reflect.Struct:
		for i, f := range p.fields {
			d.value(fieldOf(v, i), f.plan)
		}
	case reflect.Interface:
		d.dynamic(v)
	default:
		d.reference(v, p)
	}
}

func (d *decoder) elements(v reflect.Value, elem *plan) {
	if elem.isFlat && v.Len() > 0 {
		memory := memoryOf(v.Index(0), v.Len())
		copy(memory, d.bytes(len(memory)))
		return
	}
	for i := 0; i < v.Len() && d.err == nil; i++ {
		d.value(v.Index(i), elem)
	}
}

func (d *decoder) marshaled(v reflect.Value, p *plan) {
	if isZero := d.number() == 0; isZero {
		return
	}
	if data := d.text(); d.err == nil {
		d.guard(func() {
			if err := p.marshaler.unmarshal(v.Addr().Interface(), data); err != nil {
				d.fail(fmt.Errorf("unmarshaling %v: %w", p.typ, err))
			}
		})
	}
}

func (d *decoder) reference(v reflect.Value, p *plan) {
	switch mark := d.number(); mark {
	case nilReference:
	case newReference:
		d.references = append(d.references, v)
		d.allocate(v, p)
	default:
		if i := mark - firstBackReference; i < len(d.references) && d.references[i].Type() == p.typ {
			v.Set(d.references[i])
		} else {
			d.fail(errDamaged)
		}
	}
}

func (d *decoder) allocate(v reflect.Value, p *plan) {
	switch v.Kind() {
	case reflect.Pointer:
		if d.claim(1, p.elem().leastBytes) {
			v.Set(reflect.New(p.elem().typ))
			d.tasks.push(task{value: v.Elem(), plan: p.elem()})
		}
	case reflect.Slice:
		if n := d.number(); d.claim(n, p.elem().leastBytes) {
			v.Set(reflect.MakeSlice(p.typ, n, n))
			d.tasks.push(task{value: v, plan: p.elem(), isElements: true})
		}
	case reflect.Map:
		n := d.number()
		if n > 1 && p.key().leastBytes == 0 { // a type of no size has one value
			d.fail(errDamaged)
		}
		if d.claim(n, p.key().leastBytes) && d.claim(n, p.elem().leastBytes) {
			v.Set(reflect.MakeMapWithSize(p.typ, n))
			keys, elements := makeEntries(p, n)
			d.stores = append(d.stores, store{v, keys, elements})
			d.tasks.push(task{value: keys, plan: p.key(), isElements: true})
			d.tasks.push(task{value: elements, plan: p.elem(), isElements: true})
		}
	default:
		d.fail(errDamaged)
	}
}

func (d *decoder) dynamic(v reflect.Value) {
	number := d.number()
	if number == nilReference {
		return
	}
	if number == len(d.types)+1 {
		if t := d.dynamicType(d.root); d.err == nil && t.Kind() != reflect.Interface {
			d.types = append(d.types, planOf(t))
		}
	}
	if number > len(d.types) || !d.types[number-1].typ.Implements(v.Type()) {
		d.fail(errDamaged)
		return
	}
	if p := d.types[number-1]; d.claim(1, p.leastBytes) {
		held := reflect.New(p.typ).Elem()
		d.stores = append(d.stores, store{into: v, from: held})
		d.tasks.push(task{value: held, plan: p})
	}
}
