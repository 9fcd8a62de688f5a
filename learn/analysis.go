package learn

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/sparse"
)

// An analysis is what the trained model makes of the wordnet and the counts,
// for all roles. Its parts are worked out when they are first needed.
type analysis struct {
	counts  map[string][]kb.Argument // by slot
	kinds   map[string]features.Kind
	lexicon func() (*features.Lexicon, error)
	corpus  func() (*features.Corpus, error)
	ties    func() (*features.Ties, error)
	screen  func() *publish.Screen
}

// modelRoles has the roles that the labels know.
var modelRoles = map[string]features.Role{
	"patient": features.Patient, "agent": features.Agent, "instrument": features.Instrument, "location": features.Location,
}

func modelRole(role kb.Role) features.Role {
	if known, ok := modelRoles[role.Name]; ok {
		return known
	}
	return features.OtherRole
}

// slotKinds gives each slot of the file's roles the kind of the first known role that it feeds.
func slotKinds(roles []kb.Role) map[string]features.Kind {
	kinds := map[string]features.Kind{}
	for _, role := range slices.SortedStableFunc(slices.Values(roles), func(a, b kb.Role) int { return cmp.Compare(modelRole(b), modelRole(a)) }) {
		for _, slot := range role.Slots {
			kinds[slot] = modelRole(role).Kind()
		}
	}
	kinds[corpus.Object], kinds[corpus.Subject] = features.Object, features.Subject
	return kinds
}

// newAnalysis returns an analysis whose counts are yet to be read.
func newAnalysis(ctx context.Context, w *Wordnet, v *vocabulary, roles []kb.Role) *analysis {
	a := &analysis{kinds: slotKinds(roles), counts: map[string][]kb.Argument{}}
	a.screen = sync.OnceValue(func() *publish.Screen { return publish.NewScreen(w.Lexicon, w.Graph) })
	a.lexicon = sync.OnceValues(func() (*features.Lexicon, error) {
		return features.NewLexicon(ctx, w.Lexicon, w.Index, w.Graph, model.Embedded().Landmarks)
	})
	a.corpus = sync.OnceValues(func() (*features.Corpus, error) {
		l, err := a.lexicon()
		if err != nil {
			return nil, err
		}
		return features.NewCorpus(ctx, l, a.slots(l, v))
	})
	a.ties = sync.OnceValues(func() (*features.Ties, error) {
		c, err := a.corpus()
		if err != nil {
			return nil, err
		}
		return model.Embedded().Ties(ctx, c)
	})
	return a
}

// read reads the counts of those of some slots that have not been read.
func (a *analysis) read(tx *kb.Tx, slots []string) (err error) {
	for _, slot := range slots {
		if _, ok := a.counts[slot]; !ok {
			if a.counts[slot], err = tx.Arguments(slot); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *analysis) slotNames() []string { return slices.Sorted(maps.Keys(a.kinds)) }

// slots numbers the counts as the lexicon does, so that no result depends on
// the order in which corpora were imported.
func (a *analysis) slots(l *features.Lexicon, v *vocabulary) []*features.Slot {
	verbs, nouns := l.Verbs.FindAll(v.words), l.Nouns.FindAll(v.words)
	var slots []*features.Slot
	for _, name := range a.slotNames() {
		slot := l.NewSlot(name, a.kinds[name])
		for word, arguments := range byVerb(a.counts[name], len(v.words)) {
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
		slots = append(slots, slot)
	}
	a.counts = nil
	return slots
}

// slotsOf returns a role's slots in a corpus.
func slotsOf(c *features.Corpus, role kb.Role) []*features.Slot {
	return slices.DeleteFunc(slices.Clone(c.Slots), func(s *features.Slot) bool { return !slices.Contains(role.Slots, s.Name) })
}
