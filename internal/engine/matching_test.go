package engine

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/manyrail/manyrail/internal/transport"
)

func matches(pattern, message transport.Envelope) bool {
	return pattern.Context == message.Context &&
		(pattern.Source == Any || pattern.Source == message.Source) && (pattern.Tag == Any || pattern.Tag == message.Tag)
}

// TestMatchingAgreesWithTwoLists compares with matching as the MPI standard words it.
func TestMatchingAgreesWithTwoLists(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p posted
		var u unexpected
		u.init()
		var requests, postedList []*request
		type arrival struct {
			envelope transport.Envelope
			message
		}
		var unexpectedList []arrival
		take := func(id int32) (a arrival) {
			a.envelope, a.message = u.take(id)
			return a
		}
		tags := int32(rapid.SampledFrom([]int{1, 3, 60}).Draw(t, "tags"))
		draw := func(least int32) transport.Envelope {
			field := func(name string, most int32) int32 {
				if value := rapid.Int32Range(least, most).Draw(t, name); value >= 0 {
					return value
				}
				return Any
			}
			return transport.Envelope{Context: rapid.Uint32Range(0, 1).Draw(t, "context"), Source: field("source", 2), Tag: field("tag", tags)}
		}
		for number := range 300 {
			switch action := rapid.IntRange(0, 10).Draw(t, "action"); {
			case action < 5:
				m := arrival{draw(0), message{size: number}}
				var want *request
				if i := slices.IndexFunc(postedList, func(r *request) bool { return matches(r.Envelope, m.envelope) }); i >= 0 {
					want = postedList[i]
					postedList = slices.Delete(postedList, i, i+1)
				} else {
					unexpectedList = append(unexpectedList, m)
					u.add(&m.envelope, &m.message)
				}
				k := keyOf(&m.envelope)
				if action == 0 && p.wants(k, requests) != (want != nil) {
					t.Fatalf("wants is wrong about %v", m.envelope)
				}
				got := p.takeFirst(k)
				if got == nil {
					got = p.take(k, requests)
				}
				if got != want {
					t.Fatalf("%v went to the wrong receive", m.envelope)
				}
			case action < 10:
				pattern := draw(-1)
				i := slices.IndexFunc(unexpectedList, func(m arrival) bool { return matches(pattern, m.envelope) })
				id, found := u.find(keyOf(&pattern))
				if found != (i >= 0) || found && take(id) != unexpectedList[i] {
					t.Fatalf("%v took the wrong message", pattern)
				}
				if found {
					unexpectedList = slices.Delete(unexpectedList, i, i+1)
					continue
				}
				r := &request{Transfer: transport.Transfer{ID: int32(len(requests)), Envelope: pattern}}
				requests, postedList = append(requests, r), append(postedList, r)
				p.add(r)
			case len(postedList) > 0:
				i := rapid.IntRange(0, len(postedList)-1).Draw(t, "unposted")
				p.remove(postedList[i])
				postedList = slices.Delete(postedList, i, i+1)
			}
		}
	})
}

// TestLookupsStayShort counts the keys looked at, which is what matching's time is made of.
func TestLookupsStayShort(t *testing.T) {
	const keys = 190_000 // just short of the load at which queues grow
	for name, keyOf := range map[string]func(i int32) key{
		"tags":             func(i int32) key { return key{2, 1, i} },
		"spaced tags":      func(i int32) key { return key{2, 1, i << 13} },
		"sources":          func(i int32) key { return key{2, i, 7} },
		"sources and tags": func(i int32) key { return key{2, i % 512, i / 512} },
		"contexts":         func(i int32) key { return key{uint32(2 * i), 0, 0} },
	} {
		var q queues
		x := index{envelopes: new(paged[transport.Envelope])}
		for i := range int32(keys) {
			k := keyOf(i)
			*x.envelopes.reach(i) = transport.Envelope{Context: k.context, Source: k.source, Tag: k.tag}
			q.push(k, i)
			x.push(k, i)
		}
		inQueues, inIndex := keys, keys
		for i := range int32(keys) {
			inQueues += (q.find(keyOf(i)) - q.home(keyOf(i))) & (len(q.slots) - 1)
			for h := *x.bucket(keyOf(i)); h.id() != i; h = x.links.at(h.id()).chain {
				if inIndex++; h == 0 {
					t.Fatalf("%s: key %d is lost", name, i)
				}
			}
		}
		if inQueues > 4*keys || inIndex > 2*keys {
			t.Errorf("%s: a lookup sees %.1f keys in queues, and %.1f in an index", name, float64(inQueues)/keys, float64(inIndex)/keys)
		}
	}
}

// BenchmarkMatching is a message to oneself among other pending receives and unexpected messages.
func BenchmarkMatching(b *testing.B) {
	for _, others := range []int{0, 1000, 1_000_000} {
		b.Run(fmt.Sprint(others), func(b *testing.B) {
			e := New(Config{Size: 1})
			for tag := range int32(others) {
				e.Irecv("Irecv", &Pattern{Envelope: transport.Envelope{Tag: 2*tag + 1}}, transport.Buffer{})
				e.Deliver(0, transport.Envelope{Tag: 2*tag + 2}, nil)
			}
			for b.Loop() {
				receive := e.Irecv("Irecv", &Pattern{}, transport.Buffer{})
				e.Deliver(0, transport.Envelope{}, nil)
				if _, err := receive.Wait(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
