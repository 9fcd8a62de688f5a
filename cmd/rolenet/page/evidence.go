package page

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/wordnet"
)

// mostSentences is the most that a relation gets. All but the first are folded away.
const mostSentences = 5

// grounds are what a relation rests on in one language.
type grounds struct {
	relation.Grounds
	Lent bool
}

// Grounds returns the wordnet's own, and then the borrowed ones, as far as there are any.
func (r row) Grounds() []grounds {
	own, lent := relation.GroundsOf(r.Evidence, r.Basis)
	return slices.DeleteFunc([]grounds{{own, false}, {lent, true}}, func(g grounds) bool { return len(g.Nouns)+len(g.Bases) == 0 })
}

var basisWords = map[string]string{
	"corpus": "the corpus", "gloss": "the glosses", "derivation": "a related word",
	"frames": "the verb’s frames", "relatives": "related verbs", "link": "a typed link of the wordnet",
}

// Suggestions returns the bases in words.
func (g grounds) Suggestions() string {
	words := make([]string, len(g.Bases))
	for i, basis := range g.Bases {
		words[i] = cmp.Or(basisWords[basis], basis)
	}
	return strings.Join(words, ", ")
}

var entityWords = map[string]string{
	wordnet.Person: "people’s names and pronouns", wordnet.Group: "names of groups", wordnet.Location: "names of places",
}

// corpusWord writes a word of the counts.
func corpusWord(word string) string { return cmp.Or(entityWords[word], figure.Words(word)) }

// A run is a stretch of a sentence. A marked one has a part of speech.
type run struct{ Text, Kind string }

func runs(s relation.Sentence) (all []run) {
	end := 0
	for _, span := range s.Spans {
		kind := "verb"
		if span.Noun {
			kind = "noun"
		}
		all, end = append(all, run{Text: s.Text[end:span.Start]}, run{s.Text[span.Start:span.End], kind}), span.End
	}
	return append(all, run{Text: s.Text[end:]})
}

// An ownLine is one of the wordnet's own relations, seen from one of its ends.
type ownLine struct {
	relation.Own
	Other  lookup.Synset
	OfNoun bool
}

func (r *request) ownLines(s lookup.Synset) (lines []ownLine, err error) {
	own, err := relation.OwnLines(r.tx, s.No)
	for _, o := range own {
		line := ownLine{o.Own, o.Noun, s.POS == wordnet.Noun}
		if line.OfNoun {
			line.Other = o.Verb
		}
		if o.Role == cmp.Or(r.onlyRole(), o.Role) {
			lines = append(lines, line)
		}
	}
	return lines, err
}
