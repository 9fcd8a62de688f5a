package gloss

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// A Usage weighs a word as a noun and as anything else, by its senses and their tags.
type Usage struct{ noun, other float64 }

// Add counts a sense.
func (u *Usage) Add(pos wordnet.POS, tagged int32) {
	switch weight := float64(tagged + 1); pos {
	case wordnet.Noun:
		u.noun += weight
	case wordnet.Verb:
		u.other += weight / 3 // the gloss's verbs have mostly been passed already
	default:
		u.other += weight
	}
}

// A Vocabulary is what a reader asks of an English wordnet.
type Vocabulary struct {
	Resolve  func(form string, pos wordnet.POS) (word string, ok bool)
	Usage    func(word string) Usage
	Singular func(form string) string // of an irregular plural, the last of several; or ""
}

// NewReader returns the reader of an English wordnet in memory.
func NewReader(l *wordnet.Lexicon, index *wordnet.Index) Reader {
	uses := make(map[string]Usage, len(l.Synsets))
	for i := range l.Synsets {
		for _, sense := range l.Synsets[i].Senses {
			word := wordnet.Word(sense.Lemma)
			u := uses[word]
			u.Add(l.Synsets[i].POS, sense.Tagged)
			uses[word] = u
		}
	}
	singulars := map[string]string{}
	for _, f := range l.Forms {
		if f.POS == wordnet.Noun && f.Word > singulars[f.Form] {
			singulars[f.Form] = f.Word
		}
	}
	return Vocabulary{index.Resolve, func(word string) Usage { return uses[word] }, func(form string) string { return singulars[form] }}.Reader()
}

// Reader returns a reader that tells nouns from other words by their usage.
func (v Vocabulary) Reader() Reader {
	verb := func(form string) string {
		word, _ := v.Resolve(form, wordnet.Verb)
		return word
	}
	noun := func(form string) (string, float64) {
		word, ok := v.Resolve(form, wordnet.Noun)
		if !ok {
			return "", 0
		}
		if singular := cmp.Or(v.Singular(word), strings.TrimSuffix(word, "s")); v.Usage(singular).noun > 2*v.Usage(word).noun {
			word = singular // "hands" is a noun of its own, but seldom that one
		}
		if word != form {
			return word, 1
		}
		u := v.Usage(word)
		if strings.HasSuffix(form, "ing") && verb(form) != form {
			u.other += v.Usage(verb(form)).other
		}
		return word, u.noun / (u.noun + u.other)
	}
	return Reader{Noun: noun, Verb: verb, Person: wordnet.Person}
}

// heads returns the first word of each of a verb synset's lemmas.
func heads(s *wordnet.Synset) []string {
	words := make([]string, len(s.Senses))
	for i, sense := range s.Senses {
		words[i], _, _ = strings.Cut(wordnet.Word(sense.Lemma), "_")
	}
	return words
}

// Defined returns the nouns of a verb synset's definition.
func (r Reader) Defined(s *wordnet.Synset) []Mention {
	mentions, heads := r.Definition(s.Definition), heads(s)
	for i, m := range mentions {
		if m.Slot == Object && slices.Contains(heads, m.Noun) { // to review is to "hold a review"
			mentions[i].Slot = Inner
		}
	}
	return mentions
}

// Shown returns the nouns of a verb synset's examples.
func (r Reader) Shown(s *wordnet.Synset) []Mention {
	var mentions []Mention
	for _, example := range s.Examples {
		mentions = append(mentions, r.Example(example, r.verbLength(s))...)
	}
	return mentions
}

// verbLength returns the callback of [Reader.Example] for a synset's words.
func (r Reader) verbLength(s *wordnet.Synset) func(tokens []string) int {
	return func(tokens []string) (longest int) {
		for _, sense := range s.Senses {
			longest = max(longest, r.spells(tokens, wordnet.Word(sense.Lemma)))
		}
		return longest
	}
}

// spells returns how many tokens at the start are a form of a verb, or of as
// many of its words as stand together: "looked after", "stir-fried", "turn (it off)".
func (r Reader) spells(tokens []string, verb string) int {
	isForm := func(token, word string) bool {
		return token == word || r.Verb(token) == word || slices.Contains(wordnet.BaseForms(token, wordnet.Verb), word)
	}
	n := 0
	for word := range strings.FieldsFuncSeq(verb, func(r rune) bool { return r == '_' || r == '-' }) {
		if n == len(tokens) || !isForm(tokens[n], word) {
			break
		}
		n++
	}
	if n == 0 && strings.Contains(tokens[0], "-") && isForm(strings.ReplaceAll(tokens[0], "-", "_"), strings.ReplaceAll(verb, "-", "_")) ||
		n == 0 && isForm(tokens[0], verb) {
		return 1
	}
	return n
}
