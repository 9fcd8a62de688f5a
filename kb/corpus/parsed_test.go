package corpus

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

var eatPie = conllu("eat/VB/0/root pie/NOUN/1/obj")

// allConstructions is a small corpus in two label schemes.
func allConstructions() string {
	var text strings.Builder
	for i, c := range constructions {
		fmt.Fprintf(&text, "# sent_id = %d\n%s%s", i, conllu(c.ud), conllu(c.spacy))
	}
	return text.String()
}

func TestSpellingsOfOneSentence(t *testing.T) {
	for _, text := range []string{
		"\ufeff# newpar\r\n" + strings.ReplaceAll(eatPie, "\n", "\r\n"),
		"\n \n" + strings.TrimSpace(eatPie),
		"1-2\teatpie\t_\t_\t_\t_\t_\t_\t_\t_\n" + strings.Replace(eatPie, "\n", "\n1.1\tfig\tfig\tNOUN\t_\t_\t_\t_\t1:obj\t_\n", 1),
		"1\teat\teat\tVB\tVB\t_\t0\tROOT\t_\t_\n2\tpies\t_\t_\tNNS\t_\t1\tdobj\t_\t_\n",
	} {
		check(t, write(t, "a", text), english, "eat obj pie 1")
	}
}

func TestTreebankFolder(t *testing.T) {
	check(t, write(t, "dev.conllu", eatPie, "dev.txt", "Eat pie.\n", "stats.xml", "<treebank/>", "LICENSE.txt", "Free."), english, "eat obj pie 1")
}

func TestBadSentenceIsSkipped(t *testing.T) {
	for bad, want := range map[string]string{
		"1 eat eat VERB _ _ 0 root _ _\n\n":                               "a:4: expected 10 fields",
		conllu("eat/VB/0/root pie/NOUN/7/obj"):                            `a:5: HEAD is "7"`,
		conllu("eat/VB/2/xcomp try/VB/1/xcomp"):                           "a:4: the word is its own ancestor",
		conllu("eat/VB/0/root caf\xe9/NOUN/1/obj"):                        "a:5: this is not UTF-8",
		strings.TrimSuffix(eatPie, "\n") + eatPie:                         "a:6: expected ID 3",
		conllu("eat/VB/0/root" + strings.Repeat(" a/X/1/dep", MaxTokens)): "more than 2000 words",
	} {
		r := check(t, write(t, "a", eatPie+bad+eatPie), english, "eat obj pie 2").Report
		if r.Sentences != 2 || r.SkippedSentences != 1 || !strings.Contains(fmt.Sprint(r.FirstFault), want) {
			t.Errorf("got %q, want %s", r.Lines(), want)
		}
	}
}

func TestUselessCorpus(t *testing.T) {
	const bad = "1\tbad\n\n"
	for want, files := range map[string][]string{
		"2 of 3 sentences are not valid":      {"a", eatPie + bad + bad},
		"b: 20 of 21 sentences are not valid": {"a", strings.Repeat(eatPie, 99), "b", eatPie + strings.Repeat(bad, 20)},
		"needs a dependency parse":            {"a", conllu("eat/VB/_/_ pie/NOUN/_/_")},
		"no verb has a noun":                  {"a", conllu("eat/VB/0/root pie/NOUN/1/oa")},
		"no empty line":                       {"a", "# text = \n" + strings.Repeat("#\n", MaxSentenceBytes)},
	} {
		if _, err := Read(t.Context(), write(t, files...), english); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSameOnAnyNumberOfCores(t *testing.T) {
	part := strings.Repeat(allConstructions(), 100) + "1\tbad\n\n"
	dir := write(t, "a", "eat,pie,0.1\n", "b", strings.Repeat(part, 3), "c", part)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var results []*Counts
	for _, cores := range []int{1, 7} {
		runtime.GOMAXPROCS(cores)
		c, err := Read(t.Context(), dir, Options{Vocabulary: vocabulary{}, Language: "en", Frames: true})
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, c)
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("%+v\n%+v", results[0], results[1])
	}
	want := fmt.Sprintf("b:%d:", strings.Count(part, "\n")-1)
	if r := results[1].Report; r.SkippedSentences != 4 || !strings.Contains(r.FirstFault.Error(), want) {
		t.Errorf("got %q, want the first fault at %s", r.Lines(), want)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	opt := english
	opt.Progress = func(int64) { cancel() }
	if _, err := Read(ctx, write(t, "a", strings.Repeat(eatPie, 10_000)), opt); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFindTabs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SliceOfN(rapid.SampledFrom([]byte("\t\x08\x89\x00aaaaaaaaaa")), 0, 200).Draw(t, "text")
		length := rapid.IntRange(0, len(text)).Draw(t, "length")
		var want []int32
		for i, c := range text[:length] {
			if c == '\t' {
				want = append(want, int32(i))
			}
		}
		var got [16]int32
		if n := findTabs(string(text), length, &got); n != len(want) || n <= len(got) && !slices.Equal(got[:n], want) {
			t.Fatalf("found %d at %v, want %v", n, got, want)
		}
	})
}

