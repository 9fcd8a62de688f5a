package wordnet

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Dictionary is what resolving a name needs of a wordnet, be that in memory
// or in a file. Synsets are known by their places in the lexicon, and words are
// spelled as by [Word].
type Dictionary interface {
	English() bool
	// Senses returns a word's synsets, in order of sense number.
	Senses(word string, pos POS) []int32
	// Bases returns the words of which a form is an irregular inflection.
	Bases(form string, pos POS) []string
	// Identify returns the synset that has a sense key, an id or an ILI, or else
	// -1. The word is the key's, or the synset's first, or "" if it has none.
	Identify(name string, pos POS) (synset int32, word string)
}

// A Reading is one thing that a name can mean: a word, or one sense of it.
type Reading struct {
	Word   string // "" for a synset that has none
	POS    POS
	Senses []int32 // all of the word's synsets
	Given  int32   // the one that was named, or -1
}

// Synsets returns the synset that was named, or else all of the word's.
func (r Reading) Synsets() []int32 {
	if r.Given >= 0 {
		return []int32{r.Given}
	}
	return r.Senses
}

var numberedSense = regexp.MustCompile(`^(.+)\.([nvars])\.(\d+)$`)

// SenseName returns a name like eat.v.01.
func SenseName(word string, pos POS, number int32) string {
	return fmt.Sprintf("%s.%s.%02d", word, pos, number)
}

// Readings returns all that a name can mean in one part of speech. It is the
// one resolver of names, in any letter case and spacing.
//
// A sense key, a synset id, an ILI or a name like eat.v.01 has one reading. Any
// other is a form, and has one for each word that it is or is an inflection of,
// the word as spelled first: the verb saw is saw and see.
func Readings(d Dictionary, name string, pos POS) []Reading { return FirstReadings(d, name, pos, -1) }

// FirstReadings is [Readings], but looks no further than so many.
func FirstReadings(d Dictionary, name string, pos POS, most int) []Reading {
	spelling := Word(name)
	var readings []Reading
	for word := range words(d, spelling, pos) {
		if readings = append(readings, Reading{word, pos, d.Senses(word, pos), -1}); len(readings) == most {
			break
		}
	}
	if len(readings) > 0 {
		return readings
	}
	if parts := numberedSense.FindStringSubmatch(spelling); parts != nil && parts[2] == string(pos) {
		word, _ := Resolve(d, parts[1], pos)
		number, _ := strconv.Atoi(parts[3]) // too large a number matches no sense
		if senses := d.Senses(word, pos); 1 <= number && number <= len(senses) {
			return []Reading{{word, pos, senses, senses[number-1]}}
		}
	}
	for _, identifier := range slices.Compact([]string{strings.TrimSpace(name), spelling}) {
		if synset, word := d.Identify(identifier, pos); synset >= 0 && word == "" {
			return []Reading{{word, pos, []int32{synset}, synset}}
		} else if synset >= 0 {
			return []Reading{{word, pos, d.Senses(word, pos), synset}}
		}
	}
	return nil
}

// Resolve returns the first word that a form can stand for.
func Resolve(d Dictionary, form string, pos POS) (word string, ok bool) {
	for word := range words(d, Word(form), pos) {
		return word, true
	}
	return "", false
}

// words yields the form if it is a word, and then the bases of an irregular
// form, or failing those its [BaseForms] in English. Each is also tried with
// hyphens for underscores and the reverse.
func words(d Dictionary, form string, pos POS) iter.Seq[string] {
	return func(yield func(string) bool) {
		var seen []string
		// try yields those of some words that are known, and reports whether there was one.
		try := func(candidates ...string) (found, more bool) {
			for _, candidate := range candidates {
				word, known := spelled(d, candidate, pos)
				if found = found || known; known && !slices.Contains(seen, word) {
					if !yield(word) {
						return true, false
					}
					seen = append(seen, word)
				}
			}
			return found, true
		}
		if _, more := try(form); !more {
			return
		}
		bases := inflected(form, pos, func(form string) []string { return d.Bases(form, pos) })
		if start := strings.LastIndexAny(form, "_-") + 1; start > 0 {
			bases = slices.Clip(bases)
			for _, base := range d.Bases(form[start:], pos) {
				bases = append(bases, form[:start]+base) // bread_knives
			}
		}
		// WordNet lists bed and seed as their own bases, to keep be and see from them.
		if found, more := try(bases...); !found && more && d.English() {
			try(BaseForms(form, pos)...)
		}
	}
}

func spelled(d Dictionary, word string, pos POS) (string, bool) {
	if len(d.Senses(word, pos)) > 0 {
		return word, true
	}
	for _, variant := range [...]string{strings.ReplaceAll(word, "-", "_"), strings.ReplaceAll(word, "_", "-")} {
		if variant != word && len(d.Senses(variant, pos)) > 0 {
			return variant, true
		}
	}
	return "", false
}
