package lexicon

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
)

const sample = `# a comment
meet/Convergence  prior -0.5  examples 8  default
meet/Convergence  subj C+ Physical - CognitiveAgent "it"  [fits +0.7 other -1.1]
travel/"by road"  obl:from C+ Region  or  obl:to C+ location%1:03:00::
"a/b"/c/d  obj C- *  [fits 0]  # a remark
`

func mustRead(t *testing.T, text string) []Entry {
	t.Helper()
	entries, err := Read("l.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

func written(t *testing.T, entries []Entry) string {
	t.Helper()
	var text bytes.Buffer
	if err := Write(&text, entries, func(Entry) string { return "a remark\nover two lines" }); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestRead(t *testing.T) {
	want := []Entry{
		{Verb: "meet", Sense: "Convergence", Prior: new(-0.5), Examples: 8, Default: true, Line: 2, Groups: []Group{
			{{"subj", Required, []string{"Physical"}, []string{"CognitiveAgent", `"it"`}, &Weights{Fits: 0.7, Other: -1.1}, 3}},
		}},
		{Verb: "travel", Sense: "by road", Line: 4, Groups: []Group{
			{{"obl:from", Required, []string{"Region"}, nil, nil, 4}, {"obl:to", Required, []string{"location%1:03:00::"}, nil, nil, 4}},
		}},
		{Verb: "a/b", Sense: "c/d", Line: 5, Groups: []Group{{{"obj", Forbidden, []string{Any}, nil, &Weights{}, 5}}}},
	}
	if got := mustRead(t, sample); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSpellingsThatMeanTheSame(t *testing.T) {
	want := mustRead(t, "v/s subj C- A B - C [fits -1]")[0]
	for _, text := range []string{
		"\tv/s\tSubj\tc-\tA\tB\t-\tC\t[Fits -1.0]\t\r\n",
		"v/s subj C− B, A – C[fits −1, other 0]",
		"v/s subj C- A B -C [ fits -1 ]",
	} {
		if got := mustRead(t, text)[0]; !Equal(got, want) {
			t.Errorf("%q was read as %v", text, got.Groups)
		}
	}
}

func TestOnlyAChangeOfMeaningTouchesAnEntry(t *testing.T) {
	text := written(t, mustRead(t, sample)[:1])
	for _, c := range []struct {
		old, edit string
		untouched bool
	}{
		{"", "", true},
		{`CognitiveAgent "it"`, `"it",  CognitiveAgent`, true},
		{"+0.7", "0.70", true},
		{"+0.7", "0.8", false},
		{"Physical", "Object", false},
		{"  default", "", false},
		{"/Convergence", "/Junction", false},
	} {
		if got := mustRead(t, strings.ReplaceAll(text, c.old, c.edit))[0].Untouched(); got != c.untouched {
			t.Errorf("%s to %s: untouched is %v", c.old, c.edit, got)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"meet subj C+ *":                        "starts with VERB/SENSE",
		"meet/ subj C+ *":                       "starts with VERB/SENSE",
		"v/s subj C* Human":                     `after the slot "subj", and found "C*"`,
		"v/s subj C+":                           "includes no concept",
		"v/s subj C+ A -":                       "to exclude",
		`v/s subj C+ "A`:                        "unpaired quote",
		"v/s subj C+ A [fits 1":                 "weights are written",
		"v/s subj C+ A [fits NaN]":              "fits needs a number",
		"v/s subj C+ A [fits 1,5]":              "weights are written",
		"v/s subj C+ A [fits 1] B":              "after the weights",
		"v/s a C+ A or b S B":                   "only C+",
		"v/s a C+ A [fits 1] or b C+ B":         "or to none",
		"v/s a C+ A or B":                       "SLOT QUANTIFIER",
		"v/s prior 1 prior 2":                   "a prior already",
		"v/s prior 1e9":                         "prior needs a number",
		"v/s examples -1":                       "whole number",
		"v/caf\xe9":                             "not UTF-8",
		"v/s a S " + strings.Repeat("A", 2<<20): "longer than",
	} {
		_, err := Read("l.txt", strings.NewReader("\n"+text))
		if err == nil || !strings.HasPrefix(err.Error(), "l.txt:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q at line 2", text, err, want)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := Read("l.txt", strings.NewReader(text))
		if err != nil {
			return
		}
		again := mustRead(t, written(t, entries))
		if len(again) != len(entries) {
			t.Fatalf("%d entries came back as %d", len(entries), len(again))
		}
		for i, e := range again {
			if !Equal(e, entries[i]) || e.Pinned == e.Untouched() {
				t.Errorf("%+v came back as %+v", entries[i], e)
			}
		}
	})
}
