package wordnet

import (
	"maps"
	"strings"
	"testing"
)

func TestResolve(t *testing.T) {
	x := NewIndex(read(t, tiny))
	for pos, cases := range map[POS]map[string]string{
		Noun: {"Dogs": "dog", "scissors": "scissors", "glasses": "glass", "women": "woman", "cities": "city", "knives": "knife",
			"Ice Creams": "ice_cream", "ice-creams": "ice_cream", Person: Person, "is": "", "drank": "", "": "", "_": ""},
		Verb: {"drank": "drink", "changing": "change", "melted": "melt", "goes": "go", "looked_up": "look_up", "looks up": "look_up", "dogs": ""},
	} {
		for form, want := range cases {
			if got, ok := x.Resolve(form, pos); got != want || ok != (want != "") {
				t.Errorf("%q resolves to %q, %v; want %q", form, got, ok, want)
			}
		}
	}
}

func lexiconOf(english bool, pos POS, words string, forms ...Form) *Index {
	l := &Lexicon{Forms: forms}
	if english {
		l.Language = "en"
	}
	for word := range strings.FieldsSeq(words) {
		l.Synsets = append(l.Synsets, Synset{POS: pos, Senses: []Sense{{Lemma: word}}})
	}
	return NewIndex(l)
}

func TestReadingsOfAForm(t *testing.T) {
	x := lexiconOf(true, Verb, "saw see be bed leave leaf run", Form{"saw", "see", Verb}, Form{"bed", "bed", Verb}, Form{"running", "run", Verb})
	for form, want := range map[string][]string{"Saw": {"saw", "see"}, "bed": {"bed"}, "leaves": {"leave"}, "running": {"run"}, "sawn": nil} {
		var got []string
		for _, r := range Readings(x, form, Verb) {
			got = append(got, r.Word)
		}
		equal(t, got, want)
	}
}

func TestNearest(t *testing.T) {
	words := maps.All(map[string]int{"receive": 9, "relieve": 3, "recidivate": 1, "knife": 1, "kine": 0, "knit": 5})
	equal(t, Nearest("Recieve", words, 5), []string{"receive", "relieve"})
	equal(t, Nearest("kinfe", words, 1), []string{"knife"})
	equal(t, Nearest("xyzzy", words, 5), nil)
}

func TestResolveSeveralWords(t *testing.T) {
	const words = "take_place bread_knife attorney_general blog hope hop café"
	for _, c := range []struct {
		form    string
		pos     POS
		english bool
		want    string
	}{
		{"took place", Verb, true, "take_place"},
		{"bread knives", Noun, false, "bread_knife"},
		{"attorneys general", Noun, true, "attorney_general"},
		{"blogged", Verb, true, "blog"},
		{"hoped", Verb, true, "hope"},
		{"Cafe\u0301", Noun, false, "café"},
		{"cafés", Noun, false, ""},
	} {
		got, _ := Resolve(lexiconOf(c.english, c.pos, words, Form{"took", "take", Verb}, Form{"knives", "knife", Noun}), c.form, c.pos)
		equal(t, got, c.want)
	}
}

func TestIndex(t *testing.T) {
	l := read(t, tiny)
	x := NewIndex(l)
	tea := x.Senses("tea", Noun)
	equal(t, []string{l.Synsets[tea[0]].Lexfile, l.Synsets[tea[1]].Lexfile}, []string{"noun.food", "noun.time"})
	equal(t, x.Senses(Group, Noun), x.Senses("group", Noun))
	equal(t, x.Known(Group, Verb) || x.Known("hot", Adjective), false)

	french := NewIndex(read(t, tinyFrench))
	equal(t, french.Senses(Person, Noun), french.Senses("personne", Noun))
	equal(t, french.Known(Group, Noun), false)
}
