package restrict

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/ontology"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/taxonomy"
)

func tiny(t testing.TB) *Concepts {
	t.Helper()
	lexicons, err1 := wordnet.Read(t.Context(), "../../../testdata/wordnets/tiny", wordnet.Options{})
	onto, err2 := ontology.Read(t.Context(), "../../../testdata/ontology")
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	g, err := taxonomy.New(lexicons[0].Parents())
	if err != nil {
		t.Fatal(err)
	}
	c, err := NewConcepts(lexicons[0], wordnet.NewIndex(lexicons[0]), g, onto)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// use reads "slot=filler ...".
func use(verb, sense, args string) corpus.Use {
	u := corpus.Use{ID: args, Verb: verb, Sense: sense}
	for arg := range strings.FieldsSeq(args) {
		slot, filler, _ := strings.Cut(arg, "=")
		u.Args = append(u.Args, corpus.Arg{Slot: slot, Filler: filler})
	}
	return u
}

// uses reads the arguments of several uses of one sense, separated by commas.
func uses(sense, args string) (all []corpus.Use) {
	for one := range strings.SplitSeq(args, ",") {
		all = append(all, use("meet", sense, one))
	}
	return all
}

// learned returns the rules of the first sense.
func learned(t *testing.T, method Method, examples ...[]corpus.Use) (rules []string, odd []lexicon.Outlier) {
	t.Helper()
	entries, odd, err := Learn(t.Context(), tiny(t), slices.Concat(examples...), method, Ontology)
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range entries[0].Groups {
		rules = append(rules, group.Rule())
	}
	return rules, odd
}

func wantRules(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("learned %q, want %q", got, want)
	}
}

func TestFigure2(t *testing.T) {
	for _, method := range []Method{Meteor, Compact} {
		rules, _ := learned(t, method,
			uses("Convergence", "subj=park,subj=city,subj=game,subj=Process,subj=knife,subj=water,subj=dog"),
			uses("Social", "subj=man,subj=teacher,subj=she,subj=team,subj=Organization,subj=friends"))
		wantRules(t, rules, "subj C+ Physical - CognitiveAgent")
	}
}

func TestMeteorQuantifiers(t *testing.T) {
	rules, _ := learned(t, Meteor,
		uses("A", "subj=man obj=park obl:at=city,subj=man obj=park obl:at=city,subj=man obj=park,subj=man"),
		uses("B", "subj=man obj=park obl:with=knife,subj=dog obl:in=morning"))
	// Three of four pass the 74% rule; only the first of B's examples is an error.
	wantRules(t, rules, "subj C+ Human", "obj C+ Region", "obl:at S Region", "obl:with C- Artifact")
}

func TestEntropyForgivesOnePositiveInThousands(t *testing.T) {
	positives := uses("A", "subj=park,subj=game,subj=knife,subj=man")
	for negatives, want := range map[int]string{500: "subj C+ Physical", 2000: "subj C+ Physical - Human"} {
		rules, _ := learned(t, Meteor, positives, slices.Repeat(uses("B", "subj=woman"), negatives))
		wantRules(t, rules, want)
	}
}

func TestCompactForbidsOnlyWhatPays(t *testing.T) {
	rules, _ := learned(t, Compact,
		slices.Repeat(uses("A", ""), 20),
		slices.Repeat(uses("B", "obj=park"), 20), uses("B", "obj=park obl:with=knife"))
	wantRules(t, rules, "obj C- *")
}

func TestCompactExcludesTwoConceptsThatOnlyPayTogether(t *testing.T) {
	rules, _ := learned(t, Compact,
		uses("A", "subj=park,subj=game,subj=knife,subj=team,subj=family,subj=water"),
		uses("B", "subj=man,subj=woman,subj=dog,subj=cat"))
	wantRules(t, rules, "subj C+ Physical - Human Animal")
}

func TestCompactGroupsAlternatives(t *testing.T) {
	rules, _ := learned(t, Compact, slices.Repeat(uses("A", "obl:from=park,obl:to=city,obl:from=city,obl:to=room obl:in=morning"), 2), uses("B", ",,"))
	if !slices.ContainsFunc(rules, func(r string) bool {
		return strings.HasPrefix(r, "obl:from C+ ") && strings.Contains(r, " or obl:to C+ ")
	}) {
		t.Errorf("learned %q, want a source or a destination", rules)
	}
}

func TestOddExample(t *testing.T) {
	_, odd := learned(t, Meteor, uses("A", "obj=park,obj=city,obj=garden,obj=room,obj=knife"))
	want := []lexicon.Outlier{{Example: "obj=knife", Slot: "obj", Filler: "knife", Concept: "Object", Instead: "Region"}}
	if !slices.Equal(odd, want) {
		t.Errorf("got %v, want %v", odd, want)
	}
}

