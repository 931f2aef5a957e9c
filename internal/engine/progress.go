package engine

// The goroutine that waits drives the transports itself. It goes through
// three stages:
//
//   - It spins, if no other goroutine does. Any sleeper is woken and steps aside.
//   - Tired of that, it sleeps in Events, if no other goroutine does.
//   - Otherwise it parks on its request, which the driver completes for it.
//
// A driver that leaves wakes a parked goroutine to take over. The background
// goroutine (background.go) covers every gap that remains.

import (
	"runtime"
	"time"
)

const (
	// spinAlone is how long a wait keeps the CPU to itself, and spinYielding
	// when it goes to sleep. Waking takes some 50 µs, a small share of that.
	spinAlone    = 50 * time.Microsecond
	spinYielding = time.Millisecond
	// crowdedYields is how often a wait yields before it sleeps, when ranks outnumber CPUs.
	crowdedYields = 32
	// crowdedPatience ends the yields sooner among so many ranks that each turn is long in coming.
	crowdedPatience = 5 * time.Millisecond
	// crowdedLinger is how long a short collective that has just got some messages waits for the rest
	// before it yields. They are likely to come from another CPU, and a yield costs a turn of all on this one.
	crowdedLinger    = 8 * time.Microsecond
	largestLingering = 4 << 10
	// checkEvery spaces a driver's looks for new connections and lost peers.
	checkEvery = 100 * time.Microsecond
	// spinsPerRound is how many polls pass between looks at the clock and at all transports.
	spinsPerRound = 256
	// farPollWeight is what a poll with system calls counts for in a round.
	farPollWeight = 16
	// workWeight is what a poll that found work counts for.
	workWeight = 8
	// bytesPerSpin adds to that for a long message, whose polls take longer.
	bytesPerSpin = 1 << 10
)

type progress struct {
	crowded bool
	company
	// stop is set when the driver has something better to do than poll on.
	stop     bool
	spinning bool
	// roused says that the driver has just made another goroutine ready, and served that it has during this spin.
	roused, served bool
	spins          int
	lastCheck      time.Duration
	// gathered says that a transport may be holding messages back.
	gathered bool

	// asleep says that a goroutine is in Events.Sleep: the one that waits for
	// sleeper, or the background goroutine if that is nil.
	asleep      bool
	sleeper     *request
	armed       bool
	interrupted bool
	// displaced says that the sleeper was interrupted to make way for a spinner.
	displaced bool

	parked []*request
	// fresh counts the parked that are not tired.
	fresh int
}

var epoch = time.Now()

func now() time.Duration { return time.Since(epoch) }

// ready reports whether the goroutine that waits for r has to go on.
func (r *request) ready() bool {
	return r.state == finished || r.state == running && r.run.forCaller > 0
}

func (e *Engine) wait(r *request) {
	r.awaited, r.tired = true, false
	e.waitsBegun++
	e.sendGathered()
	if e.recorder != nil {
		defer e.endStall(e.beginStall())
	}
	slept := false
	for !r.ready() {
		if e.stacks != nil {
			e.answerRollCall(r)
		}
		switch {
		case e.failure != nil:
			if e.tearDown(); !r.ready() {
				e.rest(r) // a task's goroutine still has the buffer
			}
		case e.spinning:
			e.park(r)
		case !r.tired:
			e.spin(r)
			if r.tired = true; r.ready() || e.failure != nil {
				break
			}
			if e.served && e.handOver(false) {
				e.park(r)
			} else {
				e.tireParked()
			}
		case e.asleep:
			// The sleeper hands over as soon as it has woken.
			r.tired = !e.displaced
			e.park(r)
		default:
			slept = true
			if displaced := e.sleep(r); !displaced {
				// A timer or a stranger's call is no reason to spin again.
				r.tired = r.ready() || !e.poll()
			} else if !r.ready() && e.failure == nil {
				e.handOver(false)
				e.park(r)
			}
		}
	}
	r.awaited = false
	if len(e.parked) > 0 {
		// A goroutine that only spun is likely to be back at once, and must
		// not then find a long wait spinning in its place.
		e.handOver(slept)
	}
}

