package corpus

import (
	"strings"
	"testing"
)

func TestAmbiguousInputIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"eat\tpie\t2.500\neat\tfig\t7\n":                    `a:1: "2.500" is ambiguous`,
		"eat,obj,pie,2,500\n":                               "a:1: a count seems to be split",
		"eat pie 2 500\n":                                   "a:1: a count seems to be split",
		"verb,noun,count,note\neat,pie,2,500\neat,fig,7\n":  "a:2: the count may be split",
		"verb,kind,noun,n\neat,obj,pie,1\neat,mine,cat,1\n": "a:3: column 2",
		"verb,kind,noun,n\neat,nsubj,cat,1\n":               "a:2: column 2",
		"# global.columns = ID FORM\n1\teat\n":              "a:1: the columns must include",
	} {
		if _, err := Read(t.Context(), write(t, "a", text), english); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestClearInputIsRead(t *testing.T) {
	const plus = "# global.columns = FORM ID X:Y UPOS DEPREL HEAD\n"
	for text, want := range map[string]string{
		"eat,pie,2.125\neat,fig,0.5\n":                                                        "eat obj fig 0.5; eat obj pie 2.125",
		"verb,noun,count,source\neat,pie,2,news\n":                                            "eat obj pie 2",
		"verb\tnoun\tn\tnote\r\neat\tpie\t2\t\"a\n\n\"\"b\"\"\"\r\neat\tfig\t1\t\"c\r\n":      "eat obj fig 1; eat obj pie 2",
		"verb\tnoun\tn\tnote\neat\tpie\t2\t\"a\neat\tfig\t1\neat\tpie\t1\tb\"\n":              "eat obj fig 1; eat obj pie 3",
		plus + strings.Repeat("eat\t1\t*\tVERB\troot\t0\npie\t2\t*\tNOUN\tobj\t1\n\n", 20000): "eat obj pie 20000",
	} {
		check(t, write(t, "a", text), english, want)
	}
}

func TestDataIsReadWhateverItsName(t *testing.T) {
	const row = "eat,pie,1\n"
	check(t, write(t, "_a.csv", row, "license_plates", row, "readme-verbs.txt", row, "_old/b", row, ".c.csv", row,
		"LICENSE-MIT", "Free for all.\n", "_started_1", "", ".git/d.csv", row), english, "eat obj pie 5")
}

func TestPunctuationBetweenArguments(t *testing.T) {
	for _, args := range []string{"subj=cat, obj=pie", "subj=cat;obj=pie;", "subj=cat | obj=pie", "(subj=cat) / (obj=pie)", "['subj=cat', 'obj=pie']"} {
		if got := uses(t, "verb\targs\neat\t"+args+"\n", UseOptions{}); !strings.Contains(got, "[{subj cat") || !strings.Contains(got, "{obj pie") {
			t.Errorf("%s: got %s", args, got)
		}
	}
	if got := uses(t, "verb\targs\nbe\tsubj=|r obl:like=oh_,_fun obj=1,000\n", UseOptions{}); !strings.Contains(got, "[{subj |r} {obl:like oh_,_fun} {obj 1,000}]") {
		t.Errorf("marks inside fillers: got %s", got)
	}
	u := newUseReader(UseOptions{}, nil)
	for filler, want := range map[string]string{"pie.": "pie", `"pie")`: "pie", "<person>": "<person>", "pie%1:13:00::": "pie%1:13:00::"} {
		if got := u.bareFiller(filler); got != want {
			t.Errorf("%s: got %s", filler, got)
		}
	}
	if got := uses(t, "verb\targs\neat\tsubj=cat/obj=pie\n", UseOptions{}); !strings.Contains(got, "is not slot=filler") {
		t.Errorf("got %s", got)
	}
}
