package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	// One mark before three digits is a decimal mark in some countries, and groups thousands in others.
	ambiguous = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)

	// Each spelling of a number, and how to rewrite it for strconv.
	spellings = []struct {
		pattern      *regexp.Regexp
		rewrite      *strings.Replacer
		decimalComma bool
	}{
		{regexp.MustCompile(`^[-+]?\d*,\d+([eE][-+]?\d+)?$`), strings.NewReplacer(",", "."), true},
		{regexp.MustCompile(`^[-+]?\d{1,3}(,\d{3})+(\.\d+)?$`), strings.NewReplacer(",", ""), false},
		{regexp.MustCompile(`^[-+]?\d{1,3}(\.\d{3})+(,\d+)?$`), strings.NewReplacer(".", "", ",", "."), true},
		{regexp.MustCompile(`^[-+]?\d{1,3}([ '’\x{a0}\x{202f}]\d{3})+([.,]\d+)?$`),
			strings.NewReplacer(" ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "", ",", "."), false},
	}
)

// Number reads a field of the last row as a finite number, with a decimal point
// or comma and any grouping of thousands. It refuses to guess at 1,234, and at
// 1.234 where semicolons or other numbers show a country that writes decimal commas.
func (t *Reader) Number(field string) (float64, error) {
	if len(field) == 1 && '0' <= field[0] && field[0] <= '9' {
		return float64(field[0] - '0'), nil
	}
	x, err := strconv.ParseFloat(field, 64)
	for i := 0; err != nil && i < len(spellings); i++ {
		if s := spellings[i]; s.pattern.MatchString(field) {
			x, err = strconv.ParseFloat(s.rewrite.Replace(field), 64)
			t.decimalComma = t.decimalComma || s.decimalComma
		}
	}
	if mark := len(field) - 4; mark > 0 && (field[mark] == ',' || field[mark] == '.' && t.doubtful == "") && ambiguous.MatchString(field) {
		t.doubtful = field
	}
	if d := t.doubtful; d != "" && (t.decimalComma || t.splitter.separator == ';') {
		t.doubtful = ""
		return 0, t.Errorf("%q is ambiguous; write %s for thousands, or %s0 for a fraction", d, d[:len(d)-4]+d[len(d)-3:], d)
	}
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, t.Errorf("expected a number such as 12 or 0.5, not %.40q", field)
	}
	return x, nil
}
