package wordnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
)

// An Index finds the synsets of a lexicon's nouns and verbs. It is safe for
// concurrent use.
type Index struct {
	english      bool
	nouns, verbs vocabulary
	lexicon      *Lexicon
	names        func() map[string]member
}

type vocabulary struct {
	ids       map[string]int32
	senses    [][]int32 // by id
	irregular map[string][]string
	plain     func() map[string]string // the word for each plain spelling that is none itself
}

// NewIndex indexes l.
func NewIndex(l *Lexicon) *Index {
	x := emptyIndex(l)
	x.nouns, x.verbs = newVocabulary(l, Noun), newVocabulary(l, Verb)
	for _, entity := range Entities {
		if synset, ok := x.concept(l, entity); ok {
			x.nouns.ids[entity.Word] = int32(len(x.nouns.senses))
			x.nouns.senses = append(x.nouns.senses, []int32{synset})
		}
	}
	return x
}

func emptyIndex(l *Lexicon) *Index {
	return &Index{english: l.English(), lexicon: l, names: sync.OnceValue(func() map[string]member { return identifiers(l) })}
}

func newVocabulary(l *Lexicon, pos POS) vocabulary {
	ids, groups := groupSenses(l, classOf(pos))
	v := vocabulary{ids: ids, senses: make([][]int32, len(groups)), irregular: map[string][]string{}}
	v.findPlain()
	all := make([]int32, 0, 2*len(groups))
	for id, group := range groups {
		for _, m := range group {
			all = append(all, m.synset)
		}
		v.senses[id] = slices.Clip(all[len(all)-len(group):])
	}
	for _, f := range l.Forms {
		if f.POS == pos {
			v.irregular[f.Form] = append(v.irregular[f.Form], f.Word)
		}
	}
	return v
}

func (v *vocabulary) findPlain() {
	ids, senses := v.ids, v.senses
	v.plain = sync.OnceValue(func() map[string]string { return plainSpellings(ids, senses) })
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

// Resolve is [Resolve] for this lexicon. Failing that, it ignores vowel points and
// the like, which only one of a text and its wordnet may have.
func (x *Index) Resolve(form string, pos POS) (word string, ok bool) {
	if word, ok = Resolve(x, form, pos); ok || x.vocabulary(pos).plain == nil {
		return word, ok
	}
	form = Word(form)
	bare := unpointed(form)
	if bare != form {
		if word, ok = Resolve(x, bare, pos); ok {
			return word, true
		}
	}
	word, ok = x.vocabulary(pos).plain()[strings.ReplaceAll(bare, "-", "_")]
	return word, ok
}

// Base returns the first word, other than itself, of which a form is an inflection,
// or "". It is the commoner of the two unless the form has more senses.
func (x *Index) Base(form string, pos POS) (word string, commoner bool) {
	for word := range words(x, form, pos) {
		if word != form {
			return word, len(x.Senses(word, pos)) >= len(x.Senses(form, pos))
		}
	}
	return "", false
}

// English reports whether the lexicon's language is a kind of English.
func (x *Index) English() bool { return x.english }

// Bases returns the words of which a form is an irregular inflection.
func (x *Index) Bases(form string, pos POS) []string { return x.vocabulary(pos).irregular[form] }

// Identify implements [Dictionary].
func (x *Index) Identify(name string, pos POS) (synset int32, word string) {
	names := x.names()
	m, ok := names[name]
	if !ok {
		m, ok = names[x.lexicon.ID+"-"+name]
	}
	if !ok || m.synset < 0 || x.lexicon.Synsets[m.synset].POS != pos {
		return -1, ""
	} else if senses := x.lexicon.Synsets[m.synset].Senses; len(senses) > 0 {
		word = Word(senses[m.position].Lemma)
	}
	return m.synset, word
}

// identifiers finds the nouns and verbs by key, id and ILI. A name that two synsets have gets the synset -1.
func identifiers(l *Lexicon) map[string]member {
	names := make(map[string]member, 3*len(l.Synsets))
	for i := range l.Synsets {
		add := func(name string, position int) {
			if other, taken := names[name]; taken && other.synset != int32(i) {
				names[name] = member{synset: -1}
			} else if !taken && name != "" {
				names[name] = member{synset: int32(i), position: int32(position)}
			}
		}
		if s := &l.Synsets[i]; s.POS == Noun || s.POS == Verb {
			add(s.ID, 0)
			add(s.ILI, 0)
			for position, sense := range s.Senses {
				add(sense.Key, position)
			}
		}
	}
	return names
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
	firsts := make([]member, senses) // most words have one sense, and so need no array of their own
	for i := range l.Synsets {
		s := &l.Synsets[i]
		if classOf(s.POS) != class {
			continue
		}
		for j := range s.Senses {
			word := Word(s.Senses[j].Lemma)
			id, ok := ids[word]
			if !ok {
				id = int32(len(groups))
				groups = append(groups, firsts[id:id:id+1])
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
