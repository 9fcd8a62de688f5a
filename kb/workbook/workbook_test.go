package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"strings"
	"testing"

	"rolenet/kb/store"
)

func sample(t testing.TB) []byte {
	var book bytes.Buffer
	err := Write(&book, func(out store.RowWriter) error {
		return cmp.Or(out.Header([]string{"a", "b"}), out.Row([]any{nil, nil}), out.Row([]any{"=1+1", "é\nè"}), out.Row([]any{0.5, nil}))
	})
	if err != nil {
		t.Fatal(err)
	}
	return book.Bytes()
}

func TestEachRowComesBackOnItsLine(t *testing.T) {
	text, err := asCSV(t.Context(), bytes.NewReader(sample(t)))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(text); string(got) != "a,b\n,\n=1+1,é"+LineBreak+"è\n0.5,\n" {
		t.Errorf("got %q", got)
	}
}

func TestCutWorkbookIsRefused(t *testing.T) {
	if _, err := asCSV(t.Context(), bytes.NewReader(sample(t)[:500])); err == nil {
		t.Error("it was read")
	}
}

// withPart returns the sample with other text in one of its parts.
func withPart(t testing.TB, name, text string) io.Reader {
	whole, book := sample(t), new(bytes.Buffer)
	in, err := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	if err != nil {
		t.Fatal(err)
	}
	out := zip.NewWriter(book)
	for _, part := range in.File {
		if part.Name != name {
			err = cmp.Or(err, out.Copy(part))
		}
	}
	part, err1 := out.Create(name)
	_, err2 := io.WriteString(part, text)
	if err := cmp.Or(err, err1, err2, out.Close()); err != nil {
		t.Fatal(err)
	}
	return book
}

func withRows(t testing.TB, rows string) io.Reader {
	return withPart(t, "xl/worksheets/sheet1.xml", "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
}

func TestLimits(t *testing.T) {
	for want, book := range map[string]io.Reader{
		"row 1048576 and column 16384": withRows(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`),
		"levels of XML":                withRows(t, strings.Repeat("<a>", maxNesting)),
		"elements of styles":           withPart(t, "xl/styles.xml", strings.Repeat("<xf/>", maxFurniture)),
		"MiB of content":               withPart(t, "xl/media/image1.png", strings.Repeat(" ", maxBytes)),
	} {
		if _, err := asCSV(t.Context(), book); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(`<row r="1"><c r="B1" t="inlineStr"><is><t>a,"</t></is></c></row><row r="3"><c s="0" t="s"><v>0</v></c><c t="b"><v>1</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		if text, err := asCSV(t.Context(), withRows(t, rows)); err == nil {
			if _, err := csv.NewReader(text).ReadAll(); err != nil {
				t.Error(err)
			}
		}
	})
}
