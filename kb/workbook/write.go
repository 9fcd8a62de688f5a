// Package workbook writes and reads rows as an Excel workbook (.xlsx).
package workbook

import (
	"cmp"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"

	"rolenet/kb/store"
)

// Write has produce write rows to a workbook of one sheet. Text stays text, and is never a formula.
func Write(w io.Writer, produce func(store.RowWriter) error) error {
	book := excelize.NewFile()
	defer book.Close()
	stream, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return err
	}
	if err := produce(&sheet{stream: stream}); err != nil {
		return err
	}
	if err := stream.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

type sheet struct {
	stream *excelize.StreamWriter
	rows   int
}

func (s *sheet) Header(columns []string) error {
	values := make([]any, len(columns))
	for i, column := range columns {
		values[i] = column
	}
	return cmp.Or(
		s.stream.SetColWidth(1, len(columns), 18),
		s.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		s.Row(values))
}

func (s *sheet) Row(values []any) error {
	if s.rows++; s.rows > excelize.TotalRows {
		return fmt.Errorf("a workbook holds at most %d rows: export fewer, or as CSV", excelize.TotalRows)
	}
	return s.stream.SetRow(fmt.Sprint("A", s.rows), values)
}
