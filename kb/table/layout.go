package table

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"rolenet/kb/input"
)

// MaxTitleRows is the most rows, other than empty ones, that may stand above a header.
const MaxTitleRows = 100

// maxBareTitle is the most rows of title above a table that has no header.
const maxBareTitle = 3

// An opening is a line near the top of a table.
type opening struct {
	text   string
	number int
	after  lines // the reader, once past this line
}

// findLayout sets the separator, header and places, and moves to the first row.
// It looks for a header in all the text received so far, and waits for more only
// if the first line cannot be a row.
func (t *Reader) findLayout() error {
	separators := "\t,; "
	var top []opening
	for {
		// A copy reads ahead, and leaves the lines to be read again.
		ahead := t.lines
		top = top[:0]
		var fault error
		for len(top) <= MaxTitleRows {
			text, ok, err := ahead.received()
			if fault = err; !ok {
				break
			}
			declared, ok := strings.CutPrefix(strings.Trim(text, `" `), "sep=")
			switch {
			case ok && len(top) == 0 && strings.IndexAny(declared, "\t,;|") == 0:
				separators, t.lines = declared[:1], ahead
			case strings.Trim(text, "\t,; \"") != "":
				top = append(top, opening{text, ahead.number, ahead})
			case len(top) == 0:
				t.lines = ahead
			}
		}
		if found, err := t.findHeader(top, separators); found || err != nil {
			return err
		}
		if t.findPositions(top, separators) {
			return nil
		}
		if fault != nil {
			return fault
		}
		if len(top) > MaxTitleRows || len(top) > 0 && len(t.lines.text) > input.MaxLine {
			return t.noLayout(top, separators)
		}
		switch err := t.lines.fill(); {
		case errors.Is(err, io.EOF) && len(top) == 0:
			t.setPositions(0)
			return nil
		case errors.Is(err, io.EOF):
			return t.noLayout(top, separators)
		case err != nil:
			return err
		}
	}
}

// findHeader looks for a line that names every required column.
func (t *Reader) findHeader(top []opening, separators string) (bool, error) {
	for _, separator := range []byte(separators) {
		t.splitter = splitter{separator: separator}
		for i, line := range top {
			fields, _ := t.splitter.split(nil, line.text, 0)
			places := t.match(fields)
			if len(t.missing(places)) > 0 || named(places) == 0 {
				continue
			}
			// Words apart are more likely a title, if it is over a real table.
			if separator == ' ' && strings.ContainsAny(top[len(top)-1].text, "\t,;") && len(fields) > named(places) {
				continue
			}
			if t.line = line.number; !t.rowsAbove(top[:i], len(fields)) {
				t.lines = line.after
			}
			t.header, t.places, t.headed = fields, places, true
			for _, place := range places {
				if place >= 0 && slices.ContainsFunc(fields[place+1:], func(f string) bool { return fold(f) == fold(fields[place]) }) {
					return false, t.Errorf("two columns are called %q; rename or remove one", fields[place])
				}
			}
			return true, nil
		}
	}
	return false, nil
}

// rowsAbove reports whether the lines above a header are data and not a title,
// as when a file was sorted with its header.
func (t *Reader) rowsAbove(above []opening, width int) bool {
	for _, line := range above {
		if fields, _ := t.splitter.split(nil, line.text, 0); len(fields) != width || slices.Contains(fields, "") {
			return false
		}
	}
	// A pair is as likely "Author, Ann", and one row of words a second header.
	return width > 2 && t.splitter.separator != ' ' &&
		(len(above) > 1 || len(above) == 1 && strings.ContainsAny(above[0].text, "0123456789"))
}