func (e *Engine) spin(r *request) {
	e.attended, e.spinning, e.served = true, true, false
	if e.asleep {
		e.displaced = true
		e.Wake()
		e.disarm()
	}
	if e.crowded {
		e.spinCrowded(r)
		e.limitNap()
	} else {
		e.spinAlone(r)
	}
	e.spinning = false
}

func (e *Engine) spinAlone(r *request) {
	var began, idleSince time.Duration
	for !r.ready() && e.failure == nil {
		// A round that is due as the wait ends is left to the next. It would delay a reply, and send the acknowledgement that the reply can carry.
		if e.spins < spinsPerRound {
			if e.pollFor(r) {
				idleSince = 0
				e.spins += workWeight + r.Size/bytesPerSpin
			}
			if !r.ready() {
				e.admitOthers()
			}
			continue
		}
		e.spins = 0
		t := now()
		e.prolongNap(t)
		if e.pollAndCheck(t) || idleSince == 0 {
			idleSince = t
		}
		if began == 0 {
			began = t
		}
		if t-idleSince > spinYielding || e.holdsUpOthers(t-began) {
			return
		}
		if t-idleSince > spinAlone || e.cramped && !r.ready() {
			e.yieldAndNotice()
		}
	}
}

func (e *Engine) spinCrowded(r *request) {
	var lingerUntil time.Duration
	began := now()
	for yields, worked := 0, began; !r.ready() && e.failure == nil && yields < crowdedYields; {
		t := now()
		if e.holdsUpOthers(t - began) {
			return
		}
		e.prolongNap(t)
		switch {
		case e.pollAndCheck(t):
			if yields > 0 && r.state == running && len(r.run.Dst) <= largestLingering {
				lingerUntil = t + crowdedLinger
			}
			yields, worked = 0, t
			e.admitOthers()
		case t-worked > crowdedPatience:
			return
		case t >= lingerUntil:
			yields++
			e.yieldInCrowd(t)
		}
	}
}

// holdsUpOthers reports whether a long wait is spinning in the place of a
// short one, whose messages then all have to pass between goroutines, or is missed at a roll call.
func (e *Engine) holdsUpOthers(waited time.Duration) bool {
	return waited > spinYielding && (e.served && e.fresh > 0 || e.stacks != nil)
}

// pollFor polls only the transport that r's message comes by, if that spares system calls.
func (e *Engine) pollFor(r *request) bool {
	if r.peer != Any && !e.hasChores() {
		if near := e.peers[r.peer].near; near != nil {
			e.spins++
			e.stop = false
			worked := near.Poll(&e.stop)
			e.passed(worked)
			return worked
		}
	}
	e.spins += farPollWeight
	return e.poll()
}

func (e *Engine) poll() bool {
	if e.failure != nil {
		return false
	}
	worked := false
	e.stop = false
	e.sendGathered()
	for _, t := range e.transports {
		if t.Poll(&e.stop) {
			worked = true
		}
	}
	if e.hasChores() {
		e.doChores()
		worked = true
	}
	e.passed(worked)
	return worked
}

func (e *Engine) pollAndCheck(t time.Duration) bool {
	worked := false
	if t-e.lastCheck >= checkEvery && e.failure == nil {
		e.lastCheck = t
		worked = e.config.Events.Check()
		e.passed(worked)
		e.tickIfDue(t)
	}
	return e.poll() || worked
}

// admitOthers lets goroutines that wait for the lock have it, and those that
// the driver has woken run.
func (e *Engine) admitOthers() {
	if e.roused || e.contenders.Load() > 0 {
		e.stepBack()
	}
}

func (e *Engine) stepBack() {
	e.roused = false
	e.mu.Unlock()
	runtime.Gosched()
	// Without a pause, the lock would be taken again before a contender has woken.
	for tries := 0; e.contenders.Load() > 0 && tries < 16; tries++ {
		e.config.Events.Yield()
	}
	e.mu.Lock()
	e.passed(false)
}

func (e *Engine) yield() {
	e.mu.Unlock()
	e.config.Events.Yield()
	e.lock()
	e.passed(false)
}
