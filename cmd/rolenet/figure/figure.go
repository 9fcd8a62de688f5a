// Package figure draws a verb sense's tree cut, as SVG or as text.
package figure

import (
	"fmt"
	"strings"

	"rolenet/learn/profile"
)

// Percent writes a share.
func Percent(share float64) string {
	switch {
	case share == 0:
		return "0%"
	case share < 0.001:
		return "<0.1%"
	case share < 0.0995:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// Times writes an association, or nothing for an unknown one.
func Times(association float64) string {
	switch {
	case association == 0:
		return ""
	case association < 9.95:
		return fmt.Sprintf("×%.1f", association)
	}
	return fmt.Sprintf("×%.0f", association)
}

// Words writes a lemma with spaces.
func Words(lemma string) string { return strings.ReplaceAll(lemma, "_", " ") }

func label(b profile.Branch) string {
	if b.WordOnly {
		return "“" + Words(b.Lemma()) + "” itself"
	}
	return Words(b.Lemma())
}

// share is empty where the file has no counts to tell it.
func share(t profile.TreeCut, b profile.Branch) string {
	if t.Size == 0 && b.Share == 0 {
		return ""
	}
	return Percent(b.Share)
}

func status(b profile.Branch) string {
	if b.Item == nil {
		return ""
	}
	return b.Item.Status()
}

func title(t profile.TreeCut) string { return t.Role + " of " + t.Verb.Name() }

func summary(t profile.TreeCut) string {
	shown := 0
	for _, b := range t.Branches {
		if b.OnCut {
			shown++
		}
	}
	switch {
	case t.Size == 0:
		return "the file has no counts for it"
	case t.Candidates == 0:
		return fmt.Sprintf("a sample of %.1f, and no preferred concept on the cut", t.Size)
	}
	return fmt.Sprintf("a sample of %.0f; %d of the cut's %d preferred concepts shown", t.Size, shown, t.Candidates)
}
