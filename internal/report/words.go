package report

// The packages below this one write figures, names and tables as it does.

import (
	"math"
	"strconv"

	"github.com/manyrail/manyrail/internal/phrase"
)

// Seconds writes a time with three digits.
func Seconds(seconds float64) string { return duration(1e6 * seconds) }

// Bytes writes a size, which as a sum over ranks may be past any integer.
func Bytes(bytes float64) string { return size(int64(min(bytes, 1<<62))) }

// Load is Bytes, but keeps the fractions that tied paths leave of a small load, and the size of a huge one.
func Load(bytes float64) string {
	if bytes < 1000 && math.Abs(bytes-math.Round(bytes)) > 1e-9 || bytes > 1<<62 {
		return Digits(bytes) + " B"
	}
	return Bytes(math.Round(bytes))
}

// Number groups the thousands of a count.
func Number(count float64) string {
	if !(count < 1e15) {
		return Digits(count)
	}
	text := strconv.FormatFloat(count, 'f', 0, 64)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Counted writes a count and its noun, as in "1,024 switches".
func Counted[T int | float64](count T, noun string) string {
	return phrase.Counted(Number(float64(count)), noun)
}

// Plain makes a user's text fit to be shown, in at most so many letters.
func Plain(text string, most int) string { return shortened(printable(text), most) }
