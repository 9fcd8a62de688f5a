// Package table reads tables as programs, spreadsheets and people save them:
// separated by tabs, commas, semicolons or spaces, with the columns in any
// order under a header, or in a known order with none.
package table

import (
	"errors"
	"io"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// A Column is one that the caller wants. Its name and aliases match a header
// whatever their case, spaces and punctuation.
type Column struct {
	Name     string
	Aliases  []string
	Optional bool
	Filled   bool // if the table has this column, every row must have a value in it
}

// A Reader yields the rows of a table, and reads no further than the row asked for.
type Reader struct {
	lines    lines
	splitter splitter
	columns  []Column
	places   []int // of each column in a record; -1 if absent
	header   []string
	headed   bool // the header is the file's own
	record   []string
	row      []string
	line     int

	doubtful     string // a number such as 1.234 that was read as a fraction
	decimalComma bool   // some number had one, or points between thousands
	counts       countMarks
	written      int // how many fields the last row had in the file
}

// NewReader finds the separator and the header of the UTF-8 text in r, which
// messages call name.
//
// A table with no header must have a field for each required column, in the
// order given; further fields go to the optional columns, first to last. Text
// with no rows at all is an empty table.
func NewReader(r io.Reader, name string, columns ...Column) (*Reader, error) {
	t := &Reader{lines: lines{r: input.LineFeeds(r), name: name}, columns: columns, row: make([]string, len(columns))}
	if err := t.findLayout(); err != nil {
		return nil, err
	}
	return t, nil
}

// Read returns the next row's fields in the order of the columns, without
// padding, or io.EOF. An absent field is "". The next call reuses the slice, and
// the strings share memory with nearby rows: clone one to keep it alone.
func (t *Reader) Read() ([]string, error) {
	for {
		if err := t.readRecord(); err != nil {
			return nil, err
		}
		// Part files that were joined repeat their header.
		if blank(t.record) || t.headed && t.record[0] == t.header[0] && slices.Equal(t.record, t.header) {
			continue
		}
		for i, place := range t.places {
			if place >= 0 {
				t.row[i] = t.record[place]
				if t.row[i] == "" && t.columns[i].Filled {
					return nil, t.Errorf("the row has no %s; complete or remove it", t.columns[i].Name)
				}
			}
		}
		return t.row, nil
	}
}

// readRecord reads a record and gives it the header's width.
func (t *Reader) readRecord() error {
	text, err := t.lines.next()
	if err != nil {
		return err
	}
	t.line = t.lines.number
	width := len(t.header)
	fields, state := t.splitter.split(t.record[:0], text, width)
	if state == whole && t.splitter.separator == '\t' && strings.Contains(text, `"`) && t.splitter.endsInQuote(text) {
		if joined := t.readQuotedLines(text); joined != nil {
			fields = joined
		}
	}
	if state == open {
		if fields, state, err = t.readOpenQuote(text); err != nil {
			return err
		}
	}
	if state != whole {
		return t.Errorf(`a quoted field is not closed properly; end it with ", and write a " inside it as ""`)
	}
	if len(fields) > width && !blank(fields[width:]) {
		return t.Errorf("the row has %d fields where the table has %d (%s); quote a field that holds the separator",
			len(fields), width, strings.Join(t.header, ", "))
	}
	t.written = len(fields)
	for len(fields) < width {
		fields = append(fields, "")
	}
	t.record = fields[:width]
	return nil
}

// readOpenQuote reads the rest of a record whose quoted field holds a line break.
func (t *Reader) readOpenQuote(first string) ([]string, quoting, error) {
	text := []byte(first)
	for quotes := 1; quotes%2 == 1; {
		more, err := t.lines.next()
		if errors.Is(err, io.EOF) || len(text) > input.MaxLine {
			return nil, open, nil
		} else if err != nil {
			return nil, open, err
		}
		text = append(append(text, '\n'), more...)
		quotes += strings.Count(more, `"`)
	}
	fields, err := t.splitter.unquote(t.record[:0], string(text), false)
	if err != nil || len(fields) < len(t.header) {
		return nil, broken, nil //nolint:nilerr // the caller words the fault
	}
	return fields, whole, nil
}

// readQuotedLines decides about a quote left open in what is already a full row
// of tabs. It starts a field of several lines if it is closed properly before the
// next full row. Otherwise it is text: the result is nil, and no line is used up.
func (t *Reader) readQuotedLines(first string) []string {
	width, number := len(t.header), t.lines.number
	var ahead strings.Builder
	for quotes := 1; ahead.Len() <= input.MaxLine; {
		if t.lines.text == "" && t.lines.fill() != nil {
			break // the next read meets the same error
		}
		more, rest, _ := strings.Cut(t.lines.text, "\n")
		if strings.Count(more, "\t")+1 >= width || !isText(more) {
			break
		}
		t.lines.text = rest
		t.lines.number++
		ahead.WriteString(more + "\n")
		if quotes += strings.Count(more, `"`); quotes%2 == 0 {
			if fields, err := t.splitter.unquote(nil, first+"\n"+ahead.String(), false); err == nil {
				return fields
			}
			break
		}
	}
	t.lines.text, t.lines.number = ahead.String()+t.lines.text, number
	return nil
}

// blank reports whether fields hold nothing, or only a rule drawn across the table.
func blank(fields []string) bool {
	for _, f := range fields {
		if f != "" && (f[0] != '-' && f[0] != '=' || len(f) < 3 || strings.Trim(f, "-= ") != "") {
			return false
		}
	}
	return true
}

// Has reports whether the table has the column of that name.
func (t *Reader) Has(name string) bool {
	i := slices.IndexFunc(t.columns, func(c Column) bool { return c.Name == name })
	return i >= 0 && t.places[i] >= 0
}

// Reads reports whether the field at that place in [Reader.Record] is one of the columns asked for.
func (t *Reader) Reads(place int) bool { return slices.Contains(t.places, place) }

// Header returns the names of all the file's columns: its own, or if it has no
// header, those of the columns that it was taken to hold.
func (t *Reader) Header() []string { return t.header }

// Record returns all the fields of the last row, one for each name in
// [Reader.Header]. The next Read reuses the slice.
func (t *Reader) Record() []string { return t.record }

// Line returns the line on which the last row began.
func (t *Reader) Line() int { return t.line }

// Errorf returns an [input.Error] at the last row.
func (t *Reader) Errorf(format string, args ...any) error {
	return input.Errorf(t.lines.name, t.line, format, args...)
}
