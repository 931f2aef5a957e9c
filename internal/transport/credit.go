package transport

const (
	// unmatchedBudget is how much a rank holds from its peers for receives not yet posted.
	unmatchedBudget = 32 << 20
	// MaxCreditWindow covers the round trip of a fast rail; more would only cost memory.
	// It is also what a rank may send to itself.
	MaxCreditWindow = 4 << 20
	// recordBytes covers the record of a kept message, and the rounding of its payload to a Grain.
	recordBytes = 128 + Grain
)

// CreditWindow is the credit that each rank of a job starts with at each peer.
func CreditWindow(ranks int) int {
	return min(unmatchedBudget/max(ranks-1, 1), MaxCreditWindow)
}

// CreditCost is the credit that a delivered message spends: no less than the
// memory that keeping it takes. The eighth is for the bookkeeping of its blocks.
func CreditCost(payloadBytes int) int { return payloadBytes + payloadBytes>>3 + recordBytes }
