package publish

import (
	"testing"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/taxonomy"
)

func TestScreen(t *testing.T) {
	l := &wordnet.Lexicon{Metadata: wordnet.Metadata{Language: "en"}}
	add := func(pos wordnet.POS, lemma, ili, definition string, parents ...int32) int32 {
		s := wordnet.Synset{POS: pos, ILI: ili, Definition: definition, Senses: []wordnet.Sense{{Lemma: lemma}}}
		for _, parent := range parents {
			s.Hypernyms = append(s.Hypernyms, wordnet.Hypernym{Synset: parent})
		}
		l.Synsets = append(l.Synsets, s)
		return int32(len(l.Synsets) - 1)
	}
	person, usage := add(wordnet.Noun, "person", "i35562", ""), add(wordnet.Noun, "disparagement", "i71809", "")
	linked := add(wordnet.Noun, "blarg", "", "a person", person)
	defined := add(wordnet.Noun, "snork", "", "(slang) Offensive term for a stranger", person)
	player := add(wordnet.Noun, "forward", "", "a player on the offensive team", person)
	group := add(wordnet.Noun, "Ruritanian", "", "", person)
	member := add(wordnet.Noun, "highlander", "", "", group)
	naming, other := add(wordnet.Verb, "exile", "", "send Ruritanians away"), add(wordnet.Verb, "drill", "", "train in a ruritanian way")
	l.Links = []wordnet.Link{{From: linked, To: usage, Type: "exemplifies"}}
	g, _ := taxonomy.New(l.Parents())
	s := NewScreen(l, g)
	for concept, want := range map[int32][2]bool{
		person: {true, true}, player: {true, true}, linked: {false, false}, defined: {false, false}, group: {true, false}, member: {false, false},
	} {
		if got := [2]bool{s.Allows(naming, concept), s.Allows(other, concept)}; got != want {
			t.Errorf("%s: got %v, want %v", l.Synsets[concept].Lemma(), got, want)
		}
	}
	word := func(slur float32) []features.Sense {
		return []features.Sense{{Synset: player, Prior: 1 - slur}, {Synset: linked, Prior: slur}}
	}
	if s.AllowsWord(word(0.3)) || !s.AllowsWord(word(0.01)) {
		t.Error("a word is shown or hidden against its likely senses")
	}
}
