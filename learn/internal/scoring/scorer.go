// Package scoring reads of a file what a plausibility score needs, as questions come.
package scoring

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/lookup"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/plausible"
)

// A Question is a verb, a slot and a noun as a user wrote them.
type Question struct{ Verb, Slot, Noun string }

// A Scorer says how plausible nouns are in the slots of verbs. It reads from
// the file only what its questions need, and remembers that.
type Scorer struct {
	report       input.Reporter
	revision     int64
	language     string
	slotNames    []string
	slots        map[string]*scoredSlot // by our name for each, and by those of roles
	spellings    map[string]*scoredSlot // by the user's; nil for an unknown one
	verbs, nouns map[string]*term       // by the user's name; nil for an unknown one
	parents      map[int32][]int32
}

// maxNames bounds what a scorer remembers of an endless input.
const maxNames = 1 << 20

// maxSlotNotes is how many of a scorer's first slot names may get a note.
const maxSlotNotes = 20

// A term is a word, or one sense of it.
type term struct {
	Word              int32 // its number in the corpus counts, or -1
	Given             int32 // the synset that was named, or -1
	synsets           []int32
	weights           []float64 // the chance of each synset
	guess             float64
	kinds, givenKinds plausible.Vector // of a noun
}

// NewScorer returns a scorer, which reports the slots that its file lacks.
func NewScorer(report input.Reporter) *Scorer { return &Scorer{report: report} }

// start forgets all, and reads what every question needs.
func (s *Scorer) start(tx *store.Tx, revision int64) error {
	main, err1 := tx.Lexicon("")
	names, err2 := stage.Slots(tx)
	if lent, err := lentSlots(tx); err != nil {
		return err
	} else if len(lent) > 0 {
		names = slices.Compact(slices.Sorted(slices.Values(append(names, lent...))))
	}
	slots, err3 := loadSlots(tx, names)
	if err := cmp.Or(err1, err2, err3, tx.KeepPages()); err != nil {
		return err
	}
	*s = Scorer{
		report: s.report, revision: revision, language: main.Language, slotNames: names, slots: slots, spellings: map[string]*scoredSlot{},
		verbs: map[string]*term{}, nouns: map[string]*term{}, parents: map[int32][]int32{},
	}
	return nil
}

// Score returns the score of each question, or NaN if the file lacks its verb,
// slot or noun. A score does not depend on the other questions. After an
// error, the scorer must not be used again.
func (s *Scorer) Score(tx *store.Tx, questions []Question) ([]float64, error) {
	terms, err := s.Terms(tx, questions)
	scores := slices.Repeat([]float64{math.NaN()}, len(terms))
	for i, t := range terms {
		if !math.IsNaN(t[0]) {
			scores[i] = t.Sum(s.slot(questions[i].Slot).weights)
		}
	}
	return scores, err
}

