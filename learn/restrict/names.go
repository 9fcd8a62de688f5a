package restrict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
)

// Verb returns the word under which a verb's entries are kept.
func (c *Concepts) Verb(form string) string {
	if word, ok := c.index.Resolve(form, wordnet.Verb); ok {
		return word
	}
	return wordnet.Word(form)
}

// Sense returns the name under which a sense of a verb is kept. One of the
// verb's synsets, named by any of its keys, its id or ILI, or as eat.v.01,
// becomes the verb's own key, and anything else is a user's label. Only a sense
// key that is not the verb's is not ok.
func (c *Concepts) Sense(verb, name string) (sense string, ok bool) {
	for i, synset := range c.index.Senses(verb, wordnet.Verb) {
		s := &c.lex.Synsets[synset]
		if name == s.ID || name == s.ILI ||
			slices.ContainsFunc(s.Senses, func(s wordnet.Sense) bool { return strings.EqualFold(s.Key, name) }) ||
			strings.Contains(name, ".v.") && name == fmt.Sprintf("%s.v.%02d", verb, i+1) {
			return c.senseName(verb, synset), true
		}
	}
	return name, !isKey(name)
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
	_, ok := c.terms[concept]
	return isWord || ok
}

// Nearest returns the concept whose name is most like a misspelt one, or "".
// For a name with no key in it, a noun stands for the key of its first sense.
func (c *Concepts) Nearest(name string) string {
	name = strings.ToLower(name)
	best, least := "", 1+min(3, (len(name)+1)/3)
	try := func(spelling, concept string) {
		if max(len(spelling)-len(name), len(name)-len(spelling)) < least {
			if d := levenshtein.ComputeDistance(name, strings.ToLower(spelling)); d < least {
				best, least = concept, d
			}
		}
	}
	for _, concept := range c.names {
		try(concept, concept)
	}
	for _, s := range c.lex.Synsets {
		for _, sense := range s.Senses {
			if s.POS == wordnet.Noun && strings.Contains(name, "%") {
				try(sense.Key, sense.Key)
			} else if s.POS == wordnet.Noun && sense.Number == 1 {
				try(sense.Lemma, sense.Key)
			}
		}
	}
	return best
}
