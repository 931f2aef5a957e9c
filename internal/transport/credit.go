package transport

const (
	// unmatchedBudget is how much a rank holds for receives not yet posted.
	unmatchedBudget = 32 << 20
	// maxWindow covers the round trip of a fast rail; more would only cost memory.
	maxWindow = 4 << 20
	// recordBytes is charged for the record of a kept message, so that empty ones cost credit too.
	recordBytes = 128
)

// CreditWindow is the credit that each rank of a job starts with at each peer.
func CreditWindow(ranks int) int {
	return min(unmatchedBudget/max(ranks-1, 1), maxWindow)
}

// CreditCost is the credit that a delivered message spends.
func CreditCost(payloadBytes int) int { return payloadBytes + recordBytes }
