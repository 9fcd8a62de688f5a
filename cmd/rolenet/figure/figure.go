// Package figure draws a verb sense's tree cut, as SVG or as text.
package figure

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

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

// The marks of the view readable_synsets on an English lemma, alone or in a list, and on an English gloss.
var (
	englishLemma = regexp.MustCompile(`(^|, )en(?:-\w+)*:([^,]+)`)
	englishGloss = regexp.MustCompile(`^\[en(-\w+)*\] `)
)

// Words writes lemmas with spaces, and says which are borrowed.
func Words(lemmas string) string {
	return strings.ReplaceAll(englishLemma.ReplaceAllString(lemmas, "$1$2 (English)"), "_", " ")
}

// Gloss writes a definition, and says if it is borrowed.
func Gloss(definition string) string {
	return englishGloss.ReplaceAllString(definition, "in English: ")
}

// Label names a branch.
func Label(b profile.Branch) string {
	if b.Rest {
		return restLabel(b.Examples)
	} else if b.WordOnly {
		return "“" + Words(b.Lemma()) + "” itself"
	}
	return Words(b.Lemma())
}

// restLabel names as many examples as fit whole.
func restLabel(examples []string) string {
	for ; len(examples) > 0; examples = examples[:len(examples)-1] {
		if text := "others, as " + Words(strings.Join(examples, ", ")); utf8.RuneCountInString(text) <= longLabel {
			return text
		}
	}
	return "others"
}

// Share is empty where the file has no counts to tell it.
func Share(t profile.TreeCut, b profile.Branch) string {
	if t.Size == 0 && b.Share == 0 {
		return ""
	}
	return Percent(b.Share)
}

// Status is that of a branch's relation, or empty if it has none.
func Status(b profile.Branch) string {
	if b.Item == nil {
		return ""
	}
	return b.Item.Status()
}

func title(t profile.TreeCut) string { return Words(t.Role) + " of " + t.Verb.Name() }

// Summary tells how much a picture rests on, and how much of the cut it shows.
func Summary(t profile.TreeCut) string {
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

// A Term is a word of the picture, with what it means.
type Term struct{ Name, Meaning string }

// Terms explains the picture's words.
func Terms() []Term {
	return []Term{
		{"sample", "the weight of the corpus nouns that the sense has in this role"},
		{"share", "the percentage of that weight that is at or below the concept"},
		{"association", "how many times (×) as large that share is as with verbs in general"},
		{"cut", "the level that sums the nouns up best; a square is a concept on it that the sense prefers"},
		{"“…” itself", "that noun alone, and nothing below it"},
		{"others", "the nouns of the branch above that no narrower row holds"},
	}
}
