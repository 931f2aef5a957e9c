package explain

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/manyrail/manyrail/internal/phrase"
	"github.com/manyrail/manyrail/internal/profile"
	"github.com/manyrail/manyrail/internal/report"
	"github.com/manyrail/manyrail/internal/report/page"
)

// mostListed is the most items that a sentence names.
const mostListed = 6

var (
	number  = report.Number
	seconds = report.Seconds
	percent = page.Percent
)

// name makes a word from a user's file fit into a sentence.
func name(text string) string { return report.Plain(text, 60) }

func fileName(path string) string { return report.Plain(path, 200) }

func commandLine(program string, args []string) string {
	return report.Plain(strings.Join(append([]string{program}, args...), " "), 200)
}

func siteName(s profile.Site) string { return name(s.Call) + " at " + sitePlace(s) }

func sitePlace(s profile.Site) string {
	s.File, s.Function = name(s.File), name(s.Function)
	return s.Place()
}

// shortenFiles leaves only the names of sites' files, with their directory's where two have the same.
func shortenFiles(sites []profile.Site) {
	paths, isShared := map[string]string{}, map[string]bool{}
	for _, s := range sites {
		base := path.Base(s.File)
		isShared[base] = isShared[base] || paths[base] != "" && paths[base] != s.File
		paths[base] = s.File
	}
	for i, s := range sites {
		directory, base := path.Split(s.File)
		if sites[i].File = base; isShared[base] {
			sites[i].File = path.Join(path.Base(directory), base)
		}
	}
}

func counted[T int | float64](count T, noun string) string { return report.Counted(count, noun) }

func times(factor float64) string { return report.Digits(factor) + "×" }

func split(ranks, threads int) string {
	return counted(ranks, "rank") + " × " + counted(threads, "thread")
}

// listed writes "a, b and c", and counts what is too much for a sentence.
func listed(items []string) string {
	if len(items) > mostListed {
		items = append(slices.Clone(items[:mostListed-1]), number(float64(len(items)-mostListed+1))+" more")
	}
	return phrase.And(items)
}

// rankList writes rising ranks, as in "ranks 0–3 and 8".
func rankList(ranks []int) string {
	if len(ranks) == 1 {
		return fmt.Sprint("rank ", ranks[0])
	}
	var spans []string
	for first, last := 0, 0; first < len(ranks); first = last + 1 {
		for last = first; last+1 < len(ranks) && ranks[last+1] == ranks[last]+1; {
			last++
		}
		if len(spans) == mostListed {
			return fmt.Sprintf("ranks %s and %s more", strings.Join(spans, ", "), number(float64(len(ranks)-first)))
		}
		spans = append(spans, span(ranks[first], ranks[last]))
	}
	return "ranks " + listed(spans)
}

func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return fmt.Sprintf("%d–%d", first, last)
}

// verb picks the form for a subject of so many.
func verb(count int, singular, plural string) string {
	if count == 1 {
		return singular
	}
	return plural
}

// capital is for sentences that begin with a word of ours.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// longer compares a time with a shorter one.
func longer(time, other float64) string {
	switch {
	case time > 100*other:
		return seconds(time-other) + " longer than"
	case time >= 2*other:
		return times(time/other) + " as long as"
	}
	return percent(time/other-1) + " longer than"
}

// share is 0 where there is no whole.
func share(part, whole float64) float64 {
	if whole < 1e-30 {
		return 0
	}
	return part / whole
}

// unlessZero leaves a table's cell empty, so that a column of nothing is dropped.
func unlessZero(value float64, write func(float64) string) string {
	if value == 0 {
		return ""
	}
	return write(value)
}

// first returns at most so many items.
func first[T any](items []T, most int) []T { return items[:min(len(items), most)] }
