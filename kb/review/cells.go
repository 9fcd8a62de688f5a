package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// missingMarks are what R, pandas, spreadsheets and databases write for an empty cell.
var missingMarks = []string{"NA", "<NA>", "NaN", "nan", "NaT", "None", "NULL", "null", "N/A", "n/a", "#N/A", `\N`}

func isMissing(cell string) bool { return cell == "" || slices.Contains(missingMarks, cell) }

// parseStatus returns a cell's verdict, and whether the cell is a request to withdraw any.
func parseStatus(cell string) (verdict Verdict, reset bool, err error) {
	switch strings.ToLower(strings.TrimRight(cell, ".! ")) {
	case "accepted", "accept", "acc", "a", "approved", "approve", "yes", "y", "ok", "true", "+", "✓", "✔":
		return Accepted, false, nil
	case "rejected", "reject", "rej", "r", "no", "n", "false", "✗", "✘":
		return Rejected, false, nil
	case "reset":
		return Undecided, true, nil
	case "proposed", "propose", "p", "undecided", "?", "":
		return Undecided, false, nil
	}
	return Undecided, false, fmt.Errorf("the status is %q: write accepted, rejected, proposed or reset", cell)
}

// sameNote reports whether a cell is a note as it may come back unedited: TSV
// has no line breaks, and programs respell numbers, truth values and marks for nothing.
func sameNote(cell, note string) bool {
	words := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	}
	cell, note = words(cell), words(note)
	x, errX := strconv.ParseFloat(cell, 64)
	y, errY := strconv.ParseFloat(note, 64)
	_, errBool := strconv.ParseBool(note)
	return cell == note || cell == strings.Trim(note, `"`) || isMissing(cell) && isMissing(note) ||
		errX == nil && errY == nil && x == y || errBool == nil && strings.EqualFold(cell, note)
}

// sameTime reports whether a cell may be the time of a decision, as a program
// or a spreadsheet in any country has rewritten it.
func sameTime(cell, decidedAt string) bool {
	at, err := time.Parse(time.RFC3339, decidedAt)
	if cell == "" || err != nil {
		return cell != "" && cell == decidedAt
	}
	cell = strings.NewReplacer(" UTC", "", "T", " ", "/", "-", ", ", " ").Replace(cell)
	if date, clock, ok := strings.Cut(cell, " "); ok {
		cell = strings.ReplaceAll(date, ".", "-") + " " + clock
	}
	for _, date := range []string{"2006-1-2", "2-1-2006", "1-2-2006", "2-1-06", "1-2-06"} {
		for _, clock := range []string{"15:04:05Z07:00", "15:04:05Z0700", "15:04:05", "3:04:05 PM", "15:04", "3:04 PM"} {
			t, err := time.Parse(date+" "+clock, cell)
			if err == nil && (t.Equal(at) || !strings.Contains(clock, "05") && t.Equal(at.Truncate(time.Minute))) {
				return true
			}
		}
	}
	return false
}
