package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Digits writes three significant ones.
func Digits(value float64) string {
	text := strconv.FormatFloat(value, 'e', 2, 64)
	rounded, _ := strconv.ParseFloat(text, 64)
	switch {
	case value == 0:
		return "0"
	case !(1e-4 <= rounded && rounded < 1e7):
		return text
	}
	return strconv.FormatFloat(rounded, 'f', max(2-int(math.Floor(math.Log10(rounded)+1e-9)), 0), 64)
}

// scaled takes a value in the first of some units, each of which is step times the one before.
func scaled(value, step float64, units ...string) (float64, string) {
	for len(units) > 1 && value >= 999.5 {
		value, units = value/step, units[1:]
	}
	return value, units[0]
}

func inThousands(value float64, units ...string) string {
	value, unit := scaled(value, 1000, units...)
	return Digits(value) + " " + unit
}

func duration(micros float64) string {
	if micros == 0 {
		return "0 us"
	}
	return inThousands(micros*1000, "ns", "us", "ms", "s")
}

// Rate writes bytes per second.
func Rate(bytesPerSecond float64) string {
	return inThousands(bytesPerSecond, "B/s", "kB/s", "MB/s", "GB/s", "TB/s", "PB/s")
}

func bandwidth(microsPerByte float64) string {
	if microsPerByte == 0 {
		return "-"
	}
	return Rate(1e6 / microsPerByte)
}

// size leaves out the decimals only where it is exact: 4 KiB is 4,096 bytes, and 4.00 KiB is about that.
func size(bytes int64) string {
	if bytes < 1024 {
		return fmt.Sprintf("%d B", bytes)
	}
	value, unit := scaled(float64(bytes), 1024, "B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB")
	if value == math.Floor(value) {
		return fmt.Sprintf("%.0f %s", value, unit)
	}
	return Digits(value) + " " + unit
}

func percent(share float64) string {
	if share < 0.01 {
		return fmt.Sprintf("%.2f%%", 100*share)
	}
	return Digits(100*share) + "%"
}

// ParseSize reads a size as tables write it, or as in 64K or 1.5MB. All suffixes count in 1024s.
func ParseSize(word string) (bytes int64, err error) {
	lower := strings.ToLower(strings.TrimSpace(word))
	number := strings.TrimRight(lower, "bikmgt")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if suffix := strings.TrimSuffix(lower[len(number):], "b"); suffix != "" {
		power := strings.IndexByte("kmgt", suffix[0]) + 1
		if value = math.Ldexp(value, 10*power); power == 0 || suffix[1:] != "" && suffix[1:] != "i" {
			value = -1
		}
	}
	if err != nil || !(0 <= value && value <= 1<<60) {
		return 0, fmt.Errorf("bad size %q: give bytes, or K, M, G or T, as in 8, 64K or 1.5M", word)
	}
	return int64(math.Round(value)), nil
}