// analyse returns the arguments of every verb, and the lines of bad sentences.
func analyse(r io.Reader, language string) (found []string, err error) {
	a := newAnalyser(vocabulary{}, language)
	err = eachBlock(r, "a", func(b block) error {
		defer b.release()
		return a.each(b, func() error {
			if a.fault != nil {
				found = append(found, a.fault("a", a.faultLine).Error())
				return nil
			}
			for i := 1; i < len(a.tokens); i++ {
				verb := &a.tokens[i]
				for _, arg := range a.arguments(verb) {
					found = append(found, fmt.Sprint(verb.line, a.verbWord(verb), arg.slot, a.filler(arg.filler), a.personal(arg.filler, arg.slot)))
				}
			}
			return nil
		})
	})
	return found, err
}

// Any tree at all, however absurd, is analysed, and alike wherever reads cut the text.
func TestRandomTrees(t *testing.T) {
	forms := rapid.SampledFrom(strings.Fields("that who to by in front of be eager eat sich op_eten a|b"))
	tags := rapid.SampledFrom(strings.Fields("VB VBN VBG AUX NOUN PROPN PRON ADP ADJ"))
	labels := rapid.SampledFrom(strings.Fields(`nsubj nsubjpass obj dative agent obl nmod case fixed prep pobj pcomp
		attr prt compound amod conj relcl acl xcomp ccomp aux auxpass cop mark expl expl:pv expl:pass expl:impers obl:arg`))
	rapid.Check(t, func(t *rapid.T) {
		order := rapid.Permutation([]int{1, 2, 3, 4, 5, 6, 7, 8}).Draw(t, "order")
		words, heads := make([]string, len(order)), []int{0}
		for _, id := range order {
			words[id-1] = fmt.Sprintf("%s/%s/%d/%s", forms.Draw(t, "form"), tags.Draw(t, "tag"), rapid.SampledFrom(heads).Draw(t, "head"), labels.Draw(t, "label"))
			heads = append(heads, id)
		}
		if err := sameInPieces(eatPie+conllu(strings.Join(words, " ")), rapid.SampledFrom([]string{"en", "de", "nl", "und"}).Draw(t, "language")); err != nil {
			t.Fatal(err)
		}
	})
}

func sameInPieces(text string, language string) error {
	whole, err := analyse(strings.NewReader(text), language)
	pieces, err2 := analyse(iotest.OneByteReader(strings.NewReader(text)), language)
	if !slices.Equal(whole, pieces) {
		return fmt.Errorf("whole: %q\nin pieces: %q", whole, pieces)
	}
	return errors.Join(err, err2)
}

func FuzzCoNLLU(f *testing.F) {
	for _, c := range constructions {
		f.Add(conllu(c.ud), "en")
		f.Add(conllu(c.spacy), "nl")
	}
	f.Fuzz(func(t *testing.T, text string, language string) {
		if err := sameInPieces(text, language); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzCountTable(f *testing.F) {
	f.Add("verb;slot;noun;count\neat;prep_with;he;1.234,5\n")
	f.Add("drink#subj:obj/obj coffee 5\n")
	f.Fuzz(func(t *testing.T, text string) {
		tally := newTally(english)
		if countTable(strings.NewReader(text), "a", tally) != nil {
			return
		}
		c := tally.counts()
		for _, r := range c.Rows {
			if !(r.Count > 0 && r.Count <= MaxCount*float64(c.Report.Rows)) || c.Slots[r.Slot] == "" {
				t.Errorf("got %q", spell(c))
			}
		}
	})
}

func TestNoAllocationPerToken(t *testing.T) {
	p := newPool(english)
	p.stop()
	j := job{block{text: allConstructions()}, &parsedFile{}}
	if n := testing.AllocsPerRun(100, func() { p.workers[0].countBlock(j) }); n > 0 {
		t.Errorf("%v allocations for a block", n)
	}
}

func BenchmarkCoNLLU(b *testing.B) {
	path := filepath.Join(write(b, "a", strings.Repeat(allConstructions(), 5000)), "a")
	var tokens int64
	for b.Loop() {
		c, err := Read(b.Context(), path, english)
		if err != nil {
			b.Fatal(err)
		}
		tokens += c.Report.Tokens
	}
	b.ReportMetric(float64(tokens)/b.Elapsed().Seconds(), "tokens/s")
}
