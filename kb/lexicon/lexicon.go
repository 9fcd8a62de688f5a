// Package lexicon holds selectional restrictions as a lexicographer sees them,
// and reads and writes them as plain text:
//
//	meet/Convergence  prior 1.2  examples 6
//	meet/Convergence  subj C+ Physical - CognitiveAgent  [fits +0.8 other -1.5]
//	travel/Journey    obl:from C+ Region  or  obl:to C+ Region
package lexicon

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
	"strings"
)

// Limits on a lexicon, far above what either learner writes.
const (
	MaxWeight       = 100    // of a weight or a prior, either side of zero
	MaxRestrictions = 10_000 // of one sense
	MaxSenses       = 500    // of one verb; WordNet's break has 59
)

// Any is the concept that every filler falls under.
const Any = "*"

// A Quantifier says what a restriction asks of its slot.
type Quantifier string

// The quantifiers of section III.B of Taylor et al.
const (
	Required  Quantifier = "C+" // the slot is filled, from the range
	Forbidden Quantifier = "C-" // the slot is not filled from the range
	Optional  Quantifier = "S"  // if the slot is filled, it is from the range
)

// An Entry is what the lexicon says of one sense of a verb.
type Entry struct {
	Verb     string
	Sense    string   // a sense key, or the user's own label
	Prior    *float64 // the score before any argument is seen; nil to derive it from Examples
	Examples int      // how many it was learned from
	Default  bool     // the answer when no entry of the verb matches
	Pinned   bool     // a person wrote it or changed it, so learning leaves it be
	Groups   []Group
	stamp    string // of the content, as it was written out
	Line     int    // where it was first read, or 0
}

// A Group is one restriction, or several required ones of which at least one
// must hold.
type Group []Restriction

// A Restriction bounds the fillers of a slot. Its range is everything under an
// included concept and under no excluded one.
type Restriction struct {
	Slot             string
	Quantifier       Quantifier
	Include, Exclude []string // concept names, or words as [Literal] gives them
	Weights          *Weights // nil if the restriction is strict
	Line             int      // where it was read, or 0
}

// Weights are what each outcome adds to a sense's score, in natural log odds.
type Weights struct {
	Fits   float64 // the filler is in the range
	Other  float64 // it is outside
	Absent float64 // the slot is empty, and so are the others of its group
}

// Literal returns the concept that holds one word and nothing else.
func Literal(word string) string { return `"` + word + `"` }

// Word is the inverse of [Literal].
func Word(concept string) (word string, ok bool) {
	if len(concept) < 3 || concept[0] != '"' || concept[len(concept)-1] != '"' {
		return "", false
	}
	return concept[1 : len(concept)-1], true
}

// Compare orders entries by verb and sense.
func Compare(a, b Entry) int {
	return cmp.Or(strings.Compare(a.Verb, b.Verb), strings.Compare(a.Sense, b.Sense))
}

// Equal reports whether two entries say the same, in whatever order.
func Equal(a, b Entry) bool {
	return Compare(a, b) == 0 && slices.Equal(a.sortedLines(), b.sortedLines())
}

// Untouched reports whether the entry was written out as learned, and has been
// read back unchanged.
func (e Entry) Untouched() bool { return e.stamp == e.checksum() }

func (e Entry) checksum() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(e.Name()+"\n"+strings.Join(e.sortedLines(), "\n"))))
}

func (e Entry) sortedLines() []string {
	lines := []string{strings.Join(e.facts(), " ")}
	for _, group := range e.Groups {
		sorted := slices.Clone(group)
		for i, r := range sorted {
			sorted[i].Include = slices.Sorted(slices.Values(r.Include))
			sorted[i].Exclude = slices.Sorted(slices.Values(r.Exclude))
		}
		lines = append(lines, sorted.String())
	}
	slices.Sort(lines)
	return lines
}

// A Mention is a place where an entry names a concept.
type Mention struct {
	Name *string
	Line int
}

// Concepts yields every concept that the entry includes or excludes.
func (e Entry) Concepts() iter.Seq[Mention] {
	return func(yield func(Mention) bool) {
		for _, r := range slices.Concat(e.Groups...) {
			for _, names := range [][]string{r.Include, r.Exclude} {
				for i := range names {
					if !yield(Mention{&names[i], r.Line}) {
						return
					}
				}
			}
		}
	}
}

// An Outlier is an example that alone put a concept into a learned entry.
type Outlier struct {
	Entry                          int // its place among the entries learned
	Example, Slot, Filler, Concept string
	Instead                        string // a narrower concept that the other examples share, or ""
}

func (o Outlier) String() string {
	text := fmt.Sprintf("only example %s (%s=%s) needs %s", o.Example, o.Slot, o.Filler, o.Concept)
	if o.Instead == "" && o.Concept == Any {
		return fmt.Sprintf("only example %s (%s=%s) has this slot", o.Example, o.Slot, o.Filler)
	} else if o.Instead != "" {
		text += "; the rest are under " + o.Instead
	}
	return text
}
