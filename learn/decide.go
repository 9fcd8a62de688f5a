package learn

import "rolenet/kb"

// Decide gives a verdict on a claim, and reports whether that changed
// anything. A nil note leaves the old one.
func Decide(tx *kb.Tx, claim kb.Claim, verdict kb.Verdict, note *string) (bool, error) {
	old, err := tx.Decision(claim)
	if err != nil {
		return false, err
	}
	d := kb.Decision{Verdict: verdict, Note: old.Note}
	if note != nil && verdict != kb.Undecided {
		d.Note = *note
	}
	if verdict == old.Verdict {
		d.DecidedAt = old.DecidedAt
	}
	if d == old {
		return false, nil
	}
	return true, tx.PutDecision(claim, d)
}
