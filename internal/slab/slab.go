// Package slab names records by handles that are safe to send to a peer: one
// that is stale or made up finds nothing. Records are reused, never freed.
package slab

// Handle is a record's index in its low half, and its generation in the high half.
type Handle uint64

type entry[T any] struct {
	// generation is odd while the entry is in use.
	generation uint32
	nextFree   uint32
	record     T
}

// pageEntries is small because a rank has some tables for each peer.
const pageEntries = 16

// Table holds records. The zero Table is empty.
type Table[T any] struct {
	pages []*[pageEntries]entry[T]
	// free is the first free entry, or made if there is none.
	free, made uint32
	used       int
}

func (t *Table[T]) at(index uint32) *entry[T] { return &t.pages[index/pageEntries][index%pageEntries] }

// Add returns a record, which still holds what its last user left in it.
func (t *Table[T]) Add() (Handle, *T) {
	index := t.free
	if index == t.made {
		if index%pageEntries == 0 {
			t.pages = append(t.pages, new([pageEntries]entry[T]))
		}
		t.made++
		t.at(index).nextFree = t.made
	}
	e := t.at(index)
	t.free = e.nextFree
	t.used++
	e.generation++
	return Handle(e.generation)<<32 | Handle(index), &e.record
}

// Get returns the record that h names, or nil.
func (t *Table[T]) Get(h Handle) *T {
	index, generation := uint32(h), uint32(h>>32)
	if generation%2 == 0 || index >= t.made || t.at(index).generation != generation {
		return nil
	}
	return &t.at(index).record
}

// Remove frees the record that h names, which must exist.
func (t *Table[T]) Remove(h Handle) {
	e := t.at(uint32(h))
	e.generation++
	e.nextFree, t.free = t.free, uint32(h)
	t.used--
}

// Len counts the records in use.
func (t *Table[T]) Len() int { return t.used }
