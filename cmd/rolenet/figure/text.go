package figure

import (
	"math"
	"slices"
	"strings"

	"rolenet/learn/profile"
)

// Text returns a picture's heading, and its rows as cells to be set in columns.
func Text(t profile.TreeCut) (heading string, rows [][]string) {
	heading = title(t) + ": " + Summary(t)
	if len(t.Branches) == 0 {
		return heading, nil
	}
	rows = [][]string{{"concept", "id", "share", "", "association", "cut", "relation"}}
	indents := make([]string, len(t.Branches)) // of each branch's children
	for i, b := range t.Branches {
		var stem, cut string
		if b.Parent >= 0 {
			fork, onward := "└ ", "  "
			if slices.ContainsFunc(t.Branches[i+1:], func(later profile.Branch) bool { return later.Parent == b.Parent }) {
				fork, onward = "├ ", "│ "
			}
			stem, indents[i] = indents[b.Parent]+fork, indents[b.Parent]+onward
		}
		if b.OnCut {
			cut = "cut"
		}
		rows = append(rows, []string{stem + Label(b), b.ID, Share(t, b), bar(b.Share), Times(b.Association), cut, Status(b)})
	}
	return heading, rows
}

// bar draws a share in up to ten cells.
func bar(share float64) string {
	eighths := int(math.Round(min(share, 1) * 80))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
