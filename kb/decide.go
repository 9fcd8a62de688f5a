package kb

import (
	"context"
	"errors"

	"rolenet/kb/review"
	"rolenet/kb/store"
)

// A Verdict is what a lexicographer makes of a relation.
type Verdict = review.Verdict

// The verdicts.
const (
	Accepted          = review.Accepted
	Rejected          = review.Rejected
	Withdrawn Verdict = "withdrawn" // takes a decision back, with its note
)

// A Decision is a verdict on a relation, which need not have been proposed.
type Decision struct {
	Verb, Role, Noun string // the names of one synset each, and of a role
	Verdict          Verdict
	Note             *string // nil keeps the old one
}

// Decide records a decision, which outlasts relearning and rebuilding.
func (f *File) Decide(ctx context.Context, d Decision) error {
	switch d.Verdict {
	case Withdrawn:
		d.Verdict = review.Undecided
	case review.Undecided:
		return errors.New("the decision has no verdict")
	}
	return f.db().Write(ctx, func(tx *store.Tx) error {
		_, err := review.DecideByName(tx, d.Verb, d.Role, d.Noun, d.Verdict, d.Note)
		return err
	})
}
