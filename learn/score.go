package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/plausible"
)

// A Question is a verb, a slot and a noun as a user wrote them.
type Question struct{ Verb, Slot, Noun string }

// A Scorer says how plausible nouns are in the slots of verbs. It reads from
// the file only what its questions need, and remembers that.
type Scorer struct {
	report       Reporter
	revision     int64
	english      bool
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
	kb.Meaning
	synsets           []int32
	weights           []float64 // the chance of each synset
	guess             float64
	kinds, givenKinds plausible.Vector // of a noun
}

// NewScorer returns a scorer, which reports the slots that its file lacks.
func NewScorer(report Reporter) *Scorer { return &Scorer{report: report} }

// start forgets all, and reads what every question needs.
func (s *Scorer) start(tx *kb.Tx, revision int64) error {
	main, err1 := tx.Lexicon("")
	names, err2 := tx.Slots()
	slots, err3 := loadSlots(tx, names)
	if err := cmp.Or(err1, err2, err3, tx.KeepPages()); err != nil {
		return err
	}
	*s = Scorer{
		report: s.report, revision: revision, english: main.English(), slotNames: names, slots: slots, spellings: map[string]*scoredSlot{},
		verbs: map[string]*term{}, nouns: map[string]*term{}, parents: map[int32][]int32{},
	}
	return nil
}

// Score returns the score of each question, or NaN if the file lacks its verb,
// slot or noun. A score does not depend on the other questions. After an
// error, the scorer must not be used again.
func (s *Scorer) Score(tx *kb.Tx, questions []Question) ([]float64, error) {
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
func (s *Scorer) Terms(tx *kb.Tx, questions []Question) ([]plausible.Terms, error) {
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
func (s *Scorer) terms(tx *kb.Tx, questions []Question, pos wordnet.POS) ([]*term, error) {
	known, name := s.verbs, func(q Question) string { return q.Verb }
	if pos == wordnet.Noun {
		known, name = s.nouns, func(q Question) string { return q.Noun }
	}
	terms, fresh := make([]*term, len(questions)), map[string]string{}
	for i, q := range questions {
		var ok bool
		if terms[i], ok = known[name(q)]; !ok {
			fresh[name(q)] = name(q)
			if entity, isPronoun := corpus.Pronoun(name(q)); isPronoun && s.english && pos == wordnet.Noun {
				fresh[name(q)] = entity
			}
		}
	}
	if len(fresh) == 0 {
		return terms, nil
	}
	meanings, err := tx.Meanings(slices.Collect(maps.Values(fresh)), pos)
	if err == nil && pos == wordnet.Noun {
		err = s.climb(tx, meanings)
	}
	if err != nil {
		return nil, err
	}
	for written, meant := range fresh {
		var t *term
		if m, ok := meanings[meant]; ok {
			t = s.newTerm(m, pos)
		}
		known[strings.Clone(written)] = t
	}
	for i, q := range questions {
		terms[i] = known[name(q)]
	}
	return terms, nil
}

// climb loads the hierarchy above some nouns.
func (s *Scorer) climb(tx *kb.Tx, nouns map[string]kb.Meaning) error {
	var level []int32
	for _, m := range nouns {
		for _, sense := range m.Senses {
			level = claim(s.parents, level, sense.Synset)
		}
	}
	for len(level) > 0 {
		var above []int32
		slices.Sort(level)
		err := tx.HypernymsOf(level, func(synset, hypernym int32) {
			s.parents[synset], above = append(s.parents[synset], hypernym), claim(s.parents, above, hypernym)
		})
		if err != nil {
			return err
		}
		level = above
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

func (s *Scorer) newTerm(m kb.Meaning, pos wordnet.POS) *term {
	t := &term{Meaning: m}
	var tagged []int32
	var total float64
	for _, sense := range slices.SortedStableFunc(slices.Values(m.Senses), func(a, b kb.WordSense) int { return cmp.Compare(a.Number, b.Number) }) {
		t.synsets, tagged = append(t.synsets, sense.Synset), append(tagged, sense.Tagged)
		total += float64(max(sense.Tagged, 0)) + 1/float64(len(tagged))
	}
	t.weights = wordnet.Prior(pos, tagged)
	if t.guess = total / (total + taggedNouns); pos == wordnet.Noun {
		if t.kinds = plausible.Kinds(t.synsets, t.weights, s.parents); m.Given >= 0 {
			t.givenKinds = plausible.Kinds([]int32{m.Given}, []float64{1}, s.parents)
		}
	}
	return t
}
