package table

import (
	"slices"
	"strings"

	"rolenet/kb/input"
)

// countMarks is what the counts so far show of how a table writes numbers.
type countMarks struct {
	pointed      string // the first count such as 1.250
	pointedLine  int
	decimalPoint bool // some count has a point that cannot group thousands
	splitLine    int  // the first row whose count may go on in the next field
	short        bool // some row leaves out its last fields
}

// Count reads a column of the last row as [Reader.Number] does, for numbers
// that are likely to run into thousands. Some doubts are settled only by other
// rows, so call [Reader.CheckCounts] after the last.
func (t *Reader) Count(column int) (float64, error) {
	field, m := t.row[column], &t.counts
	if !m.decimalPoint && strings.IndexByte(field, '.') >= 0 {
		if !ambiguous.MatchString(field) {
			m.decimalPoint = true
		} else if m.pointed == "" {
			m.pointed, m.pointedLine = field, t.line
		}
	}
	if next := t.places[column] + 1; next < len(t.record) && t.SplitsNumbers() {
		m.short = m.short || t.written < len(t.header)
		if len(field) <= 3 && digits(field) && len(t.record[next]) == 3 && digits(t.record[next]) && !slices.Contains(t.places, next) {
			if t.header[next] == "" || t.written > len(t.header) {
				return 0, t.splitCount(t.line)
			}
			if m.splitLine == 0 && t.written == len(t.header) {
				m.splitLine = t.line
			}
		}
	}
	return t.Number(field)
}

// CheckCounts refuses a count that the whole table has left ambiguous.
func (t *Reader) CheckCounts() error {
	m := t.counts
	if d := m.pointed; d != "" && !m.decimalPoint {
		return input.Errorf(t.lines.name, m.pointedLine, "%q is ambiguous; write %s for thousands, or %s0 for a fraction",
			d, strings.Replace(d, ".", "", 1), d)
	}
	if m.splitLine > 0 && m.short {
		return t.splitCount(m.splitLine)
	}
	return nil
}

func (t *Reader) splitCount(line int) error {
	return input.Errorf(t.lines.name, line,
		"the count may be split over two fields; write 1250 with no thousands mark, and give every row the fields of the header")
}

func digits(s string) bool { return strings.Trim(s, "0123456789") == "" }

// SplitsNumbers reports whether the separator is also a mark that numbers hold.
func (t *Reader) SplitsNumbers() bool {
	return t.splitter.separator == ',' || t.splitter.separator == ' '
}

// Headed reports whether the table has a header of its own.
func (t *Reader) Headed() bool { return t.headed }

// Unread returns the places in [Reader.Record] that belong to no wanted column.
func (t *Reader) Unread() (places []int) {
	for place := range t.header {
		if !slices.Contains(t.places, place) {
			places = append(places, place)
		}
	}
	return places
}
