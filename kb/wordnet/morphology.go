package wordnet

import (
	"slices"
	"strings"
)

// detachments are the rules of morphy(7WN): an ending, and what replaces it.
var detachments = map[POS][][2]string{
	Noun:      {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}},
	Verb:      {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ied", "y"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	Adjective: {{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}},
}

// BaseForms returns the words of which form may be a regular English
// inflection, the likeliest first. Most are no words at all.
func BaseForms(form string, pos POS) []string {
	return inflected(form, pos, func(word string) []string { return detach(word, pos) })
}

func detach(word string, pos POS) (bases []string) {
	if strings.HasSuffix(word, "ss") {
		return nil
	}
	for _, rule := range detachments[pos.Class()] {
		// A base of one letter would make "is" iodine and "as" a vitamin.
		if stem, ok := strings.CutSuffix(word, rule[0]); ok && len(stem)+len(rule[1]) > 1 {
			bases = append(bases, stem+rule[1])
		}
	}
	if pos == Verb && (strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing")) && len(bases) > 0 {
		stem := bases[len(bases)-1]
		if n := len(stem); n > 3 && stem[n-1] == stem[n-2] && strings.IndexByte("bdglmnprt", stem[n-1]) >= 0 {
			bases = append(bases, stem[:n-1]) // blogged
		}
	}
	return bases
}

// inflected applies bases to the whole form, which covers its last word, and to
// its first word: "ice_creams", "looked_up", "attorneys_general".
func inflected(form string, pos POS, bases func(word string) []string) []string {
	whole := bases(form)
	end := strings.IndexAny(form, "_-")
	if end < 0 {
		return whole
	}
	var first []string
	for _, base := range bases(form[:end]) {
		first = append(first, base+form[end:])
	}
	if pos == Verb {
		return slices.Concat(first, whole)
	}
	return slices.Concat(whole, first)
}
