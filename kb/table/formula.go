package table

import (
	"strconv"
	"strings"
)

// Escape puts a ' before text that a spreadsheet would compute and not show.
func Escape(text string) string {
	if isFormula(text) {
		return "'" + text
	}
	return text
}

// Unescape undoes [Escape].
func Unescape(field string) string {
	if text, ok := strings.CutPrefix(field, "'"); ok && isFormula(text) {
		return text
	}
	return field
}

func isFormula(text string) bool {
	text = strings.TrimLeft(text, "\" \t\r\n")
	if len(text) < 2 || !strings.ContainsRune("=+-@", rune(text[0])) {
		return false
	}
	_, err := strconv.ParseFloat(text, 64)
	return err != nil
}
