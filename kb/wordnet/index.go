package wordnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// An Index finds the synsets of a lexicon's nouns and verbs. It is safe for
// concurrent use.
type Index struct {
	english      bool
	nouns, verbs vocabulary
}

type vocabulary struct {
	ids       map[string]int32
	senses    [][]int32 // by id
	irregular map[string][]string
}

// NewIndex indexes l.
func NewIndex(l *Lexicon) *Index {
	x := &Index{english: l.English(), nouns: newVocabulary(l, Noun), verbs: newVocabulary(l, Verb)}
	for _, entity := range Entities {
		if synset, ok := x.concept(l, entity); ok {
			x.nouns.ids[entity.Word] = int32(len(x.nouns.senses))
			x.nouns.senses = append(x.nouns.senses, []int32{synset})
		}
	}
	return x
}

func newVocabulary(l *Lexicon, pos POS) vocabulary {
	ids, groups := groupSenses(l, classOf(pos))
	v := vocabulary{ids, make([][]int32, len(groups)), map[string][]string{}}
	for id, group := range groups {
		v.senses[id] = make([]int32, len(group))
		for n, m := range group {
			v.senses[id][n] = m.synset
		}
	}
	for _, f := range l.Forms {
		if f.POS == pos {
			v.irregular[f.Form] = append(v.irregular[f.Form], f.Word)
		}
	}
	return v
}

// concept finds an entity's synset by ILI, or else by sense key.
func (x *Index) concept(l *Lexicon, entity Entity) (synset int32, ok bool) {
	for i := range l.Synsets {
		if s := &l.Synsets[i]; s.ILI == entity.ILI && s.POS == Noun {
			return int32(i), true
		}
	}
	word, _, _ := strings.Cut(entity.Key, "%")
	for _, i := range x.Senses(word, Noun) {
		if slices.ContainsFunc(l.Synsets[i].Senses, func(s Sense) bool { return s.Key == entity.Key }) {
			return i, true
		}
	}
	return 0, false
}

func (x *Index) vocabulary(pos POS) *vocabulary {
	switch pos {
	case Noun:
		return &x.nouns
	case Verb:
		return &x.verbs
	}
	return &vocabulary{}
}

// Senses returns the synsets of a word, as [Word] spells it, in order of sense
// number. The caller must not change them.
func (x *Index) Senses(word string, pos POS) []int32 {
	v := x.vocabulary(pos)
	if id, ok := v.ids[word]; ok {
		return v.senses[id]
	}
	return nil
}

// Words returns the nouns or the verbs in alphabetical order.
func (x *Index) Words(pos POS) []string { return slices.Sorted(maps.Keys(x.vocabulary(pos).ids)) }

// Known reports whether a word, as [Word] spells it, has a sense.
func (x *Index) Known(word string, pos POS) bool {
	_, ok := x.vocabulary(pos).ids[word]
	return ok
}

// Resolve is [Resolve] for this lexicon.
func (x *Index) Resolve(form string, pos POS) (word string, ok bool) {
	return Resolve(form, pos, x.english,
		func(word string) bool { return x.Known(word, pos) },
		func(form string) []string { return x.vocabulary(pos).irregular[form] })
}

// A member is the place of a sense in a lexicon.
type member struct{ synset, position, order int32 }

// groupSenses gives an id to each word of one of the classes, and lists its senses in order.
func groupSenses(l *Lexicon, class int) (ids map[string]int32, groups [][]member) {
	senses := 0
	for i := range l.Synsets {
		if s := &l.Synsets[i]; classOf(s.POS) == class {
			senses += len(s.Senses)
		}
	}
	ids, groups = make(map[string]int32, senses), make([][]member, 0, senses)
	for i := range l.Synsets {
		s := &l.Synsets[i]
		if classOf(s.POS) != class {
			continue
		}
		for j := range s.Senses {
			word := Word(s.Senses[j].Lemma)
			id, ok := ids[word]
			if !ok {
				id, groups = int32(len(groups)), append(groups, nil)
				ids[word] = id
			}
			groups[id] = append(groups[id], member{int32(i), int32(j), s.Senses[j].order()})
		}
	}
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b member) int { return cmp.Compare(a.order, b.order) })
	}
	return ids, groups
}
