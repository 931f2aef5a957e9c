package value

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A path leads from the root to a part of the value. A nil path records nothing.
type path struct {
	parent *path
	step   string
	keys   reflect.Value // if the path leads to the elements of a map
}

func (p *path) then(format string, argument any) *path {
	return &path{parent: p, step: fmt.Sprintf(format, argument)}
}

func (p *path) field(name string) *path {
	if p == nil {
		return nil
	}
	return p.then(".%s", name)
}

func (p *path) dynamic(t reflect.Type) *path {
	if p == nil {
		return nil
	}
	return p.then(".(%v)", t)
}

func (p *path) entries(keys reflect.Value) (toKeys, toElements *path) {
	if p == nil {
		return nil, nil
	}
	return p.field("(keys)"), &path{parent: p, keys: keys}
}

func (p *path) index(i int) *path {
	switch {
	case p == nil:
		return nil
	case !p.keys.IsValid():
		return p.then("[%d]", i)
	}
	if key := p.keys.Index(i); key.Kind() == reflect.String || planOf(key.Type()).isFlat {
		return p.then("[%#v]", key)
	}
	return p.then("[%s]", "key") // printing any other key might follow a cycle
}

func (p *path) String() string {
	const stepsAtEachEnd = 10
	var steps []string
	for ; p != nil; p = p.parent {
		steps = append(steps, p.step)
	}
	slices.Reverse(steps)
	if len(steps) > 2*stepsAtEachEnd {
		steps = slices.Replace(steps, stepsAtEachEnd, len(steps)-stepsAtEachEnd, " ... ")
	}
	return strings.Join(steps, "")
}
