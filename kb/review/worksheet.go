package review

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rolenet/kb/input"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/table"
	"rolenet/kb/wordnet"
)

// Applied says what a table of decisions did.
type Applied struct {
	Changed   map[Verdict]int
	Unchanged int   // rows with a verdict that the file already had
	Overtaken []int // the lines of rows that were decided otherwise after their export
	Unsaved   []int // the lines of rows with a note and no verdict
	ForeignID []int // the lines of rows with a synset id that this wordnet lacks
	Orphaned  []int // the lines of orphaned decisions whose synset this wordnet lacks too
}

// The columns of a table of decisions. The first five are those of one with no header.
var decisionColumns = []table.Column{
	{Name: "verb", Optional: true},
	{Name: "relation", Aliases: []string{"role"}},
	{Name: "noun", Aliases: []string{"concept"}, Optional: true},
	{Name: "status", Aliases: []string{"verdict", "decision"}},
	{Name: "note", Aliases: []string{"notes", "comment", "comments", "remark", "remarks"}, Optional: true},
	{Name: "verb_key", Optional: true}, {Name: "verb_ili", Optional: true}, {Name: "verb_id", Optional: true},
	{Name: "noun_key", Optional: true}, {Name: "noun_ili", Optional: true}, {Name: "noun_id", Optional: true},
	{Name: "decided_at", Optional: true},
	{Name: "orphaned", Optional: true},
}

// A decisionRow holds those columns.
type decisionRow struct {
	relation, status, note string
	verb, noun             synsetNames
	wasDecided, orphaned   bool
}

// synsetNames are the cells of a row that name one synset.
type synsetNames struct {
	pos                wordnet.POS
	word, key, ili, id string
}

func newDecisionRow(f []string) decisionRow {
	for i := range f {
		f[i] = table.Unescape(f[i])
	}
	return decisionRow{
		relation: f[1], status: f[3], note: f[4],
		verb: synsetNames{wordnet.Verb, f[0], f[5], f[6], f[7]}, noun: synsetNames{wordnet.Noun, f[2], f[8], f[9], f[10]},
		wasDecided: f[11] != "", orphaned: f[12] == "1",
	}
}

// ApplyDecisions records the verdicts in a table, such as an edited export.
//
// An export goes stale while it is being edited, so a row counts only where it
// differs from what was exported: "accepted" if it has a decided_at, and
// otherwise "proposed".
func ApplyDecisions(tx *store.Tx, file *input.File) (Applied, error) {
	a := applier{tx: tx, Applied: Applied{Changed: map[Verdict]int{}},
		senses: map[synsetNames]found{}, roles: map[string]store.Role{}, earlier: map[Claim]ruling{}}
	rows, err := table.NewReader(file, file.Name, decisionColumns...)
	if err != nil {
		return a.Applied, err
	}
	for {
		fields, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return a.Applied, nil
		} else if err != nil {
			return a.Applied, err
		}
		if err := a.apply(newDecisionRow(fields), rows.Line()); err != nil {
			return a.Applied, rows.Errorf("%w", err)
		}
	}
}

type applier struct {
	Applied
	tx      *store.Tx
	senses  map[synsetNames]found
	roles   map[string]store.Role
	earlier map[Claim]ruling
	quoting bool // the last row's note opened a quotation and did not close it
}

type ruling struct {
	verdict Verdict
	line    int
}

// parseStatus returns a cell's verdict, and whether the cell takes a stand at all.
func parseStatus(cell string) (verdict Verdict, stated bool, err error) {
	switch strings.ToLower(strings.TrimRight(cell, ".! ")) {
	case "accepted", "accept", "acc", "a", "approved", "approve", "yes", "y", "ok", "true", "+", "✓", "✔":
		return Accepted, true, nil
	case "rejected", "reject", "rej", "r", "no", "n", "false", "✗", "✘":
		return Rejected, true, nil
	case "reset":
		return Undecided, true, nil
	case "proposed", "propose", "p", "undecided", "?", "":
		return Undecided, false, nil
	}
	return Undecided, false, fmt.Errorf("the status is %q: write accepted, rejected, proposed or reset", cell)
}

func (a *applier) apply(row decisionRow, line int) error {
	if a.quoting && row.status == "" {
		return errors.New("the note above runs on into this line: keep it on one line, or save the table as CSV")
	}
	a.quoting = strings.HasPrefix(row.note, `"`) && strings.Count(row.note, `"`)%2 == 1
	verdict, stated, err := parseStatus(row.status)
	if err != nil {
		return err
	}
	if verdict == Undecided && row.note != "" {
		a.Unsaved = append(a.Unsaved, line)
	}
	if !stated && (!row.wasDecided || row.status == "") {
		return nil
	}
	claim, err := a.claim(row, line)
	if row.orphaned && errors.Is(err, lookup.ErrNoSynset) {
		a.Orphaned = append(a.Orphaned, line)
		return nil
	} else if err != nil {
		return err
	}
	old, err := DecisionOn(a.tx, claim)
	if err != nil {
		return err
	}
	first, repeated := a.earlier[claim]
	if repeated && first.verdict != verdict {
		return fmt.Errorf("line %d gives this relation another status: keep one of the two rows", first.line)
	}
	a.earlier[claim] = ruling{verdict, line}
	if row.wasDecided && old.Verdict == Rejected && (verdict == Accepted || !stated) {
		a.Overtaken = append(a.Overtaken, line)
		return nil
	}
	var note *string
	// TSV has no line breaks, so a note that was only exported must not count as edited.
	if row.note != "" && !slices.Equal(strings.Fields(row.note), strings.Fields(old.Note)) {
		note = &row.note
	}
	changed, err := Decide(a.tx, claim, verdict, note)
	if changed {
		a.Changed[verdict]++
	} else {
		a.Unchanged++
	}
	return err
}

func (a *applier) claim(row decisionRow, line int) (Claim, error) {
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

type found struct {
	no        int32
	foreignID bool
}

// find returns the synset on which the cells agree, so that a copied row with
// one cell changed is not misread. An id or an ILI may be unknown, as that of
// another release is.
func (n synsetNames) find(tx *store.Tx) (found, error) {
	kind := map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun"}[n.pos]
	var result found
	var by string
	for _, cell := range [][2]string{{"_key", n.key}, {"_ili", n.ili}, {"_id", n.id}, {"", n.word}} {
		column, name := kind+cell[0], cell[1]
		if name == "" {
			continue
		}
		if by == "" {
			synset, err := lookup.One(tx, name, n.pos)
			if errors.Is(err, lookup.ErrNoSynset) {
				err = fmt.Errorf("%w: correct the %s, or clear it if the other cells name the %s", err, column, kind)
			}
			if err != nil {
				return result, err
			}
			result.no, by = synset.No, fmt.Sprintf("%s %q", column, name)
			continue
		}
		senses, err := lookup.Senses(tx, name, n.pos)
		switch {
		case err != nil:
			return result, err
		case len(senses) == 0 && column != kind:
			result.foreignID = result.foreignID || column == kind+"_id"
		case !slices.ContainsFunc(senses, func(s lookup.Synset) bool { return s.No == result.no }):
			return result, fmt.Errorf("%s and %s %q name different synsets: clear the cells that you do not mean", by, column, name)
		}
	}
	if by == "" {
		return result, fmt.Errorf("the row names no %[1]s: give one in a column called %[1]s, %[1]s_key, %[1]s_ili or %[1]s_id", kind)
	}
	return result, nil
}