// Terms returns the parts of each score, before they are weighted.
func (s *Scorer) Terms(tx *store.Tx, questions []Question) ([]plausible.Terms, error) {
	revision, err := tx.Revision()
	if err == nil && (s.slots == nil || revision != s.revision || len(s.verbs)+len(s.nouns)+len(s.spellings) > maxNames) {
		err = s.start(tx, revision)
	}
	if err != nil {
		return nil, err
	}
	verbs, err1 := s.terms(tx, questions, wordnet.Verb)
	nouns, err2 := s.terms(tx, questions, wordnet.Noun)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	scores, bySlot := slices.Repeat([]plausible.Terms{{math.NaN()}}, len(questions)), map[*scoredSlot][]pairing{}
	for i, q := range questions {
		if slot := s.slot(q.Slot); slot != nil && verbs[i] != nil && nouns[i] != nil {
			bySlot[slot] = append(bySlot[slot], pairing{verbs[i], nouns[i], &scores[i]})
		}
	}
	for slot, pairings := range bySlot {
		if err := slot.score(tx, pairings); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

func (s *Scorer) slot(name string) *scoredSlot {
	slot, ok := s.spellings[name]
	if !ok {
		slot = cmp.Or(s.slots[wordnet.Word(name)], s.slots[corpus.Slot(name)])
		if s.spellings[strings.Clone(name)] = slot; slot == nil && len(s.spellings) <= maxSlotNotes {
			s.report.Notef("the file has no counts for the slot %.40q, so its rows get no score; it has %.200s",
				name, strings.Join(s.slotNames, ", "))
		}
	}
	return slot
}

// terms returns the verb or the noun of each question.
func (s *Scorer) terms(tx *store.Tx, questions []Question, pos wordnet.POS) ([]*term, error) {
	known, name := s.verbs, func(q Question) string { return q.Verb }
	if pos == wordnet.Noun {
		known, name = s.nouns, func(q Question) string { return q.Noun }
	}
	terms, fresh := make([]*term, len(questions)), map[string]string{}
	for i, q := range questions {
		var ok bool
		if terms[i], ok = known[name(q)]; !ok {
			fresh[name(q)] = name(q)
			if entity, isPronoun := corpus.PronounIn(s.language, name(q)); isPronoun && pos == wordnet.Noun {
				fresh[name(q)] = entity
			}
		}
	}
	if len(fresh) == 0 {
		return terms, nil
	}
	resolver, err := lookup.NewResolver(tx)
	var found []*term
	for written, meant := range fresh {
		var t *term
		if err == nil {
			t, err = newTerm(tx, resolver, meant, pos)
		}
		if known[strings.Clone(written)] = t; t != nil {
			found = append(found, t)
		}
	}
	if err == nil && pos == wordnet.Noun {
		err = s.classify(tx, found)
	}
	if err != nil {
		return nil, err
	}
	for i, q := range questions {
		terms[i] = known[name(q)]
	}
	return terms, nil
}

// classify loads the hierarchy above some nouns, and gives them their kinds.
func (s *Scorer) classify(tx *store.Tx, nouns []*term) error {
	var level []int32
	for _, t := range nouns {
		for _, synset := range t.synsets {
			level = claim(s.parents, level, synset)
		}
	}
	for len(level) > 0 {
		var above []int32
		slices.Sort(level)
		err := stage.HypernymsOf(tx, level, func(synset, hypernym int32) {
			s.parents[synset], above = append(s.parents[synset], hypernym), claim(s.parents, above, hypernym)
		})
		if err != nil {
			return err
		}
		level = above
	}
	for _, t := range nouns {
		if t.kinds = plausible.Kinds(t.synsets, t.weights, s.parents); t.Given >= 0 {
			t.givenKinds = plausible.Kinds([]int32{t.Given}, []float64{1}, s.parents)
		}
	}
	return nil
}

// claim adds a key that a cache lacks both to it and to the keys to load.
func claim[V any](cache map[int32]V, wanted []int32, key int32) []int32 {
	if _, ok := cache[key]; ok {
		return wanted
	}
	var none V
	cache[key] = none
	return append(wanted, key)
}

// taggedNouns is about the number of WordNet's noun senses and their tags.
const taggedNouns = 2e5

// newTerm returns the first reading of a name, or nil.
func newTerm(tx *store.Tx, resolver *lookup.Resolver, name string, pos wordnet.POS) (*term, error) {
	readings, err := resolver.First(name, pos)
	if len(readings) == 0 {
		return nil, err
	}
	word, tags, err := stage.WordFacts(tx, readings[0].Word)
	t := &term{Word: word, Given: readings[0].Given, synsets: readings[0].Senses}
	var tagged []int32
	var total float64
	for i, synset := range t.synsets {
		tagged, total = append(tagged, tags[synset]), total+float64(tags[synset])+1/float64(i+1)
	}
	t.weights, t.guess = wordnet.Prior(pos, tagged), total/(total+taggedNouns)
	return t, err
}
