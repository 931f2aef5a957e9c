package check

import (
	"fmt"

	"github.com/manyrail/manyrail/internal/phrase"
)

// mostListed keeps a finding about hundreds of hosts to one line.
const mostListed = 4

// list joins the distinct items as a sentence would.
func list(items []string) string {
	items = distinct(items)
	if len(items) > mostListed+1 {
		items = append(items[:mostListed], fmt.Sprintf("%d more", len(items)-mostListed))
	}
	return phrase.And(items)
}

func distinct(items []string) (kept []string) {
	seen := map[string]bool{}
	for _, item := range items {
		if !seen[item] {
			seen[item], kept = true, append(kept, item)
		}
	}
	return kept
}

// FormatFigure writes a latency or a rate with no more digits than a check can vouch for.
func FormatFigure(x float64) string {
	if x < 10 {
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}
