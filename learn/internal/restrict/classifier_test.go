package restrict

import (
	"strings"
	"testing"

	"rolenet/kb/lexicon"
)

func classifier(t testing.TB, c *Concepts, text string, preferences ...Preference) *Classifier {
	t.Helper()
	entries, err := lexicon.Read("lexicon", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return NewClassifier(c, entries, preferences)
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
			if got := len(k.Matches(use("meet", "", args))) > 0; got != want {
				t.Errorf("%s with %q: matches is %v", restriction, args, got)
			}
		}
	}
}

func TestAnswers(t *testing.T) {
	c := tiny(t)
	const two = "meet/A prior 2\nmeet/A subj C+ Human [fits 1 other -1]\nmeet/B subj C+ Region\n"
	instrument := Preference{c.index.Senses("play", "v")[1], c.terms["musical_instrument%1:06:00::"] - 1, "obj", 1000}
	for _, test := range []struct {
		lexicon, verb, args string
		want                Answer
	}{
		{two, "met", "subj=man", Answer{"A", "subj C+ Human"}},
		{two, "meet", "subj=park", Answer{"B", "subj C+ Region"}},
		{"meet/A obj C+ *\nmeet/B", "meet", "", Answer{"B", "not A, by obj C+ *"}},
		{"meet/A examples 2\nmeet/B examples 9", "meet", "", Answer{"B", "fall-back: the commonest sense"}},
		{"meet/A obj C+ *\nmeet/B default obj C+ *", "meet", "", Answer{"B", "fall-back: no sense matches, and this is the default"}},
		{"meet/A obj C+ *", "meet", "", Answer{"A", "fall-back: no sense matches, and this is the nearest"}},
		{"play/play%2:33:00:: obj C+ Process", "play", "obj=dog", Answer{"play%2:36:00::", "not play%2:33:00::, by obj C+ Process"}},
		{"", "play", "", Answer{"play%2:33:00::", "fall-back: the first sense"}},
		{"", "play", "obj=flute", Answer{"play%2:36:00::", "corpus: obj S musical_instrument%1:06:00::"}},
		{"", "encounter", "", Answer{"encounter%2:41:00::", "fall-back: the only sense"}},
		{"", "meet", "subj=team", Answer{"meet%2:41:01::", `gloss: subj S "team"`}},
		{"", "zzz", "", Answer{"", "unknown verb"}},
	} {
		if got := classifier(t, c, test.lexicon, instrument).Best(use(test.verb, "", test.args)); got != test.want {
			t.Errorf("%q, %s %s: got %q, want %q", test.lexicon, test.verb, test.args, got, test.want)
		}
	}
}

func TestTeamAnswersAsOneClassifier(t *testing.T) {
	c, examples := tiny(t), manyUses(300)
	entries, _, err := Learn(t.Context(), c, examples, Compact, Wordnet)
	if err != nil {
		t.Fatal(err)
	}
	k, answers := NewClassifier(c, entries, nil), make([]Answer, len(examples))
	if err := NewTeam(k).Each(t.Context(), examples, func(k *Classifier, i int) { answers[i] = k.Best(examples[i]) }); err != nil {
		t.Fatal(err)
	}
	for i, u := range examples {
		if want := k.Best(u); answers[i] != want {
			t.Errorf("%v: got %v, want %v", u, answers[i], want)
		}
	}
}

func BenchmarkBest(b *testing.B) {
	c, examples := tiny(b), manyUses(10_000)
	entries, _, err := Learn(b.Context(), c, examples, Compact, Wordnet)
	if err != nil {
		b.Fatal(err)
	}
	k := NewClassifier(c, entries, nil)
	for i := 0; b.Loop(); i++ {
		k.Best(examples[i%len(examples)])
	}
}
