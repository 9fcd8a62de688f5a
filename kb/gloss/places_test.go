package gloss

import (
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

func TestAnalyse(t *testing.T) {
	known := func(words string) func(string) string {
		return func(form string) string {
			for word := range strings.FieldsSeq(words) {
				if form == word || form == word+"s" || form == word+"ed" {
					return word
				}
			}
			return ""
		}
	}
	nouns := known("cook light ice_cream cream café fed")
	r := Reader{Verb: known("turn"), Person: wordnet.Person, Noun: func(form string) (string, float64) {
		return nouns(form), float64(min(1, len(nouns(form))))
	}}
	s := &wordnet.Synset{Senses: []wordnet.Sense{{Lemma: "turn_off"}}}
	for example, want := range map[string]string{
		"The Cooks turned off the lights":        "turned off| subj=Cooks obj=lights",
		"In the café, she turns the light off":   "turns|off subj=she obj=light",
		"turn off the ice cream in the café":     "turn off| obj=ice cream obl:in=café",
		"the light was turned off and fed":       "turned off| obj=light",
		"the cook has a light":                   "|",
		"turn off the light by means of a light": "turn off| obj=light",
	} {
		a := r.Analyse(s, example)
		at := func(p Place) string { return string([]rune(example)[p.Start:p.End]) }
		got := at(a.Verb) + "|" + at(a.Particle)
		for _, arg := range a.Arguments {
			got += " " + arg.Slot + "=" + at(arg.Place)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", example, got, want)
		}
	}
}
