package learn

import (
	"context"
	"sync"

	"rolenet/kb"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/internal/scoring"
)

// A Question is a verb, a slot or role, and a noun, by any of their names.
type Question struct{ Verb, Slot, Noun string }

// A Scorer says how plausible nouns are in the slots of verbs. It reads only
// what its questions need, remembers that, and follows changes to the file. It
// is safe for concurrent use.
type Scorer struct {
	db     *store.DB
	report Reporter

	mu     sync.Mutex
	scorer *scoring.Scorer
}

// NewScorer returns a scorer for a file that has counts. It reports the slots that the file lacks.
func NewScorer(ctx context.Context, f *kb.File, report Reporter) (*Scorer, error) {
	s := &Scorer{db: database(f), report: input.Quiet(report)}
	_, err := s.Score(ctx, nil)
	return s, err
}

// Score returns the score of each question, or NaN if the file lacks its verb,
// slot or noun. Higher is more plausible. A score does not depend on the other questions.
func (s *Scorer) Score(ctx context.Context, questions []Question) (scores []float64, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.scorer == nil {
		s.scorer = scoring.NewScorer(s.report)
	}
	asked := make([]scoring.Question, len(questions))
	for i, q := range questions {
		asked[i] = scoring.Question(q)
	}
	err = s.db.Read(ctx, func(tx *store.Tx) (err error) {
		scores, err = s.scorer.Score(tx, asked)
		return err
	})
	if err != nil {
		s.scorer = nil // it may have remembered half of something
	}
	return scores, err
}