var (
	someFillers = strings.Fields("man she it team park tea chicken glass knife game dog teacher Region Human zzz")
	someSlots   = strings.Fields("subj obj obl:to obl:from")
	someUse     = rapid.Custom(func(t *rapid.T) corpus.Use {
		u := use("play", rapid.SampledFrom([]string{"play%2:33:00::", "play%2:36:00::", "Own"}).Draw(t, "sense"), "")
		for _, slot := range rapid.SliceOfN(rapid.SampledFrom(someSlots), 0, 4).Draw(t, "slots") {
			u.Args = append(u.Args, corpus.Arg{Slot: slot, Filler: rapid.SampledFrom(someFillers).Draw(t, "filler")})
		}
		return u
	})
)

// anyLexicon learns from random examples by either method over either hierarchy.
func anyLexicon(t *rapid.T, c *Concepts) (examples []corpus.Use, learn func([]corpus.Use) []lexicon.Entry) {
	method := rapid.SampledFrom([]Method{Compact, Meteor}).Draw(t, "method")
	hierarchy := rapid.SampledFrom([]Hierarchy{Wordnet, Ontology}).Draw(t, "hierarchy")
	for _, u := range rapid.SliceOfN(someUse, 1, 30).Draw(t, "examples") {
		examples = append(examples, slices.Repeat([]corpus.Use{u}, rapid.IntRange(1, 6).Draw(t, "copies"))...)
	}
	return examples, func(examples []corpus.Use) []lexicon.Entry {
		entries, _, err := Learn(t.Context(), c, examples, method, hierarchy)
		if err != nil {
			t.Fatal(err)
		}
		return entries
	}
}

func TestLexiconIsTheSameInAnyOrderAndSurvivesText(t *testing.T) {
	c := tiny(t)
	rapid.Check(t, func(t *rapid.T) {
		examples, learn := anyLexicon(t, c)
		entries := learn(examples)
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		if again := learn(rapid.Permutation(examples).Draw(t, "order")); !reflect.DeepEqual(entries, again) {
			t.Fatalf("learned %v, and then %v", entries, again)
		}
		var text bytes.Buffer
		err := lexicon.Write(&text, entries, func(lexicon.Entry) string { return "" })
		read, failure := lexicon.Read("text", &text)
		if err != nil || failure != nil || !slices.EqualFunc(entries, read, lexicon.Equal) {
			t.Fatalf("%v came back as %v: %v, %v", entries, read, err, failure)
		}
	})
}

func TestRankEqualsApplyingEveryTest(t *testing.T) {
	c := tiny(t)
	rapid.Check(t, func(t *rapid.T) {
		examples, learn := anyLexicon(t, c)
		k := NewClassifier(c, learn(examples))
		v := k.model("play")
		k.rank(v, someUse.Draw(t, "use"), nil)
		for i, s := range v.senses {
			want := standing{score: s.prior}
			for _, test := range s.tests {
				result := test.apply(k.args)
				want = standing{want.broken + result.broken, want.score + result.score}
			}
			if got := k.standings[i]; got.broken != want.broken || !(math.Abs(got.score-want.score) < 1e-9) {
				t.Fatalf("%s stands at %v, want %v", s.name, got, want)
			}
		}
	})
}

func TestDistanceIsTheLongestPath(t *testing.T) {
	c := tiny(t)
	for _, h := range []Hierarchy{Wordnet, Ontology} {
		g, first := c.graph(h)
		for _, word := range someFillers {
			want := map[term]float64{}
			var climb func(t term, steps float64)
			climb = func(t term, steps float64) {
				want[t] = max(want[t], steps)
				for _, parent := range g.Parents(t - first) {
					climb(first+parent, steps+1)
				}
			}
			for _, class := range slices.Concat(c.filler(word).classes...) {
				if c.in(h, class) {
					climb(class, 1)
				}
			}
			if got := newMeteor(c, h).distancesOf(c.filler(word)).to; !reflect.DeepEqual(got, want) {
				t.Errorf("%s in the %s: got %v, want %v", word, h, got, want)
			}
		}
	}
}

func TestAnIdForEverySenseIsRefused(t *testing.T) {
	var examples []corpus.Use
	for i := range lexicon.MaxSenses + 1 {
		examples = append(examples, use("meet", fmt.Sprint(i), ""))
	}
	if _, _, err := Learn(t.Context(), tiny(t), examples, Compact, Wordnet); err == nil || !strings.Contains(err.Error(), "501 senses") {
		t.Errorf("got %v", err)
	}
}

func TestLearningStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Learn(ctx, tiny(t), uses("A", "subj=man"), Compact, Wordnet); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func manyUses(n int) []corpus.Use {
	all := make([]corpus.Use, n)
	for i := range all {
		all[i] = someUse.Example(i % 1000)
		all[i].Verb = fmt.Sprint("verb", i%10)
	}
	return all
}

func BenchmarkLearn(b *testing.B) {
	c, examples := tiny(b), manyUses(10_000)
	for b.Loop() {
		if _, _, err := Learn(b.Context(), c, examples, Compact, Wordnet); err != nil {
			b.Fatal(err)
		}
	}
}
