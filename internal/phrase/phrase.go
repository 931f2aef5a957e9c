// Package phrase writes counts and lists for messages.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
)

// Count writes "1 rank" or "2 switches".
func Count[T ~int | ~int32 | ~int64](count T, noun string) string {
	return Counted(strconv.FormatInt(int64(count), 10), noun)
}

// Counted is Count for a number that is already written.
func Counted(number, noun string) string {
	switch {
	case number == "1":
		return "1 " + noun
	case strings.HasSuffix(noun, "ch"):
		return number + " " + noun + "es"
	}
	return number + " " + noun + "s"
}

// And writes "a, b and c".
func And(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Few writes the first items, and counts the rest: "a, b, c, d and 3 more".
func Few(items []string) string {
	shown := min(len(items), 4)
	return withMore(items[:shown], len(items)-shown)
}

// Ranges writes rising numbers as "1, 4-7", and counts those that are left after most ranges.
func Ranges(numbers []int, most int) string {
	var ranges []string
	for len(numbers) > 0 && len(ranges) < most {
		text, length := strconv.Itoa(numbers[0]), 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length > 1 {
			text += "-" + strconv.Itoa(numbers[length-1])
		}
		ranges, numbers = append(ranges, text), numbers[length:]
	}
	return withMore(ranges, len(numbers))
}

func withMore(items []string, more int) string {
	if more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(items, ", "), more)
	}
	return strings.Join(items, ", ")
}
