package wordnet

import (
	"slices"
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

func TestResolveInAnyStore(t *testing.T) {
	known := func(word string) bool {
		return slices.Contains([]string{"take_place", "bread_knife", "attorney_general", "blog", "hope", "hop", "café"}, word)
	}
	irregular := func(form string) []string { return map[string][]string{"took": {"take"}, "knives": {"knife"}}[form] }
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
		got, _ := Resolve(c.form, c.pos, c.english, known, irregular)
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
