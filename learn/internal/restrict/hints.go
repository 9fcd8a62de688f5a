package restrict

import (
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
)

// hintWorth is the number of examples at which what is known without them counts half.
const hintWorth = 40.0

func fade(examples int) float64 { return hintWorth / (hintWorth + float64(examples)) }

var (
	anyFiller  = []term{anything}
	directions = strings.Fields("to from into through toward over across")
)

// hints returns weighted tests of which slots a sense's frames want filled. The
// trained model sees one filler at a time, and so cannot know what is absent.
func (c *Concepts) hints(verb string, synset int32, examples int) (tests []test) {
	add := func(slot string, q lexicon.Quantifier, fits, absent float64) {
		w := &lexicon.Weights{Fits: fade(examples) * fits, Absent: fade(examples) * absent}
		tests = append(tests, test{rules: []rule{{slot, q, span{include: anyFiller}, w}}, source: "frames: "})
	}
	frames := wordnet.ParseFrames(c.lex.Synsets[synset].Sense(verb).Frames)
	if frames != 0 && !frames.NoObject() && !frames.Has(wordnet.Intransitive) {
		add(corpus.Object, lexicon.Required, 0, -0.7)
	}
	if frames.Has(wordnet.TwoObjects) {
		add(corpus.Recipient, lexicon.Optional, 2, 0)
	}
	for _, p := range directions {
		if frames.Has(wordnet.AnyPhrase) && !frames.Names(p) {
			add(corpus.Oblique+p, lexicon.Optional, 0.45, 0)
		}
	}
	return tests
}
