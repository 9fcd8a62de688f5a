package restrict

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
)

// A Preference is a concept that a corpus shows in a slot of a verb sense.
type Preference struct {
	Verb, Noun  int32 // synsets
	Slot        string
	Association float64
}

const (
	hintWorth = 40.0 // the examples of a sense at which its hints count half

	// What is made of the log of a preference's association.
	objectPreference = 0.35
	otherPreference  = 0.15
)

// hints gathers weighted tests for one of the wordnet's verb senses, from what
// is known of it besides its examples.
type hints struct {
	*Concepts
	scale  float64
	source string
	tests  []test
}

// hints returns a sense's hints, which fade as it gains examples.
func (c *Concepts) hints(verb string, synset int32, examples int, preferences []Preference) []test {
	h := &hints{Concepts: c, scale: hintWorth / (hintWorth + float64(examples))}
	h.fromFrames(c.sense(verb, synset).Frames)
	if c.lex.English() {
		h.fromSentences(&c.lex.Synsets[synset])
	}
	h.fromCorpus(preferences)
	return h.tests
}

func (h *hints) add(slot string, q lexicon.Quantifier, include []term, fits, other, absent float64) {
	if len(include) > 0 {
		w := &lexicon.Weights{Fits: h.scale * fits, Other: h.scale * other, Absent: h.scale * absent}
		h.tests = append(h.tests, test{rules: []rule{{slot, q, span{include: include}, w}}, source: h.source})
	}
}

func (h *hints) favour(slot string, include []term, weight float64) {
	h.add(slot, lexicon.Optional, include, weight, 0, 0)
}

var (
	anyFiller    = []term{anything}
	prepositions = strings.Fields("to from into through toward over across with for on at in of about as like by")
	directions   = prepositions[:7]
)

// fromFrames reads frames such as "Somebody ----s something to somebody".
func (h *hints) fromFrames(frames []string) {
	if !slices.ContainsFunc(frames, func(f string) bool { return strings.Contains(f, "----") }) {
		return
	}
	h.source = "frames: "
	has := func(part string) bool {
		return slices.ContainsFunc(frames, func(f string) bool { return strings.Contains(f, part) })
	}
	var people []term
	for _, synset := range slices.Concat(h.index.Senses(wordnet.Person, wordnet.Noun), h.index.Senses(wordnet.Group, wordnet.Noun)) {
		people = append(people, 1+synset)
	}
	animacy := func(slot string, somebody, something bool, fits float64) {
		if somebody && !something {
			h.add(slot, lexicon.Optional, people, fits, -0.4, 0)
		} else if something && !somebody {
			h.add(slot, lexicon.Forbidden, people, -1, 0, 0)
		}
	}
	animacy(corpus.Subject, has("Somebody "), has("Something ") || has("It ") || has("Somebody's"), 0)
	animacy(corpus.Object, has("s somebody"), has("s something") || has("s somebody something"), 0.75)
	if !has("s some") {
		h.add(corpus.Object, lexicon.Forbidden, anyFiller, -1, 0, 0)
	} else if !slices.ContainsFunc(frames, func(f string) bool { return !strings.Contains(f, "s some") }) {
		h.add(corpus.Object, lexicon.Required, anyFiller, 0, 0, -0.7)
	}
	if has("s somebody something") {
		h.favour(corpus.Recipient, anyFiller, 2)
	}
	for _, p := range prepositions {
		if has(" " + p + " some") {
			h.favour(corpus.Oblique+p, anyFiller, 1)
		} else if has("PP") && slices.Contains(directions, p) {
			h.favour(corpus.Oblique+p, anyFiller, 0.45)
		}
	}
}

// fromSentences favours the nouns of the synset's example sentences, and their
// sisters. With no parser at hand, a noun before the verb is a subject, and one
// after it an object unless a preposition comes between.
func (h *hints) fromSentences(s *wordnet.Synset) {
	h.source = "gloss: "
	var slots []string
	words, sisters := map[string][]term{}, map[string][]term{}
	for _, sentence := range s.Examples {
		slot := corpus.Subject
		for _, word := range strings.FieldsFunc(strings.ToLower(sentence), func(r rune) bool { return !unicode.IsLetter(r) }) {
			switch {
			case slot == corpus.Subject && h.isFormOf(word, s):
				slot = corpus.Object
			case slot != corpus.Subject && slices.Contains(prepositions, word):
				slot = corpus.Oblique + word
			default:
				words[slot], sisters[slot] = h.addNoun(words[slot], sisters[slot], word)
			}
			if !slices.Contains(slots, slot) {
				slots = append(slots, slot)
			}
		}
	}
	for _, slot := range slots {
		weight := 1.0
		if slot == corpus.Subject {
			weight = 0.5
		} else if slot != corpus.Object {
			h.favour(slot, anyFiller, 0.4)
		}
		h.favour(slot, words[slot], 2.5*weight)
		h.favour(slot, sisters[slot], 0.5*weight)
	}
}

func (h *hints) isFormOf(word string, s *wordnet.Synset) bool {
	bases := append(wordnet.BaseForms(word, wordnet.Verb), word, h.Verb(word))
	return slices.ContainsFunc(s.Senses, func(sense wordnet.Sense) bool {
		head, _, _ := strings.Cut(sense.Lemma, "_")
		return slices.Contains(bases, head)
	})
}

// addNoun adds a noun to words, and its first sense's hypernym to sisters
// unless that is near the top. Words under three letters are seldom nouns.
func (h *hints) addNoun(words, sisters []term, word string) (_, _ []term) {
	word = h.lemma(word)
	synsets := h.index.Senses(word, wordnet.Noun)
	if _, isPronoun := h.pronoun(word); isPronoun || len(word) < 3 || len(synsets) == 0 || slices.Contains(words, h.literal(word)) {
		return words, sisters
	}
	if above := h.synsets.Parents(synsets[0]); len(above) > 0 && h.synsets.Depth(above[0]) >= 4 {
		sisters = append(sisters, 1+above[0])
	}
	return append(words, h.literal(word)), sisters
}

func (h *hints) fromCorpus(preferences []Preference) {
	h.source = "corpus: "
	for _, p := range preferences {
		weight := objectPreference
		if p.Slot != corpus.Object {
			weight = otherPreference
		}
		if p.Association > 1 {
			h.favour(p.Slot, []term{1 + p.Noun}, weight*math.Log(p.Association))
			h.tests[len(h.tests)-1].needs = 1 + p.Noun
		}
	}
}
