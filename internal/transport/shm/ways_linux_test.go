package shm

import "testing"

// carry passes messages through a class, and counts those that went each way.
func (c *class) carry(messages int, paces [2]float32) (went [2]int) {
	for range messages {
		chosen := c.next()
		went[chosen]++
		learn(&c.paces[chosen], paces[chosen], mostRise)
	}
	return went
}

func TestAClassFollowsTheFasterWay(t *testing.T) {
	var c class
	// In turn, the way in use slows down, and the other speeds up unseen.
	for _, paces := range [][2]float32{{1, 2}, {4, 2}, {1, 2}, {1, 0.5}, {1, 3}} {
		slower := directly
		if paces[inFragments] > paces[directly] {
			slower = inFragments
		}
		c.carry(trialEvery, paces)
		if went := c.carry(trialEvery, paces); went[slower] != trialLength {
			t.Errorf("at the paces %v, the messages went %v", paces, went)
		}
	}
}

func TestOneLateMessageDoesNotChangeTheWay(t *testing.T) {
	var c class
	c.carry(trialEvery/2, [2]float32{1, 2})
	c.carry(1, [2]float32{1000, 1000})
	if went := c.carry(trialEvery/4, [2]float32{1, 2}); went[inFragments] != 0 {
		t.Errorf("the messages went %v", went)
	}
}

func TestAColdStartDoesNotDecideATrial(t *testing.T) {
	var c class
	c.carry(trialLength+1, [2]float32{2, 50})
	c.carry(trialLength-1, [2]float32{2, 1})
	if c.next() != inFragments {
		t.Errorf("with the paces %v, the slower way was chosen", c.paces)
	}
}
