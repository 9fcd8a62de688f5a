package wordnet

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the names that a misspelt one is most like, at most so many.
// Of those that are equally near, the one with the greatest weight comes first.
func Nearest(misspelt string, names iter.Seq2[string, int], most int) []string {
	type match struct {
		name             string
		distance, weight int
	}
	misspelt = Word(misspelt)
	length, letters := utf8.RuneCountInString(misspelt), slices.Sorted(slices.Values([]rune(misspelt)))
	least := min(3, (length+1)/3)
	var matches []match
	for name, weight := range names {
		if n := utf8.RuneCountInString(name); max(n-length, length-n) > least {
			continue
		}
		spelling := strings.ToLower(name)
		distance := levenshtein.ComputeDistance(misspelt, spelling)
		if distance == 2 && slices.Equal(letters, slices.Sorted(slices.Values([]rune(spelling)))) {
			distance = 1 // two letters have changed places
		}
		if distance <= least {
			least, matches = distance, append(matches, match{name, distance, weight})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(b.weight-a.weight, strings.Compare(a.name, b.name)) })
	var nearest []string
	for _, m := range matches {
		if m.distance == least && len(nearest) < most && !slices.Contains(nearest, m.name) {
			nearest = append(nearest, m.name)
		}
	}
	return nearest
}
