package review

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rolenet/kb/input"
	"rolenet/kb/table"
	"rolenet/kb/wordnet"
	"rolenet/kb/workbook"
)

// The columns of a worksheet. The first five are those of one with no header.
var sheetColumns = []table.Column{
	{Name: "verb", Optional: true},
	// R takes a byte order mark for a part of the first heading.
	{Name: "relation", Aliases: []string{"role", "ï..relation", "X.U.FEFF.relation", "X...relation"}},
	{Name: "noun", Aliases: []string{"concept"}, Optional: true},
	{Name: "status", Aliases: []string{"verdict", "decision"}},
	{Name: "note", Optional: true},
	{Name: "verb_key", Optional: true}, {Name: "verb_ili", Optional: true}, {Name: "verb_id", Optional: true},
	{Name: "noun_key", Optional: true}, {Name: "noun_ili", Optional: true}, {Name: "noun_id", Optional: true},
	{Name: "decided_at", Optional: true},
	{Name: "orphaned", Optional: true},
	{Name: "stamp", Optional: true},
}

var (
	// learnedHeading matches the columns of exports and views that hold nobody's work.
	learnedHeading = regexp.MustCompile(`(?i)^(rank|association|share|confidence|evidence|basis|(verb|noun)_gloss|(role|verb|noun|decision)_no)$`)
	// indexHeading matches what R and pandas put over their row numbers.
	indexHeading = regexp.MustCompile(`(?i)^(|x|v1|index|level_0|unnamed.*|row\.?(names?|id)?)[.\d]*$`)
	noteHeading  = regexp.MustCompile(`(?i)(^|\PL)(not(e|es|a|as|iz|izen)|remarks?|remarques?|reasons?|why|memo|annotations?)(\PL|$)|` +
		`[ck]omm?ent|(an|be|op)merk`)
)

// A sheetRow is a row of a worksheet.
type sheetRow struct {
	relation         string
	verb, noun       synsetNames
	verdict          Verdict
	stated           bool // the status is a verdict, or withdraws the one that the row had
	reset            bool
	note             string
	hasNote          bool // the worksheet has the column in which notes are written out
	decidedAt, stamp string
	writtenUndecided bool // the row is from an export, where it had no decision
	orphaned         bool
}

// A sheetReader reads a worksheet's rows.
type sheetReader struct {
	*table.Reader
	notes, others  []int    // the places of the columns with notes, and of those that mean nothing here
	filled         []string // the names of those others in which something was written
	othersAreNotes bool
}

// newSheetReader takes notes from the columns whose headings say that they hold some, and from those named.
func newSheetReader(file *input.File, noteColumns []string) (*sheetReader, error) {
	rows, err := table.NewReader(file, file.Name, sheetColumns...)
	if err != nil {
		return nil, err
	}
	r := &sheetReader{Reader: rows}
	for place, heading := range rows.Header() {
		named := slices.ContainsFunc(noteColumns, func(name string) bool { return r.isCalled(place, name) })
		ourExample := heading == "example" && slices.Contains(rows.Header(), "verb_gloss")
		switch {
		case named, noteHeading.MatchString(heading):
			r.notes = append(r.notes, place)
		case !rows.Reads(place) && !learnedHeading.MatchString(heading) && !ourExample:
			r.others = append(r.others, place)
		}
	}
	for _, name := range noteColumns {
		if !slices.ContainsFunc(r.notes, func(place int) bool { return r.isCalled(place, name) }) {
			return nil, rows.Errorf("no column is called %q: the table has %s", name, strings.Join(rows.Header(), ", "))
		}
	}
	return r, nil
}

func (r *sheetReader) columnName(place int) string {
	return cmp.Or(r.Header()[place], fmt.Sprint("column ", place+1))
}

func (r *sheetReader) isCalled(place int, name string) bool {
	return strings.EqualFold(r.columnName(place), strings.TrimSpace(name))
}

// read returns the next row, or io.EOF.
func (r *sheetReader) read() (sheetRow, error) {
	f, err := r.Read()
	if err != nil {
		return sheetRow{}, err
	}
	cell := func(i int) string {
		if isMissing(f[i]) {
			return ""
		}
		return table.Unescape(f[i])
	}
	row := sheetRow{
		relation: cell(1), note: r.note(), hasNote: r.Has("note"), decidedAt: cell(11), stamp: cell(13),
		verb:     synsetNames{wordnet.Verb, cell(0), cell(5), cell(6), cell(7)},
		noun:     synsetNames{wordnet.Noun, cell(2), cell(8), cell(9), cell(10)},
		orphaned: sameNote(cell(12), "1") || sameNote(cell(12), "true"),
	}
	if row.noun == (synsetNames{pos: wordnet.Noun}) {
		row.noun.word = f[2] // null and nan are nouns too
	}
	if row.verdict, row.reset, err = parseStatus(cell(3)); err != nil {
		return row, r.Errorf("%w", err)
	}
	if r.Has("stamp") && cell(3)+row.stamp+row.verb.id == "" && row.verb.word != "" {
		return row, r.Errorf("the added row has no status: write accepted or rejected, or delete the row")
	}
	marked := row.decidedAt != "" || row.stamp != ""
	row.stated = row.verdict != Undecided || row.reset || marked && cell(3) != ""
	row.writtenUndecided = row.decidedAt == "" && row.verb.id != "" && (r.Has("decided_at") || r.Has("stamp"))
	return row, nil
}

// note returns the last row's notes, one a line, and marks the other columns that it fills.
func (r *sheetReader) note() string {
	var notes []string
	for place, cell := range r.Record() {
		if isMissing(cell) {
			continue
		}
		other := slices.Contains(r.others, place) && (strings.Trim(cell, "0123456789") != "" || !indexHeading.MatchString(r.Header()[place]))
		if other && !slices.Contains(r.filled, r.columnName(place)) {
			r.filled = append(r.filled, r.columnName(place))
		}
		if slices.Contains(r.notes, place) || other && r.othersAreNotes {
			notes = append(notes, strings.ReplaceAll(table.Unescape(cell), workbook.LineBreak, "\n"))
		}
	}
	return strings.Join(notes, "\n")
}
