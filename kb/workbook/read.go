package workbook

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"rolenet/kb/input"
)

// LineBreak stands for a line break within a cell, so that a row's line is its number in the workbook.
const LineBreak = "\u2028"

// A File is a table's text.
type File struct {
	*input.File
	source *input.File
}

// Close releases the file.
func (f File) Close() error { return f.source.Close() }

// Open is [input.Open], but gives a workbook's sheet as CSV.
func Open(ctx context.Context, path string) (File, error) {
	source, err := input.Open(ctx, path)
	if err != nil {
		return File{}, err
	}
	buffered := bufio.NewReader(source)
	var text io.Reader = buffered
	switch head, _ := buffered.Peek(4); string(head) { // a failure comes again with the next read
	case "PK\x03\x04", "\xd0\xcf\x11\xe0":
		if text, err = asCSV(ctx, buffered); err != nil {
			return File{}, errors.Join(fmt.Errorf("%s: %w", source.Name, err), source.Close())
		}
	}
	file, err := input.New(ctx, source.Name, text)
	if err != nil {
		return File{}, errors.Join(err, source.Close())
	}
	return File{file, source}, nil
}

func asCSV(ctx context.Context, r io.Reader) (io.Reader, error) {
	packed, err := readChecked(ctx, r)
	if err != nil {
		return nil, err
	}
	// A larger part would go to a temporary file, which a kill leaves behind.
	book, err := excelize.OpenReader(bytes.NewReader(packed), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes})
	if err != nil || book.SheetCount == 0 {
		return nil, errUnreadable
	}
	defer book.Close()
	var rows [][]string
	var name string
	for _, sheet := range book.GetSheetList() {
		cells, err := readSheet(ctx, book, sheet)
		switch {
		case err != nil:
			return nil, err
		case len(cells) > 0 && len(rows) > 0:
			return nil, fmt.Errorf("the sheets %q and %q are both filled; save the one that you mean as a file of its own", name, sheet)
		case len(cells) > 0:
			rows, name = cells, sheet
		}
	}
	if comments, _ := book.GetComments(name); len(comments) > 0 { // a workbook with no rows has none
		return nil, fmt.Errorf("the cell %s has a comment, which would be lost; move it to a column called note", comments[0].Cell)
	}
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	oneLine := strings.NewReplacer("\r\n", LineBreak, "\n", LineBreak, "\r", LineBreak)
	for _, row := range rows {
		record := slices.Concat(row, make([]string, width-len(row)))
		for i, cell := range row {
			record[i] = oneLine.Replace(strings.TrimSpace(cell))
		}
		if err := out.Write(record); err != nil {
			return nil, err
		}
	}
	out.Flush()
	return &text, out.Error()
}

// readSheet returns the rows up to the last that is filled.
func readSheet(ctx context.Context, book *excelize.File, sheet string) (rows [][]string, _ error) {
	reader, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	width, size := 0, 0
	for number := 1; reader.Next(); number++ {
		row, err := reader.Columns()
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, err
		} else if len(row) == 0 {
			continue
		}
		for _, cell := range row {
			size += len(cell)
		}
		if width = max(width, len(row)); number*width > maxCells {
			return nil, tooLarge("%d cells, counting the empty ones up to row %d and column %d", maxCells, number, width)
		} else if size > maxBytes {
			return nil, errTooManyBytes
		}
		rows = append(append(rows, make([][]string, number-1-len(rows))...), row)
	}
	return rows, reader.Error()
}