// findPositions reads the table as one with no header. Only comments and a short
// title may precede its first row, so that a faulty row is never passed over.
func (t *Reader) findPositions(top []opening, separators string) bool {
	first := slices.IndexFunc(top, func(line opening) bool { return line.text[0] != '#' })
	if first < 0 {
		return false
	}
	startsAt := func(row int, separator byte) bool {
		t.splitter = splitter{separator: separator}
		if row > first && !t.fits(top[len(top)-1].text) || !t.fits(top[row].text) {
			return false
		}
		if row > 0 {
			t.lines = top[row-1].after
		}
		return true
	}
	for _, separator := range []byte(strings.TrimSuffix(separators, " ")) {
		s := splitter{separator: separator}
		row := first + slices.IndexFunc(top[first:], func(line opening) bool {
			fields, _ := s.split(nil, line.text, 0)
			return len(t.columns) == 1 || len(fields) > 1 && !blank(fields[1:])
		})
		if row >= first && row <= first+maxBareTitle && startsAt(row, separator) {
			return true
		}
		if row == first && separator == '\t' {
			return false
		}
	}
	return strings.HasSuffix(separators, " ") && startsAt(first, ' ')
}

// fits lays out the columns for a line of data, if it can be one.
func (t *Reader) fits(line string) bool {
	fields, _ := t.splitter.split(nil, line, 0)
	for required := len(t.missing(t.match(nil))); len(fields) >= max(required, 1); fields = fields[:len(fields)-1] {
		t.setPositions(len(fields) - required)
		// An empty last field may be only a separator left at the end of the line.
		spare := len(fields) > len(t.columns)
		for i, c := range t.columns {
			spare = spare || c.Filled && t.places[i] >= 0 && fields[t.places[i]] == ""
		}
		if !spare || fields[len(fields)-1] != "" || len(fields) == required {
			return len(fields) <= len(t.columns) && !t.partHeader(fields)
		}
	}
	return false
}

// setPositions lays out the required columns and that many optional ones.
func (t *Reader) setPositions(optional int) {
	t.header, t.places = nil, nil
	for _, c := range t.columns {
		if c.Optional {
			if optional--; optional < 0 {
				t.places = append(t.places, -1)
				continue
			}
		}
		t.places, t.header = append(t.places, len(t.header)), append(t.header, c.Name)
	}
}

// partHeader reports whether fields are a faulty header rather than data, in
// which one word may chance to be a column's name.
func (t *Reader) partHeader(fields []string) bool {
	places := t.match(fields)
	for i, place := range places {
		if place >= 0 && place == t.places[i] && fold(fields[place]) == fold(t.columns[i].Name) {
			return true
		}
	}
	return named(places) > 1
}

// noLayout explains the line that is most like a header.
func (t *Reader) noLayout(top []opening, separators string) error {
	t.line = top[0].number
	best := t.match(nil)
	all := strings.Join(t.missing(best), ", ")
	for _, separator := range []byte(separators) {
		s := splitter{separator: separator}
		for _, line := range top {
			fields, _ := s.split(nil, line.text, 0)
			if places := t.match(fields); named(places) > named(best) && (separator != ' ' || named(places) > 1) {
				best, t.line = places, line.number
			}
		}
	}
	if named(best) > 0 {
		return t.Errorf("the header has no column called %s; the table needs %s", strings.Join(t.missing(best), " or "), all)
	}
	return t.Errorf("expected a table with the columns %s; name them in a header row, and separate fields with tabs or commas", all)
}

// match returns the place among fields of each column, or -1. A name comes before an alias.
func (t *Reader) match(fields []string) []int {
	folded := make([]string, len(fields))
	for i, field := range fields {
		folded[i] = fold(field)
	}
	places := make([]int, len(t.columns))
	for i, c := range t.columns {
		places[i] = slices.Index(folded, fold(c.Name))
	}
	for i, c := range t.columns {
		for _, alias := range c.Aliases {
			if place := slices.Index(folded, fold(alias)); places[i] < 0 && !slices.Contains(places, place) {
				places[i] = place
			}
		}
	}
	return places
}

// missing names the required columns that have no place.
func (t *Reader) missing(places []int) (names []string) {
	for i, c := range t.columns {
		if places[i] < 0 && !c.Optional {
			names = append(names, c.Name)
		}
	}
	return names
}

func named(places []int) (n int) {
	for _, place := range places {
		if place >= 0 {
			n++
		}
	}
	return n
}

// fold keeps the letters and digits of a column's name, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
