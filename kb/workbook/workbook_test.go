package workbook

import (
	"bytes"
	"cmp"
	"io"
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
	text, err := asCSV(bytes.NewReader(sample(t)))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(text); string(got) != "a,b\n,\n=1+1,é"+LineBreak+"è\n0.5,\n" {
		t.Errorf("got %q", got)
	}
}

func TestCutWorkbookIsRefused(t *testing.T) {
	if _, err := asCSV(bytes.NewReader(sample(t)[:500])); err == nil {
		t.Error("it was read")
	}
}
