package wordnet

import (
	"maps"
	"slices"

	"rolenet/kb/pack"
)

// PackLayout changes whenever a lexicon or an index is packed otherwise.
const PackLayout = 1

// Pack codes the lexicon's words and hierarchy, without its metadata, glosses and links.
func (l *Lexicon) Pack(c *pack.Coder) {
	pack.Len(c, &l.Synsets)
	pack.Strings(c, l.Synsets, func(s *Synset) *string { return &s.ID })
	pack.Strings(c, l.Synsets, func(s *Synset) *string { return (*string)(&s.POS) })
	pack.Strings(c, l.Synsets, func(s *Synset) *string { return &s.ILI })
	pack.Lists(c, l.Synsets, func(s *Synset) *[]Hypernym { return &s.Hypernyms })
	pack.Nested(c, l.Synsets, func(s *Synset) *[]Sense { return &s.Senses }, func(c *pack.Coder, senses *[]Sense) {
		pack.Len(c, senses)
		pack.Strings(c, *senses, func(s *Sense) *string { return &s.Lemma })
		pack.Strings(c, *senses, func(s *Sense) *string { return &s.Key })
		pack.Column(c, *senses, func(s *Sense) *int32 { return &s.Number })
		pack.Column(c, *senses, func(s *Sense) *int32 { return &s.Tagged })
		pack.Nested(c, *senses, func(s *Sense) *[]string { return &s.Frames }, pack.Texts)
	})
}

// UnpackedIndex returns an index of l that is yet to be read by [Index.Pack].
func UnpackedIndex(l *Lexicon) *Index { return emptyIndex(l) }

// Pack codes the index.
func (x *Index) Pack(c *pack.Coder) {
	x.nouns.pack(c)
	x.verbs.pack(c)
}

func (v *vocabulary) pack(c *pack.Coder) {
	words, forms := make([]string, len(v.ids)), slices.Sorted(maps.Keys(v.irregular))
	for word, id := range v.ids {
		words[id] = word
	}
	pack.Texts(c, &words)
	pack.Table(c, &v.senses)
	pack.Texts(c, &forms)
	bases := make([][]string, len(forms))
	for i, form := range forms {
		bases[i] = v.irregular[form]
	}
	if pack.Nested(c, bases, pack.Self, pack.Texts); !c.Reading {
		return
	}
	v.ids, v.irregular = make(map[string]int32, len(words)), make(map[string][]string, len(forms))
	for id, word := range words {
		v.ids[word] = int32(id)
	}
	for i, form := range forms {
		v.irregular[form] = bases[i]
	}
	v.findPlain()
}
