package review

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/store"
)

// A history is all that has been decided about a claim.
type history struct {
	past    []Decision // the oldest first
	current Decision
}

func histories(tx *store.Tx) (map[Claim]history, error) {
	all := map[Claim]history{}
	var c Claim
	var d Decision
	var current bool
	return all, tx.Scan([]any{&c.Role, &c.Verb, &c.Noun, &d.Verdict, &d.Note, &d.DecidedAt, &current}, func() {
		h := all[c]
		if current {
			h.current = d
		} else {
			h.past = append(h.past, d)
		}
		all[c] = h
	}, `
		WITH states AS MATERIALIZED (
			SELECT *, 0 AS current FROM (`+store.PastDecisionsSQL()+`)
			UNION ALL
			SELECT no, role_no, verdict, note, decided_at, verb_no, noun_no, 1 FROM _decision
		)
		SELECT role_no, verb_no, noun_no, verdict, coalesce(note, ''), decided_at, current
		FROM states WHERE verb_no NOTNULL AND noun_no NOTNULL ORDER BY no`)
}

// states returns the past decisions and then the current one, which may say nothing.
func (h history) states() []Decision { return append(slices.Clip(h.past), h.current) }

// stamp names the decision that follows n others on a claim, in a worksheet that
// does or does not show its note. It is empty if nothing was ever decided.
// Its letters keep a spreadsheet from reading a number or a date in it, and it
// holds no word that a search and replace would change.
func stamp(n int, d Decision, withNote bool) string {
	if n == 0 && d.Verdict == Undecided {
		return ""
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q %q %q %t", n, d.Verdict, d.Note, d.DecidedAt, withNote))
	return fmt.Sprintf("s%xz", sum[:5])
}

// A baseline is what a worksheet's row said when it was written.
type baseline struct {
	Decision
	withNote bool       // the row showed the note
	since    []Decision // what the file has said since then, up to now
}

// baseline finds the decision that a row was written from. Where the row does
// not tell, its author is taken to have seen none.
func (h history) baseline(row sheetRow) baseline {
	states := h.states()
	for n, d := range states {
		for _, withNote := range []bool{false, true} {
			switch strings.ToLower(row.stamp) {
			case "":
			case stamp(n, d, withNote):
				return baseline{d, withNote, states[n:]}
			case stamp(n, Decision{}, withNote):
				return baseline{since: states[n:]}
			}
		}
	}
	dated := func(d Decision) bool { return sameTime(row.decidedAt, d.DecidedAt) }
	// Several may have one time, since a new note leaves it as it is.
	for _, matches := range []func(Decision) bool{
		func(d Decision) bool { return dated(d) && d.Verdict == row.verdict && sameNote(row.note, d.Note) },
		func(d Decision) bool { return dated(d) && d.Verdict == row.verdict },
		dated,
	} {
		if n := slices.IndexFunc(states, matches); n >= 0 {
			return baseline{Decision: states[n], since: states[n:]}
		}
	}
	// Whoever withdraws a decision has seen one, and there has been no other.
	withdraws := row.reset || row.stated && row.verdict == Undecided && h.current.Verdict == Accepted
	if withdraws && row.stamp == "" && !row.writtenUndecided && len(h.past) == 0 {
		return baseline{Decision: h.current, since: states}
	}
	return baseline{since: states}
}

// An outcome is what becomes of a row.
type outcome struct {
	Decision      // that the file should hold
	outdated bool // the row was left alone, and the file has moved on
	conflict bool // the row and the file have both changed
	known    bool // the file has at some time said what the row says
	unsaved  bool // the row has a new note, and no verdict to keep it with
}

// merge takes from a row what its author changed, the verdict and the note each
// for itself, unless the file has changed that too. With overrule it does even then.
func (h history) merge(row sheetRow, overrule bool) outcome {
	base, o := h.baseline(row), outcome{Decision: h.current}
	moved := func(differs func(Decision) bool) bool { return slices.ContainsFunc(base.since, differs) }
	verdictMoved := moved(func(d Decision) bool { return d.Verdict != base.Verdict })
	noteMoved := moved(func(d Decision) bool { return d.Note != base.Note })

	newVerdict := row.stated && row.verdict != base.Verdict
	// A reset is always its author's, since no export writes one.
	newVerdict = (newVerdict || row.reset) && row.verdict != h.current.Verdict
	newNote := !sameNote(row.note, base.Note) && (row.note != "" || row.hasNote && base.withNote)
	o.outdated = !newVerdict && row.stated && row.verdict != h.current.Verdict
	o.known = moved(func(d Decision) bool {
		return (!newVerdict || d.Verdict == row.verdict) && (!newNote || sameNote(row.note, d.Note))
	})

	if newVerdict {
		if o.conflict = verdictMoved || row.verdict == Undecided && noteMoved; o.conflict && !overrule {
			return o
		}
		o.Verdict, o.DecidedAt = row.verdict, ""
	}
	switch {
	case !newNote || sameNote(row.note, h.current.Note) && o.Verdict != Undecided:
		o.outdated = o.outdated || row.note != "" && !newNote && !sameNote(row.note, h.current.Note)
	case o.Verdict == Undecided && row.verdict == Undecided:
		o.unsaved = row.note != ""
	case o.Verdict == Undecided: // the note is on a decision since withdrawn
		if o.conflict = true; overrule {
			o.Verdict, o.Note = row.verdict, row.note
		}
	default:
		if o.conflict = o.conflict || noteMoved; !noteMoved || overrule {
			o.Note = row.note
		}
	}
	if o.Verdict == Undecided {
		o.Decision = Decision{}
	}
	return o
}
