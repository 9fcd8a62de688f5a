package restrict

import (
	"slices"
	"strings"

	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
)

// Verb returns the word under which a verb's entries are kept.
func (c *Concepts) Verb(form string) string {
	if readings := wordnet.Readings(c.index, form, wordnet.Verb); len(readings) > 0 && readings[0].Word != "" {
		return readings[0].Word
	}
	return wordnet.Word(form)
}

// Sense returns the name under which a sense of a verb is kept. One of the
// verb's synsets, by any of its names, becomes the verb's own key, and anything
// else is a user's label. Only a sense key that is not the verb's is not ok.
func (c *Concepts) Sense(verb, name string) (sense string, ok bool) {
	for _, r := range wordnet.Readings(c.index, name, wordnet.Verb) {
		if slices.Contains(c.index.Senses(verb, wordnet.Verb), r.Given) {
			return c.senseName(verb, r.Given), true
		}
	}
	return name, !isKey(name)
}

// NounNames returns the lasting names of the noun synsets that a name can mean.
func (c *Concepts) NounNames(name string) (names []string) {
	if readings := wordnet.Readings(c.index, name, wordnet.Noun); len(readings) > 0 {
		for _, synset := range readings[0].Synsets() {
			names = append(names, c.SynsetName(synset))
		}
	}
	return names
}

func isKey(name string) bool {
	_, rest, found := strings.Cut(name, "%")
	return found && len(rest) > 1 && rest[1] == ':'
}

// Senses returns the names of the senses that a label gives a verb: it is one
// name, or several keys separated by spaces. Keys that are not the verb's are
// left out.
func (c *Concepts) Senses(verb, label string) (senses []string) {
	names := []string{label}
	if isKey(label) {
		names = strings.Fields(label)
	}
	for _, name := range names {
		if sense, ok := c.Sense(verb, name); ok {
			senses = append(senses, sense)
		}
	}
	return senses
}

// Keys returns the names of the wordnet's senses of a verb, in order.
func (c *Concepts) Keys(verb string) (keys []string) {
	for _, s := range c.inventory(verb, nil) {
		keys = append(keys, s.name)
	}
	return keys
}

// Known reports whether a lexicon can name a concept so.
func (c *Concepts) Known(concept string) bool {
	_, isWord := lexicon.Word(concept)
	_, ok := c.concept(concept)
	return isWord || ok
}

// Nearest returns the concept whose name is most like a misspelt one, or "".
// For a name with no key in it, a noun stands for the key of its first sense.
func (c *Concepts) Nearest(name string) string {
	concepts := map[string]string{}
	for _, s := range c.lex.Synsets {
		for _, sense := range s.Senses {
			if s.POS == wordnet.Noun && strings.Contains(name, "%") {
				concepts[sense.Key] = sense.Key
			} else if s.POS == wordnet.Noun && sense.Number == 1 {
				concepts[sense.Lemma] = sense.Key
			}
		}
	}
	for _, concept := range c.names {
		concepts[concept] = concept
	}
	nearest := wordnet.Nearest(name, func(yield func(string, int) bool) {
		for spelling, concept := range concepts {
			weight := 0
			if spelling == concept { // the ontology's come first
				weight = 1
			}
			if !yield(spelling, weight) {
				return
			}
		}
	}, 1)
	return concepts[strings.Join(nearest, "")]
}
