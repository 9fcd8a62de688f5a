package main

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
	"rolenet/kb/table"
)

func formatFlag(value string) cli.Flag {
	return &cli.StringFlag{Name: "format", Value: value, Usage: "print rows in the `FORMAT` table|tsv|csv|json"}
}

// printRows has produce write rows to standard output, in the format that --format names.
func printRows(c *cli.Context, produce func(store.RowWriter) error) error {
	return writeRows(c.App.Writer, c.String("format"), produce)
}

func writeRows(w io.Writer, format string, produce func(store.RowWriter) error) error {
	return streamRows(w, format, func(rows store.RowWriter, _ func() error) error { return produce(rows) })
}

// streamRows also gives produce the means to send on what it has written so
// far, except in a table, whose columns are as wide as the last row may need.
func streamRows(w io.Writer, format string, produce func(rows store.RowWriter, flush func() error) error) error {
	out := bufio.NewWriterSize(w, 1<<16)
	var rows store.RowWriter
	finish, flush := func() error { return nil }, out.Flush
	switch strings.ToLower(format) {
	case "table":
		aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		rows, finish = &textRows{write: tabbed(aligned), digits: 4}, aligned.Flush
	case "tsv":
		rows = &textRows{write: tabbed(out), digits: -1, spreadsheet: true}
	case "csv":
		records := csv.NewWriter(out)
		rows = &textRows{write: records.Write, digits: -1, spreadsheet: true}
		finish = func() error { records.Flush(); return records.Error() }
		flush = func() error { return cmp.Or(finish(), out.Flush()) }
	case "json":
		objects := &jsonRows{out: out}
		rows, finish = objects, objects.finish
	default:
		return fmt.Errorf("--format is table, tsv, csv or json, not %q", format)
	}
	if err := produce(rows, flush); err != nil {
		return err
	}
	return cmp.Or(finish(), out.Flush())
}

// isSheet reports whether a format's rows can be edited and applied.
func isSheet(format string) bool { return format == "tsv" || format == "csv" || format == "xlsx" }

// marked rows begin with a byte order mark, without which Excel neither reads
// nor saves CSV as UTF-8.
type marked struct{ store.RowWriter }

func (m marked) Header(columns []string) error {
	return m.RowWriter.Header(append([]string{"\ufeff" + columns[0]}, columns[1:]...))
}

// tabbed writes a record as a line of tab-separated fields, with no quoting.
func tabbed(w io.Writer) func([]string) error {
	var line []byte
	return func(record []string) error {
		line = line[:0]
		for i, field := range record {
			if i > 0 {
				line = append(line, '\t')
			}
			line = append(line, printable(field)...)
		}
		line = append(line, '\n')
		_, err := w.Write(line)
		return err
	}
}

// printable replaces the characters that would break a line or steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

type textRows struct {
	write       func([]string) error
	digits      int // significant ones, of a fraction; -1 for all
	spreadsheet bool
	record      []string
}

func (t *textRows) Header(columns []string) error {
	values := make([]any, len(columns))
	for i, column := range columns {
		values[i] = column
	}
	return t.Row(values)
}

func (t *textRows) Row(values []any) error {
	t.record = t.record[:0]
	for _, value := range values {
		var field string
		switch v := value.(type) {
		case nil:
		case string:
			if field = v; t.spreadsheet {
				field = table.Escape(v)
			}
		case float64:
			if t.digits > 0 && math.Abs(v) < 1000 {
				field = strconv.FormatFloat(v, 'g', t.digits, 64)
			} else {
				field = strconv.FormatFloat(v, 'f', min(t.digits, 0), 64)
			}
		case []byte:
			field = fmt.Sprintf("%x", v)
		default:
			field = fmt.Sprint(v)
		}
		t.record = append(t.record, field)
	}
	return t.write(t.record)
}

// jsonRows writes an array of objects, whose members keep the columns' order.
type jsonRows struct {
	out     *bufio.Writer
	columns [][]byte
	started bool
}

func (j *jsonRows) Header(columns []string) error {
	for _, column := range columns {
		name, err := json.Marshal(column)
		if err != nil {
			return err
		}
		j.columns = append(j.columns, name)
	}
	return j.out.WriteByte('[')
}

func (j *jsonRows) Row(values []any) error {
	line := append(j.out.AvailableBuffer(), ",\n{"...)
	for i, value := range values {
		text, err := json.Marshal(value)
		if err != nil {
			return err
		}
		if i > 0 {
			line = append(line, ',')
		}
		line = append(append(append(line, j.columns[i]...), ':'), text...)
	}
	if !j.started {
		line, j.started = line[1:], true
	}
	_, err := j.out.Write(append(line, '}'))
	return err
}

func (j *jsonRows) finish() error {
	_, err := j.out.WriteString("\n]\n")
	return err
}

// printTable prints rows that are already in memory.
func printTable(c *cli.Context, columns []string, rows [][]any) error {
	return printRows(c, func(out store.RowWriter) error {
		if err := out.Header(columns); err != nil {
			return err
		}
		for _, row := range rows {
			if err := out.Row(row); err != nil {
				return err
			}
		}
		return nil
	})
}
