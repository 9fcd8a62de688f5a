package wordnet

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// With running numbers for ids and no ILIs, a synset is followed to itself or to nothing.
func TestFollowNeverConfuses(t *testing.T) {
	release := func(meanings []int, defined bool) *Lexicon {
		l := &Lexicon{}
		for i, m := range meanings {
			s := Synset{ID: fmt.Sprint("s", i), POS: Noun, Senses: []Sense{{Lemma: fmt.Sprint("word", m), Key: fmt.Sprint("e", i)}}}
			if defined {
				s.Definition, s.Senses[0].Lemma = fmt.Sprint("meaning ", m), fmt.Sprint("word", m/3)
			}
			l.Synsets = append(l.Synsets, s)
		}
		return l
	}
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.SliceOfDistinct(rapid.IntRange(0, 11), rapid.ID).Draw(t, "before")
		after := rapid.Permutation(append(slices.Clone(before), 12, 15)).Draw(t, "after")
		defined := rapid.Bool().Draw(t, "defined")
		old, now := release(before, defined), release(after, defined)
		s := Follow(old, now)
		for i, m := range before {
			want := slices.Index(after, m)
			key, renamed := s.Keys[old.Synsets[i].Key()]
			if !renamed {
				key = old.Synsets[i].Key()
			}
			if int(s.Synsets[i]) != want || key != now.Synsets[want].Key() {
				t.Fatalf("synset %d became %d, with the key %s, and not %d", i, s.Synsets[i], key, want)
			}
		}
		for i, synset := range Follow(old, release([]int{12, 15}, defined)).Synsets {
			if synset >= 0 {
				t.Fatalf("synset %d is gone, and became %d", i, synset)
			}
		}
	})
}
