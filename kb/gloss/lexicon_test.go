package gloss

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

func synset(pos wordnet.POS, lemma, definition string, examples ...string) wordnet.Synset {
	return wordnet.Synset{POS: pos, Senses: []wordnet.Sense{{Lemma: lemma, Number: 1}}, Definition: definition, Examples: examples}
}

func kitchenReader() Reader {
	l := &wordnet.Lexicon{Metadata: wordnet.Metadata{Language: "en"}}
	for pos, words := range map[wordnet.POS]string{
		wordnet.Noun: "bread child food oven pan shoe vegetable wok", wordnet.Verb: "bake cook cut fry heat look_after repair stir stir_fry",
	} {
		for word := range strings.FieldsSeq(words) {
			l.Synsets = append(l.Synsets, synset(pos, word, ""))
		}
	}
	return NewReader(l, wordnet.NewIndex(l))
}

func TestShownFindsVerbsOfSeveralWords(t *testing.T) {
	for _, c := range [][3]string{
		{"stir_fry", "stir-fry the vegetables in a wok", "obj=vegetable obl:in=wok"},
		{"stir_fry", "She stir fried vegetables", "subj=<person> obj=vegetable"},
		{"look_after", "He looks after the child", "subj=<person> obj=child"},
	} {
		s := synset(wordnet.Verb, c[0], "", c[1])
		if got := text(kitchenReader().Shown(&s)); got != c[2] {
			t.Errorf("%q: got %q, want %q", c[1], got, c[2])
		}
	}
}

func TestUses(t *testing.T) {
	for definition, want := range map[string][]Use{
		"a pan for frying or baking":         {{"fry", Purpose}, {"bake", Purpose}},
		"a tool used to cut bread":           {{"cut", Purpose}},
		"someone who repairs shoes":          {{"repair", Doer}},
		"a room where bread is baked":        {{"bake", Site}},
		"food that is cooked; a cut of meat": {{"cook", Undergoer}},
	} {
		s := synset(wordnet.Noun, "thing", definition)
		if got := kitchenReader().Uses(&s); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", definition, got, want)
		}
	}
}

func ExampleReader_Genus() {
	fmt.Println(kitchenReader().Genus("quickly cook or heat (food) by stirring"))
	// Output: [cook heat stir]
}

func ExampleReader_Nominal() {
	fmt.Println(text(kitchenReader().Nominal("the act of cooking food in an oven")))
	// Output: obj=food obl:in=oven
}

func FuzzSynset(f *testing.F) {
	f.Add("stir-fry", "a pan (for frying, of food) where it is baked; by")
	r := kitchenReader()
	f.Fuzz(func(t *testing.T, lemma, gloss string) {
		s := synset(wordnet.Verb, lemma, gloss, gloss)
		for _, m := range slices.Concat(r.Defined(&s), r.Shown(&s), r.Nominal(gloss)) {
			if word, _ := r.Noun(m.Noun); word != m.Noun && m.Noun != r.Person {
				t.Fatalf("%q is no noun", m.Noun)
			}
		}
		verbs := r.Genus(gloss)
		for _, use := range r.Uses(&s) {
			verbs = append(verbs, use.Verb)
		}
		for _, verb := range verbs {
			if r.Verb(verb) != verb {
				t.Fatalf("%q is no verb", verb)
			}
		}
	})
}
