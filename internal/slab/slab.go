// Package slab names records by handles that are safe to send to a peer: one
// that is stale or made up finds nothing. Records are reused, never freed.
package slab

// Handle is a record's index in its low half, and its generation in the high half.
type Handle uint64

type entry[T any] struct {
	// handle is 0 while the entry is free.
	handle     Handle
	generation uint32
	record     T
}

// Table holds records. The zero Table is empty.
type Table[T any] struct {
	entries []*entry[T]
	free    []uint32
}

// Add returns a record, which still holds what its last user left in it.
func (t *Table[T]) Add() (Handle, *T) {
	if len(t.free) == 0 {
		t.free = append(t.free, uint32(len(t.entries)))
		t.entries = append(t.entries, new(entry[T]))
	}
	index := t.free[len(t.free)-1]
	t.free = t.free[:len(t.free)-1]
	e := t.entries[index]
	e.generation = max(e.generation+1, 1)
	e.handle = Handle(e.generation)<<32 | Handle(index)
	return e.handle, &e.record
}

// Get returns the record that h names, or nil.
func (t *Table[T]) Get(h Handle) *T {
	index := uint(uint32(h))
	if h == 0 || index >= uint(len(t.entries)) || t.entries[index].handle != h {
		return nil
	}
	return &t.entries[index].record
}

// Remove frees the record that h names, which must exist.
func (t *Table[T]) Remove(h Handle) {
	t.entries[uint32(h)].handle = 0
	t.free = append(t.free, uint32(h))
}

// Len counts the records in use.
func (t *Table[T]) Len() int { return len(t.entries) - len(t.free) }
