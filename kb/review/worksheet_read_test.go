package review

import (
	"strings"
	"testing"

	"rolenet/kb/input"
)

func FuzzSheetReader(f *testing.F) {
	f.Add("verb,relation,noun,status,my notes,\nsip,patient,wine,yes,NA,x\n")
	f.Add("sip\tpatient\twine\treset\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := input.New(t.Context(), "sheet", strings.NewReader(text))
		if err != nil {
			return
		}
		rows, err := newSheetReader(file, nil)
		for err == nil {
			var row sheetRow
			if row, err = rows.read(); err == nil && row.verdict != Undecided && (!row.stated || row.reset) {
				t.Fatalf("got %+v", row)
			}
		}
	})
}
