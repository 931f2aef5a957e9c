package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manyrail/manyrail/internal/group"
	"github.com/manyrail/manyrail/internal/model/results"
	"github.com/manyrail/manyrail/internal/phrase"
)

// fileNames tells files apart in few letters.
type fileNames struct {
	areSeveral      bool
	commonDirectory string
}

func newFileNames(paths []string) fileNames {
	if len(paths) == 0 {
		return fileNames{}
	}
	first, last := slices.Min(paths), slices.Max(paths)
	common := 0
	for common < len(first) && first[common] == last[common] {
		common++
	}
	return fileNames{first != last, first[:strings.LastIndexAny(first[:common], `/\`)+1]}
}

// of is empty if there is only one file.
func (f fileNames) of(paths ...string) string {
	if !f.areSeveral {
		return ""
	}
	if len(paths) > 2 {
		return fmt.Sprintf("%s and %d more", f.of(paths[0]), len(paths)-1)
	}
	var names []string
	for _, path := range paths {
		names = append(names, strings.TrimPrefix(path, f.commonDirectory))
	}
	return joined(names...)
}

// joined puts commas between those that are not empty.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// ranksOf is empty if they are unknown, or go without saying.
func ranksOf(s results.Subject) string {
	switch {
	case s.Ranks == 0 || s.Ranks <= 2 && !s.Test.IsCollective():
		return ""
	case s.Hosts > 1:
		return phrase.Count(s.Ranks, "rank") + " on " + phrase.Count(s.Hosts, "host")
	}
	return phrase.Count(s.Ranks, "rank")
}

func returnsEarly(mode results.Mode) bool {
	return mode == results.Async || mode == results.NonBlocking
}

func withoutMode(s results.Subject) results.Subject {
	s.Mode = ""
	return s
}

// pairs puts a synchronous or blocking item before its counterpart, and leaves any other alone.
// Counterparts have the same origin, and the same subject but for the mode.
func pairs[T any](items []T, describe func(T) (subject results.Subject, origin string)) (all [][]T) {
	type key struct {
		results.Subject
		origin string
	}
	keyOf := func(item T) key {
		subject, origin := describe(item)
		return key{withoutMode(subject), origin}
	}
	for _, alike := range group.By(items, keyOf) {
		var left, right []T
		for _, item := range alike {
			if subject, _ := describe(item); returnsEarly(subject.Mode) {
				right = append(right, item)
			} else {
				left = append(left, item)
			}
		}
		for ; len(left) > 0 && len(right) > 0; left, right = left[1:], right[1:] {
			all = append(all, []T{left[0], right[0]})
		}
		all = slices.AppendSeq(all, slices.Chunk(append(left, right...), 1))
	}
	return all
}
