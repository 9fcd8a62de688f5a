package corpus

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// attested returns each attestation's pair and its text, with the verb in <> and the noun in [].
func attested(c *Counts) (lines []string) {
	for _, a := range c.Attestations {
		var text strings.Builder
		for i, r := range []rune(c.Sentences[a.Sentence].Text + "\n") {
			at, particle := int16(i), a.ParticleAt != Span{}
			for _, mark := range []struct {
				sign string
				here bool
			}{
				{">", at == a.VerbAt.End || particle && at == a.ParticleAt.End}, {"]", at == a.NounAt.End},
				{"<", at == a.VerbAt.Start || particle && at == a.ParticleAt.Start}, {"[", at == a.NounAt.Start},
			} {
				if mark.here {
					text.WriteString(mark.sign)
				}
			}
			text.WriteRune(r)
		}
		lines = append(lines, c.Words[a.Verb]+" "+c.Words[a.Noun]+": "+strings.TrimSpace(text.String()))
	}
	return lines
}

func keeping(t *testing.T, text, language string, budget int) *Counts {
	t.Helper()
	c, err := Read(t.Context(), write(t, "a", text), Options{Vocabulary: vocabulary{}, Language: language, SentenceBytes: budget})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// joined puts a multiword token before a word of a sentence.
func joined(sentence string, first int, form, misc string) string {
	lines := strings.SplitAfter(sentence, "\n")
	return strings.Join(slices.Insert(lines, first-1, fmt.Sprintf("%d-%d\t%s\t_\t_\t_\t_\t_\t_\t_\t%s\n", first, first+1, form, misc)), "")
}

func TestTextAndMarks(t *testing.T) {
	stop := conllu("Eat~eat/VB/0/root pie/NOUN/1/obj/_/SpaceAfter=No !/PUNCT/1/punct")
	for name, c := range map[string]struct{ text, language, want string }{
		"SpaceAfter":            {stop, "en", "eat pie: <Eat> [pie]!"},
		"text":                  {"# text = Eat  pie !\n# text_fr = Eatpie!\n" + stop, "en", "eat pie: <Eat> [pie] !"},
		"text of other tokens":  {"# text = Eat a pie.\n" + stop, "en", "eat pie: <Eat> [pie]!"},
		"compound":              {conllu("Éa/X/2/dep eat/VB/0/root ice/NOUN/4/compound cream/NOUN/2/obj"), "en", "eat ice_cream: Éa <eat> [ice cream]"},
		"unknown compound":      {conllu("eat/VB/0/root fig/NOUN/3/compound pie/NOUN/1/obj"), "en", "eat pie: <eat> fig [pie]"},
		"particle":              {conllu("look/VB/0/root up/ADP/1/compound:prt word/NOUN/1/obj"), "en", "look_up word: <look up> [word]"},
		"particle apart":        {conllu("look/VB/0/root word/NOUN/1/obj up/ADP/1/compound:prt"), "en", "look_up word: <look> [word] <up>"},
		"particle of no verb":   {conllu("eat/VB/0/root up/ADP/1/compound:prt pie/NOUN/1/obj"), "en", "eat pie: <eat> up [pie]"},
		"name":                  {conllu("Ann/PROPN/3/nsubj/_/NE=PER Lee/PROPN/1/flat ran~run/VBD/0/root"), "en", "run <person>: [Ann Lee] <ran>"},
		"multiword token":       {joined(conllu("I/PRON/3/nsubj 'll/AUX/3/aux go/VB/0/root"), 1, "I'll", "_"), "en", "go <person>: [I]'ll <go>"},
		"fused multiword token": {joined(conllu("va/VERB/0/root à/ADP/4/case le/DET/4/det lit/NOUN/1/obl"), 2, "au", "_"), "fr", "va lit: <va> au [lit]"},
		"both in one token":     {joined(conllu("dar/VERB/0/root me/PRON/1/iobj/Person=1 pan/NOUN/1/obj"), 1, "dáme", "_"), "es", "dar pan: <dáme> [pan]"},
		"control characters":    {conllu("eat/VB/0/root a\x1b\x00\u202eb/X/1/dep pie/NOUN/1/obj"), "en", "eat pie: <eat> a   b [pie]"},
		"withheld text":         {conllu("_~eat/VB/0/root _~pie/NOUN/1/obj"), "en", ""},
		"too many words":        {conllu("eat/VB/0/root pie/NOUN/1/obj" + strings.Repeat(" a/X/1/dep", MaxKeptWords)), "en", ""},
		"too many bytes":        {conllu("eat/VB/0/root pie/NOUN/1/obj " + strings.Repeat("a", MaxKeptBytes) + "/X/1/dep"), "en", ""},
	} {
		if got := strings.Join(attested(keeping(t, c.text, c.language, SentenceBudget)), "; "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestBestSentencesAreKeptOnce(t *testing.T) {
	var text string
	for _, more := range []int{30, 4, 20, 4, 12, 25} {
		text += conllu("Cat~cat/NOUN/2/nsubj eat/VB/0/root pie/NOUN/2/obj" + strings.Repeat(" a/X/2/dep", more))
	}
	c := keeping(t, "# sent_id = long\n"+text, "en", SentenceBudget)
	var got []string
	for _, s := range c.Sentences {
		got = append(got, fmt.Sprint(s.ID, " ", strings.Count(s.Text, " a")))
	}
	if want := []string{"a:36 4", "a:76 12", "a:44 20"}; !slices.Equal(got, want) || len(c.Attestations) != 6 {
		t.Errorf("got %q in %d attestations, want %q in 6", got, len(c.Attestations), want)
	}
}

func TestBudgetIsSpentAlikeOnAnyNumberOfCores(t *testing.T) {
	const budget = 40_000
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		noun := fmt.Sprintf("n%d", random.IntN(1+random.IntN(3000)))
		text.WriteString(conllu("eat/VB/0/root " + noun + "/NOUN/1/obj" + strings.Repeat(" a/X/1/dep", random.IntN(20))))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := keeping(t, text.String(), "en", budget)
	runtime.GOMAXPROCS(7)
	if many := keeping(t, text.String(), "en", budget); !reflect.DeepEqual(one, many) {
		t.Error("the sentences differ")
	}
	if spent := one.Report.KeptBytes; spent > budget || spent < budget*9/10 {
		t.Errorf("%d bytes are kept", spent)
	}
	commonest := slices.MaxFunc(one.Rows, func(a, b Row) int { return int(a.Count - b.Count) })
	if !slices.ContainsFunc(one.Attestations, func(a Attestation) bool { return a.Noun == commonest.Noun }) {
		t.Error("the commonest pair has no sentence")
	}
}

// A keeper that prunes as it goes ends as one that has seen everything first.
func TestKeeperAgainstNoPruning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		offers := make([]offer, rapid.IntRange(0, 80).Draw(t, "offers"))
		for i := range offers {
			offers[i] = offer{
				merit:    merit{line: i, cost: rapid.Int16Range(0, 20).Draw(t, "cost")},
				pair:     pairKey{noun: rapid.Int32Range(0, 9).Draw(t, "noun")},
				sentence: &held{Sentence: Sentence{Text: rapid.StringMatching(`[a-e]`).Draw(t, "text")}},
			}
		}
		room := rapid.IntRange(0, 12).Draw(t, "room")
		all, pruned := newKeeper(SentenceBudget), newKeeper(room*leastBytes)
		for i, shuffled := range rapid.Permutation(offers).Draw(t, "order") {
			all.add(&offers[i])
			if pruned.wants(&shuffled) {
				pruned.add(&shuffled)
			}
			if pruned.size > room*3/2 {
				t.Fatalf("it holds %d offers", pruned.size)
			}
		}
		all.room = room
		all.prune()
		if pruned.prune(); !reflect.DeepEqual(all.best, pruned.best) {
			t.Fatalf("got %v, want %v", pruned.best, all.best)
		}
	})
}

func FuzzSentences(f *testing.F) {
	for _, c := range constructions {
		f.Add("# sent_id = \xff\x1b\n# text = a\n" + joined(conllu(c.ud), 1, "ab", "SpaceAfter=No"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p := newPool(Options{Vocabulary: vocabulary{}, Language: "en", SentenceBytes: SentenceBudget})
		p.stop()
		p.workers[0].countBlock(job{block{text: text}, &parsedFile{}})
		c := p.workers[0].tally.counts()
		p.keeper.addTo(c)
		for _, a := range c.Attestations {
			s := c.Sentences[a.Sentence]
			end := max(a.VerbAt.End, a.NounAt.End, a.ParticleAt.End)
			if !utf8.ValidString(s.ID+s.Text) || strings.ContainsFunc(s.ID+s.Text, unicode.IsControl) || len(s.Text) > MaxKeptBytes ||
				int(end) > utf8.RuneCountInString(s.Text) || a.VerbAt.Start >= a.VerbAt.End || a.NounAt.Start >= a.NounAt.End ||
				a.VerbAt.overlaps(a.NounAt) || a.ParticleAt.overlaps(a.NounAt) || a.ParticleAt.overlaps(a.VerbAt) {
				t.Errorf("%+v in %q", a, s)
			}
		}
	})
}
