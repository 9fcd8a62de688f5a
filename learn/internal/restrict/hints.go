package restrict

import (
	"math"
	"slices"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/gloss"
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
	h.fromFrames(wordnet.ParseFrames(c.lex.Synsets[synset].Sense(verb).Frames))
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

func (h *hints) fromFrames(frames wordnet.Frames) {
	if frames == 0 {
		return
	}
	h.source = "frames: "
	var people []term
	for _, synset := range slices.Concat(h.index.Senses(wordnet.Person, wordnet.Noun), h.index.Senses(wordnet.Group, wordnet.Noun)) {
		people = append(people, 1+synset)
	}
	animacy := func(slot string, somebody, something wordnet.Frames, fits float64) {
		switch frames & (somebody | something) {
		case somebody:
			h.add(slot, lexicon.Optional, people, fits, -0.4, 0)
		case something:
			h.add(slot, lexicon.Forbidden, people, -1, 0, 0)
		}
	}
	animacy(corpus.Subject, wordnet.PersonSubject, wordnet.ThingSubject, 0)
	animacy(corpus.Object, wordnet.PersonObject, wordnet.ThingObject, 0.75)
	if frames.NoObject() {
		h.add(corpus.Object, lexicon.Forbidden, anyFiller, -1, 0, 0)
	} else if !frames.Has(wordnet.Intransitive) {
		h.add(corpus.Object, lexicon.Required, anyFiller, 0, 0, -0.7)
	}
	if frames.Has(wordnet.TwoObjects) {
		h.favour(corpus.Recipient, anyFiller, 2)
	}
	for _, p := range prepositions {
		if frames.Names(p) {
			h.favour(corpus.Oblique+p, anyFiller, 1)
		} else if frames.Has(wordnet.AnyPhrase) && slices.Contains(directions, p) {
			h.favour(corpus.Oblique+p, anyFiller, 0.45)
		}
	}
}

// fromSentences favours the nouns of the synset's example sentences, and their sisters.
func (h *hints) fromSentences(s *wordnet.Synset) {
	h.source = "gloss: "
	var slots []string
	words, sisters := map[string][]term{}, map[string][]term{}
	for _, m := range h.glosses().Shown(s) {
		if m.Noun == wordnet.Person || m.Slot != gloss.Subject && m.Slot != gloss.Object && !strings.HasPrefix(m.Slot, corpus.Oblique) ||
			slices.Contains(words[m.Slot], h.literal(m.Noun)) {
			continue
		}
		if words[m.Slot] == nil {
			slots = append(slots, m.Slot)
		}
		words[m.Slot] = append(words[m.Slot], h.literal(m.Noun))
		const nearTop = 4
		if above := h.synsets.Parents(h.index.Senses(m.Noun, wordnet.Noun)[0]); len(above) > 0 && h.synsets.Depth(above[0]) >= nearTop {
			sisters[m.Slot] = append(sisters[m.Slot], 1+above[0])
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
