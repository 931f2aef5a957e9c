package stripe

// The second part of a schedule. One lane works and is trusted, and each other
// one works too, or is silent in one direction or both until all is done. The
// clock stands still: progress must not depend on it.

const ample = 1 << 30

func (w *world) calm() {
	working := w.random.IntN(len(w.newest))
	for _, r := range w.rails {
		if r.connection != nil {
			r.out.stalled = w.random.IntN(4) > 0
			if !r.out.stalled {
				r.out.capacity = ample
			}
		}
	}
	w.repair(working)
	for _, r := range w.rails {
		// No earlier guess may stand in for what an end can know.
		if r.suspected && (r.index == working || w.random.IntN(4) > 0) {
			w.step(r, "trust")
			r.setSuspected(false)
		}
	}
	w.comeToRest()
	w.checkAtRest()

	// A silent lane with nothing outstanding still looks good to new messages.
	w.floods = false
	for range w.random.IntN(4) {
		r := w.rails[w.random.IntN(len(w.rails))]
		w.step(r, "send")
		r.sendAny()
	}
	w.comeToRest()
	w.checkAtRest()
	w.checkAllCreditReturns()

	// Old headers arrive last of all, with no newer one to put them right.
	for _, r := range w.rails {
		if r.connection != nil && !r.in.cut && r.in.outstanding() > 0 {
			w.step(r, "a few bytes get through")
			r.in.arrived += w.random.IntN(r.in.outstanding())
		}
	}
	w.comeToRest()
	w.checkAtRest()
	w.observeSettled()

	// What the silent lanes hold comes after all, when every buffer is the user's again.
	for _, r := range w.rails {
		if r.connection != nil {
			w.step(r, "revive")
			r.out.stalled, r.out.capacity = false, ample
			r.watch()
		}
	}
	w.comeToRest()
	w.checkAtRest()
	w.checkReturnedBuffers()
}

func (w *world) repair(lane int) {
	for _, h := range w.hosts {
		r := h.rails[lane]
		w.step(r, "work for good")
		r.connect()
		r.out.stalled, r.out.capacity = false, ample
	}
}

func (w *world) comeToRest() {
	for w.work() || w.suspectOne() {
	}
}

// work does all that the hosts are told of, and reports whether there was any.
func (w *world) work() (worked bool) {
	for _, r := range w.rails {
		if r.connection != nil {
			worked = r.in.carry(ample) || worked
			worked = r.readable(w.someBytes()) || worked
			worked = r.writable() || worked
			w.observe(r)
		}
	}
	for _, h := range w.hosts {
		for h.receive() {
			worked = true
		}
		worked = h.payAcks() || worked
	}
	return worked
}

// suspectOne lets one end find out that its bytes are stuck.
func (w *world) suspectOne() bool {
	first := w.random.IntN(len(w.rails))
	for i := range w.rails {
		if r := w.rails[(first+i)%len(w.rails)]; r.connection != nil && !r.suspected && r.out.outstanding() > 0 {
			w.step(r, "suspect")
			r.setSuspected(true)
			return true
		}
	}
	return false
}

func (w *world) checkAtRest() {
	for _, h := range w.hosts {
		if len(h.pending) > 0 || h.arrived != len(h.other.sent) {
			w.Fatalf("rank %d is stuck with %d transfers pending, and %d of %d messages arrived", h.side, len(h.pending), h.arrived, len(h.other.sent))
		}
		if records := h.sends.Len() + h.receives.Len() + h.lost.Len() + h.granted.Len(); records > 0 || h.waitingBytes != 0 {
			w.Fatalf("rank %d is left with %d records and %d waiting bytes", h.side, records, h.waitingBytes)
		}
		// So little is not worth a packet of its own.
		if missing := h.creditSpent - h.creditReturned; missing >= h.window/4 {
			w.Fatalf("rank %d is never told of %d of its %d bytes of credit", h.side, missing, h.window)
		}
		if stored := h.outStream.end() - h.outStream.acked; stored >= askEvery {
			w.Fatalf("rank %d is never told that %d stored bytes have arrived", h.side, stored)
		}
		for _, r := range h.rails {
			far := w.hosts[1-h.side].rails[r.index]
			want := r.connection == nil || r.suspected || far.connection == nil || far.suspected
			if h.Doubted(r.index) != want {
				w.Fatalf("rank %d has Doubted(%d) = %t", h.side, r.index, !want)
			}
		}
	}
}

// checkAllCreditReturns sends a message each way that spends none, to carry the remainder.
func (w *world) checkAllCreditReturns() {
	for _, h := range w.hosts {
		h.sendAs(0, true)
		h.flush(false)
	}
	w.comeToRest()
	w.checkAtRest()
	for _, h := range w.hosts {
		if missing := h.creditSpent - h.creditReturned; missing != 0 {
			w.Fatalf("rank %d has lost %d bytes of credit", h.side, missing)
		}
	}
}

// checkReturnedBuffers looks for a late write.
func (w *world) checkReturnedBuffers() {
	for _, h := range w.hosts {
		for _, buffer := range h.returned {
			if !isZero(buffer) {
				w.Fatalf("a buffer was written after it was returned")
			}
		}
	}
}
