// Package load reads a file's views into the forms that the algorithms take.
package load

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"rolenet/kb/corpus"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/sparse"
)

// An Analysis is a file's wordnet and counts, and what the trained model makes
// of them for all roles. Those parts are worked out when they are first needed,
// on any goroutine; Corpus, Ties and Observed only after [Analysis.ReadAll].
type Analysis struct {
	*Wordnet
	*Vocabulary
	Roles []store.Role

	Features func() (*features.Lexicon, error)
	Corpus   func() (*features.Corpus, error)
	Ties     func() (*features.Ties, error)
	Screen   func() *publish.Screen

	// Observed has the slots of Corpus with no weights on their counts, or none if they have none anyway.
	Observed func() []*features.Slot

	counted []string                    // the slots that have counts
	counts  map[string][]stage.Argument // by slot
}

var modelRoles = map[string]features.Role{
	"patient": features.Patient, "agent": features.Agent, "instrument": features.Instrument, "location": features.Location,
}

// ModelRole returns a role as the labels know it.
func ModelRole(role store.Role) features.Role {
	if known, ok := modelRoles[role.Name]; ok {
		return known
	}
	return features.OtherRole
}

// SlotKinds gives each slot of some roles the kind of the first known role that it feeds.
func SlotKinds(roles []store.Role) map[string]features.Kind {
	kinds := map[string]features.Kind{}
	for _, role := range slices.SortedStableFunc(slices.Values(roles), func(a, b store.Role) int { return cmp.Compare(ModelRole(b), ModelRole(a)) }) {
		for _, slot := range role.Slots {
			kinds[slot] = ModelRole(role).Kind()
		}
	}
	kinds[corpus.Object], kinds[corpus.Subject] = features.Object, features.Subject
	return kinds
}

// modelSlots names the slots that the model reads, in order: those of the roles that it knows, and others that have counts.
func modelSlots(roles []store.Role, counted []string) (slots []*features.Slot) {
	kinds := SlotKinds(roles)
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		if kinds[name] != features.Other || slices.Contains(counted, name) {
			slots = append(slots, &features.Slot{Name: name, Kind: kinds[name]})
		}
	}
	return slots
}

// NewAnalysis returns an analysis whose counts are yet to be read.
func NewAnalysis(ctx context.Context, tx *store.Tx, w *Wordnet) (*Analysis, error) {
	roles, err1 := tx.Roles()
	v, err2 := loadVocabulary(tx)
	counted, err3 := stage.Slots(tx)
	a := newAnalysis(ctx, w, v)
	a.Roles, a.counted = roles, counted
	return a, cmp.Or(err1, err2, err3)
}

func newAnalysis(ctx context.Context, w *Wordnet, v *Vocabulary) *Analysis {
	a := &Analysis{Wordnet: w, Vocabulary: v, counts: map[string][]stage.Argument{}}
	a.Screen = sync.OnceValue(func() *publish.Screen { return publish.NewScreen(w.Lexicon, w.Graph) })
	a.Features = sync.OnceValues(func() (*features.Lexicon, error) {
		return features.NewLexicon(ctx, w.Lexicon, w.Index, w.Graph, model.Embedded().Marks)
	})
	a.Corpus = sync.OnceValues(func() (*features.Corpus, error) {
		l, err := a.Features()
		if err != nil {
			return nil, err
		}
		slots := a.slots(l, a.counts)
		a.Forget()
		return features.NewCorpus(ctx, l, slots)
	})
	a.Ties = sync.OnceValues(func() (*features.Ties, error) {
		c, err := a.Corpus()
		if err != nil {
			return nil, err
		}
		return model.Embedded().Ties(ctx, c)
	})
	return a
}

// read reads the counts of those of some slots that have not been read.
func (a *Analysis) read(tx *store.Tx, slots []string) (err error) {
	for _, slot := range slots {
		if _, ok := a.counts[slot]; !ok {
			if a.counts[slot], err = stage.Arguments(tx, slot); err != nil {
				return err
			}
		}
	}
	return nil
}

// Take adds counts that the file does not have, with no frames, given the numbers of their words.
func (a *Analysis) Take(counts *corpus.Counts, numbers []int32) {
	a.counted = append(a.counted, counts.Slots...)
	for rows := counts.Rows; len(rows) > 0; {
		slot := rows[0].Slot
		n, _ := slices.BinarySearchFunc(rows, slot+1, func(r corpus.Row, next int32) int { return int(r.Slot - next) })
		arguments := make([]stage.Argument, n)
		for i, r := range rows[:n] {
			arguments[i] = stage.Argument{Verb: numbers[r.Verb], Noun: numbers[r.Noun], Count: float32(r.Count)}
		}
		a.counts[counts.Slots[slot]], rows = arguments, rows[n:]
	}
}

// ReadAll reads the counts of every role's slots.
func (a *Analysis) ReadAll(tx *store.Tx) error {
	slots := slices.Sorted(maps.Keys(SlotKinds(a.Roles)))
	return cmp.Or(a.read(tx, slots), a.readObserved(tx, slots))
}

// Forget frees the counts as they were read.
func (a *Analysis) Forget() { a.counts = nil }

// Sample returns the counts of some slots together.
func (a *Analysis) Sample(tx *store.Tx, slots []string) (*Sample, error) {
	if err := a.read(tx, slots); err != nil {
		return nil, err
	}
	var arguments []stage.Argument
	for _, slot := range slots {
		arguments = append(arguments, a.counts[slot]...)
	}
	return newSample(a.Wordnet, a.Vocabulary, arguments), nil
}

// slots numbers the counts as the lexicon does, so that no result depends on
// the order in which corpora were imported.
func (a *Analysis) slots(l *features.Lexicon, counts map[string][]stage.Argument) []*features.Slot {
	verbs, nouns, slots := l.Verbs.FindAll(a.Words), l.Nouns.FindAll(a.Words), modelSlots(a.Roles, a.counted)
	for _, slot := range slots {
		*slot = *l.NewSlot(slot.Name, slot.Kind)
		for word, arguments := range byVerb(counts[slot.Name], len(a.Words)) {
			if verbs[word] < 0 {
				continue
			}
			row := make(sparse.Row, 0, len(arguments))
			for _, argument := range arguments {
				if noun := nouns[argument.Noun]; noun >= 0 {
					row = append(row, sparse.Cell{Index: noun, Value: argument.Count})
				}
			}
			slot.Counts[verbs[word]] = row
		}
	}
	return slots
}

// SlotsOf returns a role's slots in a corpus.
func SlotsOf(c *features.Corpus, role store.Role) []*features.Slot {
	return slices.DeleteFunc(slices.Clone(c.Slots), func(s *features.Slot) bool { return !slices.Contains(role.Slots, s.Name) })
}
