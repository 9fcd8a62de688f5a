package annotate

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/restrict"
)

// A worker annotates the uses of one verb after another.
type worker struct {
	*Annotator
	model      *model.Reader
	classifier *restrict.Classifier
	fillers    map[fillerKey]filler
	other      features.Slot // any that no role has

	pairs    map[string]map[filler]*pair // of the verb in hand, by slot
	evidence restrict.Evidence
	chances  []float32
}

// maxFillers bounds the memory spent on remembering them.
const maxFillers = 1 << 18

type fillerKey struct {
	text string
	kind corpus.FillerKind
}

// A filler is a word of the lexicon.
type filler struct {
	noun  int32 // -1 if it is unknown
	given int32 // the one synset that it can be, or -1
}

var unknownPair pair

func newWorker(a *Annotator) *worker {
	return &worker{
		Annotator: a, model: model.Embedded().NewReader(a.Corpus), classifier: a.classifier.Fresh(),
		fillers: map[fillerKey]filler{}, pairs: map[string]map[filler]*pair{},
	}
}

// reading returns the first of a name's, or one with no word.
func (w *worker) reading(name string, pos wordnet.POS) wordnet.Reading {
	return append(wordnet.FirstReadings(w.Index, name, pos, 1), wordnet.Reading{Given: -1})[0]
}

func (w *worker) filler(use corpus.Use, arg int) filler {
	key := fillerKey{text: use.Args[arg].Filler}
	if use.Tokens != nil {
		key.kind = use.Tokens[1+arg].Kind
	}
	f, ok := w.fillers[key]
	if !ok {
		if len(w.fillers) == maxFillers {
			clear(w.fillers)
		}
		f = w.resolve(key)
		w.fillers[key] = f
	}
	return f
}

func (w *worker) resolve(key fillerKey) filler {
	unknown := filler{-1, -1}
	switch entity, isPronoun := corpus.PronounIn(w.Language, key.text); {
	case key.kind == corpus.Senseless:
		return unknown
	case key.kind == corpus.PersonalPronoun:
		key.text = wordnet.Person
	case key.kind == corpus.Tagged:
		key.text = "<" + key.text + ">"
	case key.kind == corpus.Unparsed && isPronoun:
		key.text = entity
	}
	r := w.reading(key.text, wordnet.Noun)
	capital := key.kind == corpus.Unparsed && r.Given < 0 && strings.ToLower(key.text) != key.text
	if key.kind == corpus.Name || capital {
		if i := slices.IndexFunc(r.Senses, w.isNamedThing); i >= 0 && r.Word == wordnet.Word(key.text) {
			r.Given = r.Senses[i]
		} else if !capital { // Bush is no shrub
			return unknown
		}
	}
	return filler{w.Corpus.Nouns.Find(r.Word), r.Given}
}

// isNamedThing reports whether a synset is an instance, such as a country. A
// person is none: the one that the wordnet has is seldom the one meant.
func (w *worker) isNamedThing(synset int32) bool {
	return !w.Corpus.IsPerson(synset) && slices.ContainsFunc(w.Synsets[synset].Hypernyms, func(h wordnet.Hypernym) bool { return h.Instance })
}

// annotate gives results for some of the uses, which have one verb.
func (w *worker) annotate(uses []corpus.Use, own []int, want Want, results []Result) {
	reading := w.reading(uses[own[0]].Verb, wordnet.Verb)
	verb := w.Corpus.Verbs.Find(reading.Word)
	clear(w.pairs)
	var pairs []*pair // of each argument, end to end; nil where a word is unknown
	for _, i := range own {
		for j, arg := range uses[i].Args {
			pairs = append(pairs, w.pair(verb, arg.Slot, w.filler(uses[i], j)))
		}
	}
	for slot, own := range w.pairs {
		w.read(verb, slot, own, want == Arguments)
	}
	for _, i := range own {
		use, r := uses[i], &results[i]
		w.evidence = w.evidence[:0]
		for _, p := range pairs[:len(use.Args)] {
			w.evidence = append(w.evidence, cmp.Or(p, &unknownPair).Sign)
		}
		if reading.Given >= 0 {
			r.Answer = Answer{Sense: w.Synsets[reading.Given].Sense(reading.Word).Key, Synset: reading.Given, Chance: 1, Reason: "given"}
			r.Matches, r.Likeliest = []Answer{r.Answer}, r.Sense
		} else if r.Answer = w.classifier.Best(use, w.evidence); want == Matches {
			r.Matches, r.Likeliest = w.classifier.Matches(use, w.evidence), w.classifier.Likeliest(use.Verb)
		}
		if want == Arguments {
			r.Args = w.arguments(use, pairs, r.Answer)
		}
		pairs = pairs[len(use.Args):]
	}
}

// pair returns the place for what is to be found out about a filler.
func (w *worker) pair(verb int32, slot string, f filler) *pair {
	if verb < 0 || f.noun < 0 {
		return nil
	}
	if w.pairs[slot] == nil {
		w.pairs[slot] = map[filler]*pair{}
	}
	p := w.pairs[slot][f]
	if p == nil {
		p = new(pair)
		w.pairs[slot][f] = p
	}
	return p
}
