package review

import (
	"fmt"

	"rolenet/kb/store"
)

// A Field is a part of a decision that is edited by itself.
type Field string

// The fields.
const (
	VerdictField Field = "verdict"
	NoteField    Field = "note"
)

// An Edit sets a claim's verdict or its note, and leaves the other. It names
// the value that its author saw, so it can be sent twice, is undone by its
// reverse, and never overwrites what its author has not seen.
type Edit struct {
	Claim
	Field      Field
	Seen, Want string
	DecidedAt  string // of a verdict that is restored; a new one is dated now
}

// An Outcome tells what the file held of an edit's claim before it, and holds now.
type Outcome struct {
	Before, Now Decision
	Conflict    bool // the field was neither as seen nor as wanted
}

// ApplyEdits makes all the edits or, if one is in conflict, none. It reports which of the two it did.
func ApplyEdits(tx *store.Tx, edits []Edit) (outcomes []Outcome, applied bool, err error) {
	outcomes, applied = make([]Outcome, len(edits)), true
	for i, e := range edits {
		if e.Field != VerdictField && e.Field != NoteField {
			return nil, false, fmt.Errorf("an edit is of a verdict or a note, not of %q", e.Field)
		}
		held, err := notedDecision(tx, e.Claim)
		if err != nil {
			return nil, false, err
		}
		conflict := held.value(e.Field) != e.Seen && held.value(e.Field) != e.Want
		outcomes[i], applied = Outcome{held, held, conflict}, applied && !conflict
	}
	if !applied {
		return outcomes, false, nil
	}
	for _, e := range edits {
		if err := e.apply(tx); err != nil {
			return nil, false, err
		}
	}
	for i, e := range edits {
		if outcomes[i].Now, err = notedDecision(tx, e.Claim); err != nil {
			return nil, false, err
		}
	}
	return outcomes, true, nil
}

func (d Decision) value(f Field) string {
	if f == NoteField {
		return d.Note
	}
	return string(d.Verdict)
}

func (e Edit) apply(tx *store.Tx) error {
	d, err := notedDecision(tx, e.Claim)
	if err != nil || d.value(e.Field) == e.Want {
		return err
	}
	if e.Field == NoteField {
		d.Note = e.Want
	} else {
		d.Verdict, d.DecidedAt = Verdict(e.Want), e.DecidedAt
	}
	return putNotedDecision(tx, e.Claim, d)
}
