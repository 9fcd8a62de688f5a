// Package annotate gives verbs in use their senses, and their arguments senses
// and roles, by the trained model and a file's restrictions and relations.
package annotate

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/restrict"
	"rolenet/learn/restrictions"
)

// An Answer is a sense for a verb in use, with its chance and the reason for it.
type Answer = restrict.Answer

// A Result says what a use means.
type Result struct {
	Answer
	Args []Argument // unless only the verb was wanted

	// If they were wanted: every sense that matches, the best first, and the sense by the priors alone.
	Matches   []Answer
	Likeliest string
}

// An Argument says what a filler means. A field is empty where a word is unknown.
type Argument struct {
	Sense   string  // the key of the noun's own word; empty for a pronoun
	Chance  float64 // of that sense; 1 for a personal pronoun, and 0 for an unknown word
	Role    string  // empty if it has none of the file's
	Concept string  // the key of the published relation's concept that covers it
}

// A Want says what to find out besides the verb's best sense.
type Want int

// The wants.
const (
	VerbOnly Want = iota
	Arguments
	Matches
)

// An Annotator holds what it needs of a file as that was when it was loaded.
// It is safe for concurrent use.
type Annotator struct {
	load.Digest
	Concepts *restrict.Concepts

	roles      []store.Role
	claims     map[int32][]relation.Brief // by verb
	classifier *restrict.Classifier
	emptySlot  func() *features.Slot

	mu   sync.Mutex
	idle []*worker
}

// Load returns an annotator by each text lexicon, or for "" by the file's own entries.
func Load(ctx context.Context, tx *store.Tx, report input.Reporter, lexicons ...string) ([]*Annotator, error) {
	go model.Embedded() // is unpacked meanwhile
	d, err := load.ReadDigest(ctx, tx)
	if err != nil {
		return nil, err
	}
	concepts, err1 := d.Concepts(tx)
	roles, err2 := tx.Roles()
	claims, err3 := relation.Briefs(tx)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return nil, err
	}
	var annotators []*Annotator
	for _, path := range lexicons {
		entries, err := restrictions.Entries(ctx, tx, concepts, path, report)
		if err != nil {
			return nil, err
		}
		annotators = append(annotators, &Annotator{
			Digest: d, Concepts: concepts, roles: roles, claims: claims,
			classifier: restrict.NewClassifier(concepts, entries), emptySlot: sync.OnceValue(d.Corpus.EmptySlot),
		})
	}
	return annotators, nil
}

// Annotate returns a result for each use, which does not depend on the others.
// It is faster for many at once, as the model's work on a verb serves all its uses.
func (a *Annotator) Annotate(ctx context.Context, uses []corpus.Use, want Want) ([]Result, error) {
	var groups [][]int
	verbs := map[string]int{}
	for i, use := range uses {
		group, ok := verbs[use.Verb]
		if !ok {
			group, verbs[use.Verb], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[group] = append(groups[group], i)
	}
	slices.SortFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	results := make([]Result, len(uses))
	return results, parallel.For(ctx, len(groups), func(group int) {
		w := a.hire()
		w.annotate(uses, groups[group], want, results)
		a.release(w)
	})
}

// hire returns a worker that is not in use. They hold too much to leave to a [sync.Pool], which drops them.
func (a *Annotator) hire() (w *worker) {
	a.mu.Lock()
	if n := len(a.idle); n > 0 {
		w, a.idle = a.idle[n-1], a.idle[:n-1]
	}
	a.mu.Unlock()
	if w == nil {
		w = newWorker(a)
	}
	return w
}

func (a *Annotator) release(w *worker) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.idle = append(a.idle, w)
}
