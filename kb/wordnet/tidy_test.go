package wordnet

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// ancestors finds by brute force what lies above a synset.
func ancestors(parents [][]int32, synset int32) []int32 {
	found := slices.Clone(parents[synset])
	for i := 0; i < len(found); i++ {
		for _, p := range parents[found[i]] {
			if !slices.Contains(found, p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// checkPromises checks what the rest of the program takes for granted.
func checkPromises(t rapid.TB, l *Lexicon) {
	t.Helper()
	seen, numbers, parents := map[string]bool{}, map[string][]int32{}, l.Parents()
	once := func(parts ...any) {
		name := fmt.Sprintf("%q", parts)
		if seen[name] {
			t.Fatalf("twice: %s", name)
		}
		seen[name] = true
	}
	for i, s := range l.Synsets {
		once("id", s.ID)
		if s.ILI != "" {
			once("ili", s.ILI)
		}
		for _, sense := range s.Senses {
			once("key", sense.Key)
			once("word", s.ID, Word(sense.Lemma))
			word := fmt.Sprint(classOf(s.POS), " ", Word(sense.Lemma))
			numbers[word] = append(numbers[word], sense.Number)
		}
		for _, p := range parents[i] {
			once("edge", s.ID, l.Synsets[p].ID)
			if l.Synsets[p].POS.Class() != s.POS.Class() || slices.Contains(ancestors(parents, p), int32(i)) {
				t.Fatalf("%s may not be under %s", s.ID, l.Synsets[p].ID)
			}
		}
	}
	for word, list := range numbers {
		slices.Sort(list)
		for i, n := range list {
			if int(n) != i+1 {
				t.Fatalf("%s has the senses %v", word, list)
			}
		}
	}
	for i, k := range l.Links {
		if i > 0 && k.From < l.Links[i-1].From || (k.FromSense == 0) != (k.ToSense == 0) ||
			int(k.FromSense) > len(l.Synsets[k.From].Senses) || int(k.ToSense) > len(l.Synsets[k.To].Senses) {
			t.Fatalf("bad link %+v", k)
		}
	}
	NewIndex(l)
}

var untidy = entry("a", "n", `<Sense id="a1" synset="a" dc:identifier="k%1"/>`) +
	entry("b", "n", `<Sense id="b1" synset="b" dc:identifier="k%1"><SenseRelation relType="also" target="c2"/></Sense>`) +
	entry("ice cream", "n", `<Sense id="c1" synset="c"/>`) + entry("ice_cream", "n", `<Sense id="c2" synset="c"><Count>3</Count></Sense>`) +
	entry("v", "v", `<Sense id="v1" synset="v" subcat="none"/>`) + `
<Synset id="a" ili="i1"><SynsetRelation relType="hypernym" target="b"/><SynsetRelation relType="hyponym" target="c"/></Synset>
<Synset id="b" ili="i1"><SynsetRelation relType="hypernym" target="a"/><SynsetRelation relType="hypernym" target="v"/></Synset>
<Synset id="c" ili="i2"><SynsetRelation relType="hyponym" target="b"/><SynsetRelation relType="also" target="gone"/></Synset>
<Synset id="d" partOfSpeech="n"/><Synset id="v"/>`

func TestUntidyLexicon(t *testing.T) {
	l, notices := parsed(t, untidy)
	equal(t, notices, `x: frames with an unknown id or sense, left out: 1 (first: none)
x: relations with an unknown or ambiguous end, left out: 1 (first: line 5)
x: words repeated in a synset, merged into one sense: 1 (first: ice_cream in c)
x: senses that share a key, given keys of their own: 2 (first: k%1)
x: synsets that share an ILI, left without one: 2 (first: i1)
x: hypernym links that would close a cycle, left out of the hierarchy: 2 (first: b under a)
x: hypernyms of another part of speech, left out of the hierarchy: 1 (first: b under v)
x: hypernyms known only from a hyponym link, added: 1 (first: c)
x: nouns with no hypernym, each a root: 2 (first: b)
`)
	equal(t, edges(l), []string{"a<b", "ice_cream<a"})
	equal(t, l.ByILI(), map[string]int32{"i2": 2})
	equal(t, l.Synsets[2].Senses, []Sense{{"ice_cream", "c1", 1, 3, nil}})
	equal(t, slices.Contains(l.Links, Link{1, 2, 1, 1, "also"}) && slices.Contains(l.Links, Link{1, 4, 0, 0, "hypernym"}), true)
}

// nouns returns a lexicon of n nouns, with ILIs and no links.
func nouns(n int) *Lexicon {
	l := &Lexicon{}
	for i := range n {
		l.Synsets = append(l.Synsets, Synset{ID: fmt.Sprint(i), POS: Noun, ILI: fmt.Sprint("i", i)})
	}
	return l
}

func TestOnlyLinksThatCloseACycleAreLeftOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := nouns(7)
		for from := range int32(7) {
			for _, to := range rapid.SliceOfN(rapid.Int32Range(0, 6), 0, 3).Draw(t, "targets") {
				l.Links = append(l.Links, Link{From: from, To: to, Type: rapid.SampledFrom([]string{"hypernym", "hyponym"}).Draw(t, "type")})
			}
		}
		must(0, tidy(t.Context(), l, Options{}))
		checkPromises(t, l)
		parents := l.Parents()
		for _, k := range l.Links {
			below, above, _ := k.edge(k.Type == "hyponym")
			if !slices.Contains(parents[below], above.Synset) && below != above.Synset && !slices.Contains(ancestors(parents, above.Synset), below) {
				t.Fatalf("%+v was left out", k)
			}
		}
	})
}

func TestEndlessChainIsRefused(t *testing.T) {
	l := nouns(2 * MaxAncestors)
	for i := range int32(len(l.Synsets) - 1) {
		l.Links = append(l.Links, Link{From: i + 1, To: i, Type: "hypernym"})
	}
	fails(t, tidy(t.Context(), l, Options{}), "limit of 1000 ancestors")
}

func TestBorrow(t *testing.T) {
	english, french := read(t, tinyEnglish), read(t, tinyFrench)
	fails(t, french.CheckHierarchy(), "borrow one from tiny-en:1.0")
	equal(t, Borrow(french, []*Lexicon{read(t, tiny)}), 0)
	equal(t, Borrow(english, []*Lexicon{french}), 0)
	for range 2 {
		equal(t, Borrow(french, []*Lexicon{french, english}), 15)
	}
	equal(t, french.CheckHierarchy(), nil)
	equal(t, french.HasHierarchy(), false)
	equal(t, strings.Contains(strings.Join(edges(french), " "), "café<boisson thé<boisson eau<boisson pain<nourriture"), true)
	equal(t, find(french, "tiny-fr-boire-v-1").Senses[0].Frames, []string{"Somebody ----s something"})
	french = read(t, tinyFrench)
	french.Requires = "omw-en31:1.4"
	fails(t, french.CheckHierarchy(), "borrow one from omw-en31:1.4")
}

// What is borrowed must be the fewest edges that keep the lender's order among the borrower's concepts.
func TestBorrowAgainstBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const n = 9
		lender, l := nouns(n), nouns(n)
		for i := int32(1); i < n; i++ {
			for _, p := range rapid.SliceOfNDistinct(rapid.Int32Range(0, i-1), 1, 3, rapid.ID).Draw(t, "parents") {
				lender.Synsets[i].Hypernyms = append(lender.Synsets[i].Hypernyms, Hypernym{Synset: p})
			}
		}
		holes := rapid.SliceOf(rapid.Int32Range(0, n-1)).Draw(t, "holes")
		for _, hole := range holes {
			l.Synsets[hole].ILI = ""
		}
		Borrow(l, []*Lexicon{lender})
		checkPromises(t, l)
		above := func(i int32) []int32 {
			return slices.DeleteFunc(ancestors(lender.Parents(), i), func(a int32) bool { return slices.Contains(holes, a) || slices.Contains(holes, i) })
		}
		for i, got := range l.Parents() {
			want := above(int32(i))
			for _, a := range above(int32(i)) {
				want = slices.DeleteFunc(want, func(b int32) bool { return slices.Contains(above(a), b) })
			}
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Fatalf("%d is under %v, want %v", i, got, want)
			}
		}
	})
}
