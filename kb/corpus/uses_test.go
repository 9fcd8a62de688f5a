package corpus

import (
	"fmt"
	"strings"
	"testing"
)

func uses(t *testing.T, text string, opt UseOptions) string {
	opt.Vocabulary, opt.Language = vocabulary{}, "en"
	var got []string
	err := ReadUses(t.Context(), write(t, "a", text), opt, func(u Use) error {
		got = append(got, fmt.Sprintf("%d %s %s [%s] %v", u.Line, u.ID, u.Verb, u.Sense, u.Args))
		return nil
	})
	if err != nil {
		_, message, _ := strings.Cut(err.Error(), "a:")
		got = append(got, message)
	}
	return strings.Join(got, "; ")
}

func TestReadUses(t *testing.T) {
	parsed := "# sent_id = d1\n" +
		conllu("Ann/PROPN/3/nsubj/_/NE=PER has~have/AUX/3/aux met~meet/VBN/0/root/_/Sense=meet%2:41:00::;meet%2:41:01:: Him~he/PRON/3/obj") +
		conllu("zzn/NOUN/4/nsubj is~be/AUX/4/cop in/ADP/4/case bed/NOUN/0/root")
	const met = "4 d1.t3 meet [meet%2:41:00:: meet%2:41:01::] [{subj person} {obj him}]"
	for _, c := range []struct {
		text     string
		labelled bool
		want     string
	}{
		{"id\tverb\tsense\targs\nx\tMeets\tCome together\tnsubj=Human obl:at=zzn\ny\tgo\tGo\n", true,
			"2 x meet [Come together] [{subj Human} {obl:at zzn}]; 3 y go [Go] []"},
		{"x\tzzv\tobj=it\n", false, "1 x zzv [] [{obj it}]"},
		{"verb,args\neat,obj=pie\n", false, "2 2 eat [] [{obj pie}]"},
		{"id,verb,args\n", true, "1: the header has no column called sense"},
		{"x,eat,,obj=pie\n", true, "1: the row has no sense"},
		{"x,eat,obj=ice cream\n", false, `1: "cream" is not slot=filler`},
		{"x eat subj=cat obj=pie\n", false, "1: an argument is outside"},
		{parsed, true, met},
		{parsed, false, met + "; 8 s2.t2 be [] [{subj zzn} {obl:in bed}]"},
		{parsed + "1\tbad\n", true, met + "; 12: expected 10 fields"},
	} {
		got := uses(t, c.text, UseOptions{Labelled: c.labelled})
		if got != c.want && (strings.HasSuffix(c.want, "]") || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%q:\ngot  %s\nwant %s", c.text, got, c.want)
		}
	}
	skipped := 0
	if got := uses(t, parsed+"1\tbad\n", UseOptions{Labelled: true, Skipped: func(error) { skipped++ }}); got != met || skipped != 1 {
		t.Errorf("skipped %d, got %s", skipped, got)
	}
}

func FuzzUseTable(f *testing.F) {
	f.Add("id\tverb\tsense\targs\nx\teat\teat%2:34:00::,eat%2:34:01::\tsubj=he obl:with=fork\n", true)
	f.Fuzz(func(t *testing.T, text string, labelled bool) {
		u := newUseReader(UseOptions{Labelled: labelled}, func(u Use) error {
			if u.ID == "" || u.Verb == "" || labelled && u.Sense == "" || u.Line < 1 {
				t.Errorf("got %+v", u)
			}
			return nil
		})
		_ = u.readTable(strings.NewReader(text), "a") // a fault is a fair answer
	})
}

func BenchmarkUseTable(b *testing.B) {
	const rows = 100_000
	dir := write(b, "a", strings.Repeat("d1.s2.t3\tdrop\tdrop%2:33:00::\tsubj=they obj=decision obl:by=score\n", rows))
	for b.Loop() {
		if err := ReadUses(b.Context(), dir, UseOptions{Vocabulary: vocabulary{}}, func(Use) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*rows)/b.Elapsed().Seconds(), "rows/s")
}
