package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoting is the state of a line's quotes.
type quoting int

const (
	whole  quoting = iota
	open           // a quoted field goes on in the next line
	broken         // text follows a closing quote
)

// A splitter cuts lines into fields. Quotes are left to encoding/csv, but it is
// given one record at a time, so that a stray quote cannot take later rows.
type splitter struct {
	separator byte // a space stands for any run of white space
	source    strings.Reader
	buffer    *bufio.Reader
	csv       *csv.Reader
}

var paddedQuote = regexp.MustCompile(`" +([,;]|$)`)

// split appends the fields of line to fields. The table has width columns.
func (s *splitter) split(fields []string, line string, width int) ([]string, quoting) {
	if strings.IndexByte(line, '"') < 0 {
		return s.cut(fields, line), whole
	}
	quoted, err := s.unquote(fields, line, false)
	if s.separator == '\t' || s.separator == ' ' {
		// Most programs write these with no quoting, so a quote is text
		// wherever that makes a full row and the other reading does not.
		if err == nil && len(quoted) >= width {
			return quoted, whole
		}
		literal := s.cut(nil, line)
		switch {
		case len(literal) >= width:
		case err == nil:
			return quoted, whole
		case s.separator == '\t' && s.endsInQuote(line):
			return nil, open
		}
		return append(fields, literal...), whole
	}
	switch {
	case err == nil:
	case errors.Is(err, csv.ErrBareQuote):
		quoted, err = s.unquote(fields, line, true)
	case s.endsInQuote(line):
		return nil, open
	default:
		quoted, err = s.unquote(fields, paddedQuote.ReplaceAllString(line, `"$1`), false)
	}
	if err != nil {
		return nil, broken
	}
	return quoted, whole
}

func (s *splitter) endsInQuote(line string) bool {
	_, err := s.unquote(nil, line+`"`, false)
	return err == nil
}

// cut splits a line at every separator.
func (s *splitter) cut(fields []string, line string) []string {
	if s.separator == ' ' {
		for field := range strings.FieldsSeq(line) {
			fields = append(fields, field)
		}
		return fields
	}
	start, separator := 0, s.separator
	for i := range len(line) {
		if line[i] == separator {
			fields = append(fields, trim(line[start:i]))
			start = i + 1
		}
	}
	return append(fields, trim(line[start:]))
}

// unquote splits one record as CSV.
func (s *splitter) unquote(fields []string, record string, lazy bool) ([]string, error) {
	if s.csv == nil {
		s.buffer = bufio.NewReader(&s.source)
		s.csv = csv.NewReader(s.buffer)
		s.csv.Comma, s.csv.FieldsPerRecord, s.csv.ReuseRecord = rune(s.separator), -1, true
		s.csv.TrimLeadingSpace = s.separator != '\t'
	}
	s.source.Reset(strings.Trim(record, " \ufeff"))
	s.buffer.Reset(&s.source)
	s.csv.LazyQuotes = lazy
	read, err := s.csv.Read()
	for _, field := range read {
		fields = append(fields, trim(field))
	}
	return fields, err
}

// trim removes padding, and the byte order mark of a file joined to another.
func trim(field string) string {
	if n := len(field); n == 0 || graphic(field[0]) && graphic(field[n-1]) {
		return field
	}
	return strings.TrimFunc(field, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}

func graphic(c byte) bool { return c > ' ' && c < utf8.RuneSelf }
