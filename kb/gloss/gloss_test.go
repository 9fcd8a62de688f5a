package gloss

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

var nouns = set(`ball book bread car debt drink edge fat glass hole ice_cream knife liquid mind music name oil order payment
	piece place right sense vase water woman women`)

var reader = Reader{
	Person: "PERSON",
	Noun: func(form string) (string, float64) {
		switch singular := strings.TrimSuffix(form, "s"); {
		case form == "fat":
			return form, 0.1
		case nouns[form]:
			return form, 1
		case nouns[singular]:
			return singular, 1
		}
		return "", 0
	},
}

func text(mentions []Mention) string {
	var parts []string
	for _, m := range mentions {
		parts = append(parts, m.Slot+"="+m.Noun)
	}
	return strings.Join(parts, " ")
}

func TestDefinition(t *testing.T) {
	for definition, want := range map[string]string{
		"swallow a thin liquid":                       "obj=liquid",
		"take in liquids":                             "obj=liquid",
		"gently pull or draw out water and oil":       "obj=water obj=oil",
		"divide bread with a sharp knife":             "obj=bread obl:with=knife",
		"melt (a fat or oil) in a glass":              "topic=fat topic=oil obl:in=glass",
		"make a hole in":                              "inner=hole",
		"give a name to something":                    "inner=name",
		"grant a right; of women":                     "inner=right topic=women",
		"take over, as of debts or payments":          "topic=debt topic=payment",
		"rewrite a piece of music":                    "obj=music",
		"serve ice cream":                             "obj=ice_cream",
		"hit somebody in order to take the ball (sic": "obj=PERSON obl:in=order =ball",
		"divide bread by means of a knife":            "obj=bread obl:with=knife",
		"blunt the edge of a knife":                   "obj=edge owner=knife",
		"rub together, of glass":                      "topic=glass",
		"deprive of water":                            "obl:of=water",
		"":                                            "",
	} {
		if got := text(reader.Definition(definition)); got != want {
			t.Errorf("%q: got %q, want %q", definition, got, want)
		}
	}
}

func verbLike(stem string) func([]string) int {
	return func(tokens []string) int {
		if strings.HasPrefix(tokens[0], stem) {
			return 1
		}
		return 0
	}
}

func TestExample(t *testing.T) {
	for example, want := range map[string]string{
		"She filled up the old vase with water": "subj=PERSON obj=vase obl:with=water",
		"The glass was filled":                  "obj=glass",
		"The woman was filling a hole":          "subj=woman obj=hole",
		"In that place, the glass was filled":   "=place obj=glass",
		"a book":                                "=book",
	} {
		if got := text(reader.Example(example, verbLike("fill"))); got != want {
			t.Errorf("%q: got %q, want %q", example, got, want)
		}
	}
}

func ExampleReader_Idiom() {
	for _, lemma := range []string{"take_place", "keep_in_mind", "make_a_name_for", "look_up", "take"} {
		verb, mention, ok := reader.Idiom(lemma)
		if ok {
			fmt.Println(verb, mention.Slot, mention.Noun)
		}
	}
	// Output:
	// take obj place
	// keep obl:in mind
	// make obj name
}

func FuzzReader(f *testing.F) {
	f.Add("melt (a fat or oil), as of debts; e.g. a piece of music in")
	f.Add("keep_in_mind ) (")
	f.Fuzz(func(t *testing.T, gloss string) {
		_, idiom, ok := reader.Idiom(gloss)
		mentions := append(reader.Definition(gloss), reader.Example(gloss, verbLike("melt"))...)
		if ok {
			mentions = append(mentions, idiom)
		}
		for _, m := range mentions {
			if !nouns[m.Noun] && m.Noun != reader.Person {
				t.Fatalf("%q is no noun", m.Noun)
			}
		}
	})
}

func TestManyAsidesTakeLinearMemory(t *testing.T) {
	const asides = maxTokens/3 - 1
	definition := "swallow " + strings.Repeat("(water) ", asides)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	mentions := reader.Definition(definition)
	runtime.ReadMemStats(&after)
	if len(mentions) != asides {
		t.Errorf("got %d mentions, want %d", len(mentions), asides)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 1000*uint64(len(definition)) {
		t.Errorf("allocated %d bytes for a definition of %d", used, len(definition))
	}
}
