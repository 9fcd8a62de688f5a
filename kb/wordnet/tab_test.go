package wordnet

import (
	"strings"
	"testing"
)

const tabText = "# Petit\tfra\thttps://example.org\tCC0\n" +
	"00000120-v\tfra:lemma\tabsorber\n" +
	"00005129-n\tfra:lemma\tthé\n" +
	"00005129-n\tfra:count\tthé\t3\n" +
	"00005129-n\tfra:def\t0\tune infusion\n" +
	"00005129-n\tfra:def\t1\tde feuilles\n" +
	"00005129-n\tfra:exe\t0\tun thé vert\n" +
	"00005129-n\teng:lemma\ttea\n\n" +
	"00004607-n\tfra:lemma\tGAP!\n" +
	"00000120-n\tlemma\tquelque chose\n"

func TestTab(t *testing.T) {
	l := must(readTab(t.Context(), "a.tab", strings.NewReader(tabText), Options{}))[0]
	equal(t, []string{l.ID, l.Label, l.Language, l.URL, l.License}, []string{"omw-fr", "Petit", "fr", "https://example.org", "CC0"})
	equal(t, []string{l.Synsets[0].Lemma(), l.Synsets[1].Lemma(), l.Synsets[3].Lemma()}, []string{"quelque_chose", "", "absorber"})
	equal(t, l.Synsets[2], Synset{
		ID: "omw-fr-00005129-n", POS: Noun, Definition: "une infusion; de feuilles", Examples: []string{"un thé vert"},
		Senses: []Sense{{Lemma: "thé", Key: "omw-fr-thé-00005129-n", Number: 1, Tagged: 3}},
	})

	otherRelease := read(t, tiny)
	for i := range otherRelease.Synsets {
		if s := &otherRelease.Synsets[i]; !strings.HasPrefix(s.ID, "00000120") {
			s.ID = "9" + s.ID[1:]
		}
	}
	equal(t, Borrow(l, []*Lexicon{otherRelease}), 0)

	lender := read(t, tiny)
	lender.Synsets[lender.by(offsetOf)["00005129-n"]].ILI = "i7"
	equal(t, Borrow(l, []*Lexicon{otherRelease, lender}), 2)
	equal(t, l.Synsets[2].Hypernyms, []Hypernym{{Synset: 1, Borrowed: true}})
	equal(t, l.Synsets[2].ILI, "i7")
}

func TestBadTab(t *testing.T) {
	for text, want := range map[string]string{
		tabText + "5129-n\tlemma\tthé\n":           "a.tab:12: expected a synset",
		tabText + "00005129-n\tcount\tthé\t-1\n":   "a.tab:12: a count row",
		tabText + "00005129-n\tlemma\tth\xe9\n":    "a.tab:12: this is not UTF-8",
		"00005129-n\tlemma\tthé\n":                 "a.tab:1: the file names no language",
		"# Petit\tfra\thttps://example.org\tCC0\n": "no synsets",
	} {
		if _, err := readTab(t.Context(), "a.tab", strings.NewReader(text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLinkOfAGapJoinsSynsets(t *testing.T) {
	l := &Lexicon{
		Synsets: []Synset{{Senses: []Sense{{Lemma: "GAP!"}, {Lemma: "a"}}}, {Senses: []Sense{{Lemma: "b"}}}},
		Links:   []Link{{From: 0, To: 1, FromSense: 1, ToSense: 1}, {From: 0, To: 1, FromSense: 2, ToSense: 1}},
	}
	mergeSenses(l)
	equal(t, l.Links, []Link{{From: 0, To: 1}, {From: 0, To: 1, FromSense: 1, ToSense: 1}})
}

func FuzzTab(f *testing.F) {
	f.Add(tabText)
	f.Add("00000001-s\tarb:lemma\ta\n00000001-a\tarb:lemma:brokenplural\tb\n")
	f.Fuzz(func(t *testing.T, text string) {
		lexicons, err := readTab(t.Context(), "a.tab", strings.NewReader(text), Options{})
		if err != nil {
			return
		}
		l := lexicons[0]
		equal(t, len(l.by(offsetOf)), len(l.Synsets))
		for _, s := range l.Synsets {
			for _, sense := range s.Senses {
				if sense.Lemma == "" || isGap(sense.Lemma) || sense.Number < 1 {
					t.Errorf("%s has the sense %+v", s.ID, sense)
				}
			}
		}
	})
}
