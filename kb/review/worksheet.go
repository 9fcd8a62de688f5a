package review

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"rolenet/kb/input"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
)

// ApplyOptions say how to read a worksheet.
type ApplyOptions struct {
	Overrule    bool     // settle conflicts as the worksheet says
	NoteColumns []string // the headings of further columns that hold notes
}

// Applied says what a worksheet did.
type Applied struct {
	Changed   map[Verdict]int
	Unchanged int // rows with a verdict that the file already had
	Conflicts []Conflict
	Unread    []string // the columns in which something is written that was not read
	Outdated  []int    // the lines of rows that were left alone, and that the file has changed since
	Unsaved   []int    // the lines of rows with a note and no verdict
	ForeignID []int    // the lines of rows with a synset id that this wordnet lacks
	Orphaned  []int    // the lines of orphaned decisions whose synset this wordnet lacks too
}

// A Conflict is a row that would undo a decision which its author may not have seen.
type Conflict struct {
	Line      int
	Relation  string // as the row names it
	Row, File Decision
}

// ApplyDecisions records the verdicts and notes in a worksheet, such as an edited export.
//
// A worksheet goes stale while it is being edited, so a row counts only where it
// differs from what was written out, and only if the file has not changed there too.
func ApplyDecisions(tx *store.Tx, file *input.File, options ApplyOptions) (Applied, error) {
	rows, err := newSheetReader(file, options.NoteColumns)
	if err != nil {
		return Applied{}, err
	}
	a := applier{tx: tx, overrule: options.Overrule}
	err = a.run(rows)
	return a.Applied, err
}

// ErrNoSheet is the error for text that is no worksheet.
var ErrNoSheet = errors.New("it is no worksheet")

// Unapplied returns an error that says what a worksheet holds that the file
// lacks, or nil if there is nothing. It changes nothing.
func Unapplied(tx *store.Tx, file *input.File) error {
	rows, err := newSheetReader(file, nil)
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrNoSheet, err)
	}
	a := applier{tx: tx, dryRun: true}
	rows.othersAreNotes = true // they count as applied once they have been taken as such
	err = a.run(rows)
	switch {
	case a.firstNew > 0 && len(rows.filled) > 0:
		return fmt.Errorf("%s has a column of your own, %q", file.Name, rows.filled[0])
	case a.firstNew > 0:
		return input.Errorf(file.Name, a.firstNew, "this verdict or note has not been applied")
	case !rows.Headed() && (err != nil || a.Unchanged == 0): // any four columns pass for one with no header
		return ErrNoSheet
	}
	return err
}

type applier struct {
	Applied
	tx               *store.Tx
	overrule, dryRun bool
	histories        map[Claim]history // as they were before the first row
	senses           map[synsetNames]found
	roles            map[string]store.Role
	earlier          map[Claim]ruling
	firstNew         int // the first line with something that the file has never held
}

// A ruling is what the rows so far have said of a claim.
type ruling struct {
	sheetRow
	line int
}

func (a *applier) run(rows *sheetReader) (err error) {
	a.Changed, a.senses, a.roles, a.earlier = map[Verdict]int{}, map[synsetNames]found{}, map[string]store.Role{}, map[Claim]ruling{}
	if a.histories, err = histories(a.tx); err != nil {
		return err
	}
	for {
		row, err := rows.read()
		if errors.Is(err, io.EOF) || a.dryRun && a.firstNew > 0 {
			a.Unread = rows.filled
			return nil
		} else if err != nil {
			return err
		}
		if err := a.apply(row, rows.Line()); err != nil {
			return rows.Errorf("%w", err)
		}
	}
}

func (a *applier) apply(row sheetRow, line int) error {
	if !row.stated && row.note == "" {
		return nil
	}
	claim, err := a.claim(row, line)
	if row.orphaned && errors.Is(err, lookup.ErrNoSynset) {
		a.Orphaned = append(a.Orphaned, line)
		return nil
	} else if err != nil {
		return err
	}
	h := a.histories[claim]
	if row.verdict == Undecided && !row.reset && row.decidedAt == "" && h.baseline(row).Verdict == Undecided {
		row.stated = false // it was proposed, and still is
	}
	if row, err = a.withEarlier(claim, row, line); err != nil {
		return err
	}
	o := h.merge(row, a.overrule)
	changed := o.Decision != h.current
	if a.firstNew == 0 && (changed || o.unsaved || o.conflict) && !o.known {
		a.firstNew = line
	}
	switch {
	case o.conflict:
		name := fmt.Sprintf("%s %s %s", row.verb, row.relation, row.noun)
		a.Conflicts = append(a.Conflicts, Conflict{line, name, Decision{Verdict: row.verdict, Note: row.note}, h.current})
	case o.unsaved:
		a.Unsaved = append(a.Unsaved, line)
	case changed:
	case o.outdated:
		a.Outdated = append(a.Outdated, line)
	case row.stated:
		a.Unchanged++
	}
	if !changed {
		return nil
	}
	if a.Changed[o.Verdict]++; a.dryRun {
		return nil
	}
	return PutDecision(a.tx, claim, o.Decision)
}

// withEarlier completes a row from an earlier one on the same claim, with which it must agree.
func (a *applier) withEarlier(claim Claim, row sheetRow, line int) (sheetRow, error) {
	first := a.earlier[claim]
	switch {
	case first.stated && row.stated && first.verdict != row.verdict:
		return row, fmt.Errorf("line %d gives this relation another status: keep one of the two rows", first.line)
	case first.note != "" && row.note != "" && !sameNote(first.note, row.note):
		return row, fmt.Errorf("line %d gives this relation another note: keep one of the two rows", first.line)
	case first.stated && !row.stated:
		row.verdict, row.stated, row.reset = first.verdict, true, first.reset
	}
	row.note = cmp.Or(row.note, first.note)
	a.earlier[claim] = ruling{row, line}
	return row, nil
}

func (a *applier) claim(row sheetRow, line int) (Claim, error) {
	if _, ok := a.roles[row.relation]; !ok {
		roles, err := a.tx.Roles(row.relation)
		if err != nil {
			return Claim{}, err
		}
		a.roles[row.relation] = roles[0]
	}
	var ends [2]found
	for i, names := range []synsetNames{row.verb, row.noun} {
		if _, ok := a.senses[names]; !ok {
			synset, err := names.find(a.tx)
			if err != nil {
				return Claim{}, err
			}
			a.senses[names] = synset
		}
		ends[i] = a.senses[names]
	}
	if ends[0].foreignID || ends[1].foreignID {
		a.ForeignID = append(a.ForeignID, line)
	}
	return Claim{Role: a.roles[row.relation].No, Verb: ends[0].no, Noun: ends[1].no}, nil
}
