package review

import (
	"cmp"
	"fmt"

	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Decide gives a verdict on a claim, and reports whether that changed
// anything. A nil note leaves the old one.
func Decide(tx *store.Tx, claim Claim, verdict Verdict, note *string) (bool, error) {
	old, err := DecisionOn(tx, claim)
	if err != nil {
		return false, err
	}
	d := Decision{Verdict: verdict, Note: old.Note}
	if note != nil && verdict != Undecided {
		d.Note = *note
	}
	if verdict == old.Verdict {
		d.DecidedAt = old.DecidedAt
	}
	if d == old {
		return false, nil
	}
	return true, PutDecision(tx, claim, d)
}

// DecideByName is [Decide] for a relation that a person names, and says what came of it.
func DecideByName(tx *store.Tx, verbName, roleName, nounName string, verdict Verdict, note *string) (outcome string, err error) {
	roles, err := tx.Roles(roleName)
	if err != nil {
		return "", err
	}
	role := roles[0]
	if verdict == Undecided {
		if dropped, err := dropOrphan(tx, role, verbName, nounName); dropped || err != nil {
			return fmt.Sprintf("%s %s %s: the orphaned decision is withdrawn", verbName, role.Name, nounName), err
		}
	}
	verb, err := lookup.One(tx, verbName, wordnet.Verb)
	if err != nil {
		return "", err
	}
	noun, err := lookup.One(tx, nounName, wordnet.Noun)
	if err != nil {
		return "", err
	}
	changed, err := Decide(tx, Claim{Role: role.No, Verb: verb.No, Noun: noun.No}, verdict, note)
	if outcome = cmp.Or(string(verdict), "undecided"); !changed {
		outcome += ", as it was"
	}
	return fmt.Sprintf("%s (%s) %s %s (%s): %s", verb.Lemma(), verb.ID, role.Name, noun.Lemma(), noun.ID, outcome), err
}
