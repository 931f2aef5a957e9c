package predict

import (
	"fmt"
	"slices"
)

// notes are sentences for the user, each once. A nil *notes drops them.
type notes []string

func (n *notes) add(format string, args ...any) {
	if n == nil {
		return
	}
	if text := fmt.Sprintf(format, args...); !slices.Contains(*n, text) {
		*n = append(*n, text)
	}
}
