package restrict

import (
	"strings"
	"testing"

	"rolenet/kb/lexicon"
)

func classifier(t testing.TB, c *Concepts, text string) *Classifier {
	t.Helper()
	entries, err := lexicon.Read("lexicon", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return NewClassifier(c, entries)
}

func TestStrictRestrictions(t *testing.T) {
	c := tiny(t)
	for restriction, cases := range map[string]map[string]bool{
		"subj C+ Physical - CognitiveAgent": {"subj=park": true, "subj=parks": true, "subj=Region": true, "subj=it": true, "subj=he": false, "subj=teacher": false, "subj=morning": false, "": false},
		"obj S Substance":                   {"obj=water": true, "": true, "obj=dog": false, "obj=he": false, "obj=dog obj=water": true},
		"obj C+ TimeInterval":               {"obj=tea": true, "obj=coffee": false},
		"obj C- TimeInterval":               {"obj=tea": true, "obj=morning": false, "": true, "obj=it": true},
		"obj C- *":                          {"obj=it": false, "subj=man": true},
		`obj C+ "Knives" food%1:03:00::`:    {"obj=knife": true, "obj=bread": true, "obj=spoon": false},
		`obj C+ * - "it"`:                   {"obj=it": false, "obj=this": true},
		"obl:from C+ Region or obl:to C+ *": {"obl:from=park": true, "obl:to=dog": true, "obl:from=dog obl:to=park": true, "obl:from=dog": false, "": false},
	} {
		k := classifier(t, c, "meet/A "+restriction)
		for args, want := range cases {
			if got := len(k.Matches(use("meet", "", args), nil)) > 0; got != want {
				t.Errorf("%s with %q: matches is %v", restriction, args, got)
			}
		}
	}
}

func TestAnswers(t *testing.T) {
	c := tiny(t)
	const two = "meet/A prior 2\nmeet/A subj C+ Human [fits 1 other -1]\nmeet/B subj C+ Region\n"
	type answer struct{ sense, reason string }
	for _, test := range []struct {
		lexicon, verb, args string
		want                answer
	}{
		{two, "met", "subj=man", answer{"A", "subj C+ Human"}},
		{two, "meet", "subj=park", answer{"B", "subj C+ Region"}},
		{"meet/A obj C+ *\nmeet/B", "meet", "", answer{"B", "not A, by obj C+ *"}},
		{"meet/A examples 2\nmeet/B examples 9", "meet", "", answer{"B", "fall-back: the commonest sense"}},
		{"meet/A obj C+ *\nmeet/B default obj C+ *", "meet", "", answer{"B", "fall-back: no sense matches, and this is the default"}},
		{"meet/A obj C+ *", "meet", "", answer{"A", "fall-back: no sense matches, and this is the nearest"}},
		{"play/play%2:33:00:: obj C+ Process", "play", "obj=dog", answer{"play%2:36:00::", "not play%2:33:00::, by obj C+ Process"}},
		{"", "play", "", answer{"play%2:33:00::", "fall-back: the first sense"}},
		{"", "encounter", "", answer{"encounter%2:41:00::", "fall-back: the only sense"}},
		{"", "zzz", "", answer{"", "unknown verb"}},
	} {
		if got := classifier(t, c, test.lexicon).Best(use(test.verb, "", test.args), nil); (answer{got.Sense, got.Reason}) != test.want {
			t.Errorf("%q, %s %s: got %v, want %q", test.lexicon, test.verb, test.args, got, test.want)
		}
	}
}

func TestEvidence(t *testing.T) {
	c, flute := tiny(t), use("play", "", "obj=flute")
	second := Evidence{{Given: []float32{-4, -0.02}, Weight: 1}}
	if got := classifier(t, c, "").Best(flute, second); got.Sense != "play%2:36:00::" || got.Reason != "model: obj=flute" || got.Chance < 0.7 {
		t.Errorf("got %v", got)
	}
	if got := classifier(t, c, "play/play%2:33:00:: obj C+ Artifact").Best(flute, second); got.Sense != "play%2:33:00::" {
		t.Errorf("the model overrules a strict restriction: %v", got)
	}
}

func BenchmarkBest(b *testing.B) {
	c, examples := tiny(b), manyUses(10_000)
	entries, _, err := Learn(b.Context(), c, examples, Compact, Wordnet)
	if err != nil {
		b.Fatal(err)
	}
	k := NewClassifier(c, entries)
	for i := 0; b.Loop(); i++ {
		k.Best(examples[i%len(examples)], nil)
	}
}
