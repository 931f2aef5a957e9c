package signature

// A receive names only the room that it has. What arrives may be less.

// status is the result of a receive. Its Count is one Unknown for all that follows from it, and no more than the buffer holds.
func (x *runner) status(t transfer, buffer slice) value {
	const countField = 2
	results := x.unseen(t.invocation, t.name)
	if t.name[0] == 'I' || t.form == "Value" || buffer.length.has(uncertain|counting|provisional) {
		return results
	}
	count := x.unknown(buffer.length.String(), Unknown{Name: "received", Site: x.site(t.at), Kind: Size, What: "the mean number of elements that arrive here", Most: buffer.length})
	return update(results, []*expr{zero, number(countField)}, count)
}

// fitReceives cuts a receive with much room to spare down to the longest send that its tag could match.
func (x *runner) fitReceives() {
	const spare = 1.5
	var sends, receives []*Message
	Walk(x.sheet.steps, func(s Step) {
		if m, ok := s.(*Message); ok && m.Sends {
			sends = append(sends, m)
		} else if ok {
			receives = append(receives, m)
		}
	})
	for _, r := range receives {
		room, longest, tag := amountOf(r.Bytes), zero, x.tags[r]
		for _, s := range sends {
			if tag.is(anyTag) || !equal(tag, x.tags[s]).is(0) || tag.uses(rank) || x.tags[s].uses(rank) {
				longest = greatest(longest, amountOf(s.Bytes))
			}
			if x.effort += longest.size; typical(room) <= spare*typical(longest) || x.effort > 2*maxEffort {
				longest = room
				break
			}
		}
		switch {
		case longest == room || room.is(0) || len(sends) == 0:
		case longest.has(uncertain|counting|provisional) || r.Peer == nil && longest.uses(rank):
			x.result.doubt(Doubt{Site: r.Site, What: "this receive is taken to fill its buffer, though what is sent seems shorter"})
		default:
			r.Bytes = least(room, longest.replace(rank, amountOf(r.Peer)))
		}
	}
}
