package features

import (
	"context"
	"slices"
	"strings"

	"rolenet/kb/gloss"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

const (
	glossWidth      = vec.Block
	glossIterations = 2
	mostTerms       = 100 // that are read of one gloss
)

// A mention is a noun in a gloss or an idiom.
type mention struct {
	noun   int32
	kind   Kind
	origin origin
	slot   string
}

// An origin is the text that a mention is in.
type origin uint8

const (
	inDefinition origin = iota
	inExample
	inDerived // the definition of a noun that is derived from the verb

	origins = iota
)

// A use is a noun whose definition has a verb.
type use struct {
	noun int32
	tie  gloss.Tie
}

func (l *Lexicon) readGlosses(ctx context.Context, source *wordnet.Lexicon, index *wordnet.Index) error {
	l.uses, l.idioms = make([][]use, len(l.Verbs.Words)), make([][]mention, len(l.Verbs.Words))
	parsed := make(chan error, 1)
	go func() { parsed <- l.parse(ctx, source, index) }()
	terms := l.readTerms(source, index)
	if err := <-parsed; err != nil {
		return err
	}
	return l.embedGlosses(ctx, terms)
}

// parse finds the nouns and verbs in English glosses, and the idioms.
func (l *Lexicon) parse(ctx context.Context, source *wordnet.Lexicon, index *wordnet.Index) error {
	if !source.English() {
		return nil
	}
	reader, uses := gloss.NewReader(source, index), make([][]gloss.Use, l.Len())
	err := vec.EachRow(ctx, l.Len(), func(no int32) {
		switch text := &source.Synsets[no]; text.POS {
		case wordnet.Noun:
			uses[no] = reader.Uses(text)
		case wordnet.Verb:
			l.parseVerb(no, source, reader)
		}
	})
	defined := 0
	for no := range l.synsets {
		for _, u := range uses[no] {
			verb := l.Verbs.Find(u.Verb)
			l.uses[verb] = append(l.uses[verb], use{int32(no), u.Tie})
		}
		if l.IsVerb(int32(no)) {
			defined += 2*min(1, len(l.synsets[no].genus)) - 1
		}
	}
	l.Glossed = defined > 0
	for _, word := range l.Verbs.Words {
		if head, m, ok := reader.Idiom(word); ok && l.Verbs.Find(head) >= 0 {
			l.idioms[l.Verbs.Find(head)] = l.mention(l.idioms[l.Verbs.Find(head)], m, inDefinition, 0)
		}
	}
	return err
}

func (l *Lexicon) parseVerb(no int32, source *wordnet.Lexicon, reader gloss.Reader) {
	s, text := &l.synsets[no], &source.Synsets[no]
	for _, m := range reader.Defined(text) {
		s.mentions = l.mention(s.mentions, m, inDefinition, s.frames)
	}
	for _, m := range reader.Shown(text) {
		s.mentions = l.mention(s.mentions, m, inExample, s.frames)
	}
	for _, noun := range s.derived {
		for _, m := range reader.Nominal(source.Synsets[noun].Definition) {
			s.mentions = l.mention(s.mentions, m, inDerived, s.frames)
		}
	}
	for _, verb := range reader.Genus(text.Definition) {
		s.genus = append(s.genus, l.Verbs.Find(verb))
	}
}

// glossKinds has the kinds of the slots that a gloss can give.
var glossKinds = map[string]Kind{
	gloss.Object: Object, gloss.Subject: Subject, "obl:with": Means, "obl:by": Means,
	"obl:in": Place, "obl:at": Place, "obl:on": Place, "obl:over": Place,
}

func (l *Lexicon) mention(mentions []mention, m gloss.Mention, from origin, frames wordnet.Frames) []mention {
	kind, ok := glossKinds[m.Slot]
	switch {
	case m.Slot == gloss.Topic && frames.NoObject():
		kind = Subject
	case m.Slot == gloss.Topic:
		kind = Object
	case !ok:
		kind = Other
	}
	found := mention{l.Nouns.Find(m.Noun), kind, from, m.Slot}
	if found.noun < 0 || len(mentions) >= mostTerms || slices.Contains(mentions, found) {
		return mentions
	}
	return append(mentions, found)
}

// Idiom reports whether the wordnet has a verb with a noun in this slot as a
// verb of its own, like "take place".
func (l *Lexicon) Idiom(verb int32, slot string, noun int32) bool {
	return slices.ContainsFunc(l.idioms[verb], func(m mention) bool { return m.noun == noun && m.slot == slot })
}

// readTerms gives each synset the content words of its lemmas and gloss, and
// returns how many there are. They are numbered in alphabetical order.
func (l *Lexicon) readTerms(source *wordnet.Lexicon, index *wordnet.Index) int {
	bases, synsets := map[string]string{}, map[string][]int32{}
	for no := range source.Synsets {
		s := &source.Synsets[no]
		if s.POS != wordnet.Noun && s.POS != wordnet.Verb {
			continue
		}
		texts := []string{s.Definition}
		for _, sense := range s.Senses {
			texts = append(texts, sense.Lemma)
		}
		tokens := gloss.Tokens(strings.Join(append(texts, s.Examples...), " "))
		for _, token := range tokens[:min(len(tokens), mostTerms)] {
			base, ok := bases[token]
			if !ok {
				base = term(token, index, source.English())
				bases[token] = base
			}
			if list := synsets[base]; base != "" && (len(list) == 0 || list[len(list)-1] != int32(no)) {
				synsets[base] = append(list, int32(no))
			}
		}
	}
	var terms []string
	for base, list := range synsets {
		if len(list) > 1 {
			terms = append(terms, base)
		}
	}
	slices.Sort(terms)
	for i, base := range terms {
		rarity := vec.Log(1 + 1e5/float32(len(synsets[base])))
		for _, no := range synsets[base] {
			l.synsets[no].terms = append(l.synsets[no].terms, sparse.Cell{Index: int32(i), Value: rarity})
		}
	}
	return len(terms)
}

// term returns the base form of a content word, or "".
func term(token string, index *wordnet.Index, english bool) string {
	if english && !gloss.Content(token) {
		return ""
	}
	for _, pos := range [...]wordnet.POS{wordnet.Verb, wordnet.Noun} {
		if word, ok := index.Resolve(token, pos); ok {
			return word
		}
	}
	return token
}

// embedGlosses places each synset by its own terms and those of its neighbours.
func (l *Lexicon) embedGlosses(ctx context.Context, terms int) error {
	extended := make(sparse.Matrix, l.Len())
	err := parallel.Each(ctx, l.Len(), func() func(int) {
		sum := sparse.NewAccumulator(terms)
		return func(no int) {
			s := &l.synsets[no]
			sum.AddRow(s.terms, 1)
			for _, neighbours := range [...][]int32{l.Parents(int32(no)), s.derived, s.domains, s.classes[1:2]} {
				for _, other := range neighbours[:min(len(neighbours), 3)] {
					sum.AddRow(l.synsets[other].terms, 0.5/float64(min(len(neighbours), 3)))
				}
			}
			extended[no] = unit(sum.Take())
		}
	})
	if err != nil {
		return err
	}
	if l.glossVectors, err = vec.Embed(ctx, extended, terms, glossWidth, glossIterations); err != nil {
		return err
	}
	for no := range l.Len() {
		if vec.Normalize(l.glossVectors.Row(int32(no))); !l.synsets[no].isNoun && !l.synsets[no].isVerb {
			clear(l.glossVectors.Row(int32(no))) // never read, and then packs to nothing
		}
	}
	l.nounRows = make([]int32, len(l.Nouns.Words))
	var mixed []float32
	for noun, senses := range l.Nouns.Senses {
		if l.nounRows[noun] = senses[0].Synset; len(senses) > 1 {
			l.nounRows[noun], mixed = int32(l.Len()+len(mixed)/glossWidth), append(mixed, make([]float32, glossWidth)...)
			for _, s := range senses {
				vec.Add(mixed[len(mixed)-glossWidth:], l.glossVectors.Row(s.Synset), vec.Sqrt(s.Prior))
			}
			vec.Normalize(mixed[len(mixed)-glossWidth:])
		}
	}
	l.glossVectors.Data = slices.Concat(l.glossVectors.Data, mixed)
	round(l.glossVectors.Data)
	return nil
}

func (l *Lexicon) nounGloss(noun int32) []float32 { return l.glossVectors.Row(l.nounRows[noun]) }

// unit gives a row the length 1.
func unit(row sparse.Row) sparse.Row {
	length := vec.Sqrt(overlap(row, row))
	for i := range row {
		row[i].Value /= length
	}
	return row
}

// overlap returns the inner product of two rows.
func overlap(a, b sparse.Row) (sum float32) {
	for len(a) > 0 && len(b) > 0 {
		switch x, y := a[0], b[0]; {
		case x.Index < y.Index:
			a = a[1:]
		case x.Index > y.Index:
			b = b[1:]
		default:
			sum, a, b = sum+x.Value*y.Value, a[1:], b[1:]
		}
	}
	return sum
}
