package relation

import "strings"

// LentMark begins each word and each basis that is borrowed from English.
const LentMark = "en:"

// Grounds are what a relation rests on in one language.
type Grounds struct {
	Nouns []Counted
	Bases []string // without the corpus, if nouns speak for it
}

// A Counted noun is one of a relation's evidence.
type Counted struct{ Noun, Count string }

// GroundsOf parts the evidence and basis of [Facts] into the wordnet's own, and those lent by English.
func GroundsOf(evidence, basis string) (own, lent Grounds) {
	side := func(marked string) (*Grounds, string) {
		if bare, ok := strings.CutPrefix(marked, LentMark); ok {
			return &lent, bare
		}
		return &own, marked
	}
	for pair := range strings.SplitSeq(evidence, ", ") {
		if i := strings.LastIndexByte(pair, ' '); i >= 0 {
			g, noun := side(pair[:i])
			g.Nouns = append(g.Nouns, Counted{noun, pair[i+1:]})
		}
	}
	for marked := range strings.FieldsSeq(basis) {
		if g, name := side(marked); name != "corpus" || len(g.Nouns) == 0 {
			g.Bases = append(g.Bases, name)
		}
	}
	return own, lent
}

// String returns the nouns with their counts, and then the bases in brackets.
func (g Grounds) String() string {
	nouns := make([]string, len(g.Nouns))
	for i, n := range g.Nouns {
		nouns[i] = n.Noun + " " + n.Count
	}
	text := strings.Join(nouns, ", ")
	if len(g.Bases) > 0 {
		text += " [" + strings.Join(g.Bases, ", ") + "]"
	}
	return strings.TrimSpace(text)
}
