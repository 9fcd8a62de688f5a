package features

import (
	"context"
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A Kind is what a slot has in common with those of other languages.
type Kind uint8

// The kinds of slot.
const (
	Object  Kind = iota
	Subject      // of an active verb
	Means        // English "with"
	Place        // English "in", "at" and "on"
	Other

	// Kinds is the number of the above.
	Kinds = iota
)

const (
	usageWidth      = vec.Block
	usageIterations = 2

	// A verb's vector in a slot, or a noun's, counts half if it rests on this many pairs.
	halfPairs = 8
)

// A Slot holds the counts of one of the verbs' slots.
type Slot struct {
	Name   string
	Kind   Kind
	Counts sparse.Matrix // verb × noun, by their numbers in the lexicon

	// Evidence is measured in weights, which grow slowly with a pair's count, so
	// that many different nouns say more than one set phrase.
	verbWeights, nounWeights []float32
	weight                   float32
	pmi                      sparse.Matrix // where it is positive

	usage, gloss vec.Matrix // the direction of each verb's nouns
	classWeights []float32  // of each class and lexicographer file
}

// NewSlot returns a slot with no counts. Its rows may be given cells in any
// order, and a noun more than once.
func (l *Lexicon) NewSlot(name string, kind Kind) *Slot {
	return &Slot{Name: name, Kind: kind, Counts: make(sparse.Matrix, len(l.Verbs.Words))}
}

// Weight returns what a pair's count is worth as evidence.
func Weight(count float32) float32 { return log1p(count) / 0.6931472 }

// A Corpus is the counts of a lexicon's words. It is safe for concurrent use.
type Corpus struct {
	*Lexicon
	Slots []*Slot

	// Vectors that are alike for nouns that the same verbs take. A concept's is
	// the mean of its own words' and its neighbours', and conceptWeights tells of how many.
	nounVectors, conceptVectors vec.Matrix
	usageRows                   []int32 // of each noun in nounVectors; the first row is zero
	nounPairs, conceptWeights   []float32

	verbWeights []float32 // in all slots
	weight      float32
	readings    [][]reading  // of each ambiguous noun
	nounClasses []sparse.Row // the chance that a noun is under each of its ancestors and in each lexicographer file
}

// NewCorpus digests counts. The slots keep their order, on which results depend.
func NewCorpus(ctx context.Context, l *Lexicon, slots []*Slot) (*Corpus, error) {
	c := &Corpus{Lexicon: l, Slots: slots, verbWeights: make([]float32, len(l.Verbs.Words)), nounPairs: make([]float32, len(l.Nouns.Words))}
	if err := parallel.For(ctx, len(slots), func(i int) { slots[i].weigh(l) }); err != nil {
		return nil, err
	}
	for _, s := range c.known() {
		c.weight += s.weight
		for verb, row := range s.Counts {
			c.verbWeights[verb] += s.verbWeights[verb]
			for _, cell := range row {
				c.nounPairs[cell.Index]++
			}
		}
	}
	for _, step := range []func(context.Context) error{c.embedNouns, c.embedConcepts, c.listReadings, c.classifyNouns, c.embedVerbs} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// known returns the slots of the kinds that the model was trained with. Only
// those speak for others, so that a user's own role changes no other role.
func (c *Corpus) known() []*Slot {
	return slices.DeleteFunc(slices.Clone(c.Slots), func(s *Slot) bool { return s.Kind == Other })
}

func (s *Slot) weigh(l *Lexicon) {
	s.verbWeights, s.nounWeights = make([]float32, len(s.Counts)), make([]float32, len(l.Nouns.Words))
	var total float64
	for verb := range s.Counts {
		s.Counts[verb] = sparse.Merge(s.Counts[verb])
		for _, cell := range s.Counts[verb] {
			w := Weight(cell.Value)
			s.verbWeights[verb], s.nounWeights[cell.Index] = s.verbWeights[verb]+w, s.nounWeights[cell.Index]+w
		}
		total += float64(s.verbWeights[verb])
	}
	s.weight, s.pmi = float32(total), make(sparse.Matrix, len(s.Counts))
	var positive sparse.Row
	for verb, row := range s.Counts {
		positive = positive[:0]
		for _, cell := range row {
			if pmi := s.Association(int32(verb), cell.Index, cell.Value); pmi > 0 {
				positive = append(positive, sparse.Cell{Index: cell.Index, Value: pmi})
			}
		}
		s.pmi[verb] = slices.Clone(positive)
	}
	s.classWeights = make([]float32, l.Len()+len(wordnet.Lexfiles))
	for noun, w := range s.nounWeights {
		for _, sense := range l.Nouns.Senses[noun] {
			l.addClasses(s.classWeights, sense.Synset, w*sense.Prior)
		}
	}
}

// Association is pointwise mutual information, drawn towards 0 where a pair is rare.
func (s *Slot) Association(verb, noun int32, count float32) float32 {
	const smoothing = 0.25
	return vec.Log((Weight(count) + smoothing) / (ratio(s.verbWeights[verb]*s.nounWeights[noun], s.weight) + smoothing))
}

const classLevels = len(classSizes) + 1

// classesOf returns a noun synset's classes, and then its lexicographer file, numbered after all synsets.
func (l *Lexicon) classesOf(synset int32) (classes [classLevels]int32) {
	copy(classes[:], l.synsets[synset].classes[:])
	classes[len(classSizes)] = int32(l.Len()) + l.synsets[synset].lexfile
	return classes
}

// addClasses adds a weight to each of a synset's distinct classes.
func (l *Lexicon) addClasses(weights []float32, synset int32, weight float32) {
	last := int32(-1)
	for _, class := range l.classesOf(synset) {
		if class != last {
			weights[class], last = weights[class]+weight, class
		}
	}
}

func (c *Corpus) embedNouns(ctx context.Context) (err error) {
	var contexts sparse.Matrix
	rows := 1
	c.usageRows = make([]int32, len(c.Nouns.Words))
	for noun, pairs := range c.nounPairs {
		if pairs > 0 {
			c.usageRows[noun], rows = int32(rows), rows+1
		}
	}
	for _, s := range c.known() {
		for _, row := range s.pmi {
			if len(row) > 1 {
				contexts = append(contexts, row)
			}
		}
	}
	byNoun, seen := contexts.Transposed(len(c.Nouns.Words)), make(sparse.Matrix, rows)
	for noun, row := range byNoun {
		// Between the plain and the unit row: common nouns are placed more surely, and must not decide all.
		length := vec.Sqrt(vec.Sqrt(overlap(row, row)))
		for i := range row {
			row[i].Value /= length
		}
		seen[c.usageRows[noun]] = row
	}
	if c.nounVectors, err = vec.Embed(ctx, seen, len(contexts), usageWidth, usageIterations); err != nil {
		return err
	}
	for row := range rows {
		vec.Normalize(c.nounVectors.Row(int32(row)))
	}
	return nil
}

func (c *Corpus) nounUsage(noun int32) []float32 { return c.nounVectors.Row(c.usageRows[noun]) }

// voice is how much a noun's vector counts in that of one of its synsets.
func (c *Corpus) voice(noun int32, prior float32) float32 {
	return prior * saturate(c.nounPairs[noun], halfPairs)
}

func (c *Corpus) embedConcepts(ctx context.Context) error {
	c.conceptVectors, c.conceptWeights = vec.New(c.Len(), usageWidth), make([]float32, c.Len())
	return vec.EachRow(ctx, c.Len(), func(concept int32) {
		if c.synsets[concept].pos != wordnet.Noun {
			return
		}
		v := c.conceptVectors.Row(concept)
		for _, group := range [...][]int32{{concept}, c.Parents(concept), c.Children(concept)} {
			scale := 1 / vec.Sqrt(float32(len(group)))
			if len(group) > 0 && group[0] != concept {
				scale /= 2
			}
			for _, synset := range group {
				for _, word := range c.synsets[synset].members {
					w := scale * c.voice(word.Index, word.Value)
					vec.Add(v, c.nounUsage(word.Index), w)
					c.conceptWeights[concept] += w
				}
			}
		}
		vec.Blend(v, ratio(1, c.conceptWeights[concept]), v, 0)
	})
}

// leastChance is that of the least likely class that is listed for a noun.
const leastChance = 0.04

func (c *Corpus) classifyNouns(ctx context.Context) error {
	c.nounClasses = make([]sparse.Row, len(c.Nouns.Words))
	return parallel.Each(ctx, len(c.nounClasses), func() func(int) {
		sum := sparse.NewAccumulator(c.Len() + len(wordnet.Lexfiles))
		return func(noun int) {
			for _, s := range c.Nouns.Senses[noun] {
				sum.AddAll(c.Subsumers(s.Synset), float64(s.Prior))
				sum.Add(int32(c.Len())+c.synsets[s.Synset].lexfile, float64(s.Prior))
			}
			c.nounClasses[noun] = slices.DeleteFunc(sum.Take(), func(cell sparse.Cell) bool { return cell.Value < leastChance })
		}
	})
}

func (c *Corpus) embedVerbs(ctx context.Context) error {
	for _, s := range c.Slots {
		s.usage, s.gloss = vec.New(len(s.Counts), usageWidth), vec.New(len(s.Counts), glossWidth)
		err := vec.EachRow(ctx, len(s.Counts), func(verb int32) {
			for _, cell := range s.pmi[verb] {
				vec.Add(s.usage.Row(verb), c.nounUsage(cell.Index), cell.Value)
				vec.Add(s.gloss.Row(verb), c.nounGloss(cell.Index), cell.Value)
			}
			vec.Normalize(s.usage.Row(verb))
			vec.Normalize(s.gloss.Row(verb))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// lean returns the log of how much more of a verb's nouns are in a slot than of all verbs'.
func (c *Corpus) lean(s *Slot, verb int32) float32 {
	const smoothing = 3
	return vec.Log((s.verbWeights[verb] + smoothing) / (ratio(c.verbWeights[verb]*s.weight, c.weight) + smoothing))
}

// inKinds returns a pair's weight and its greatest association in the slots of each kind.
func (c *Corpus) inKinds(verb, noun int32) (weights, associations [Kinds]float32) {
	for _, s := range c.Slots {
		if count := s.Counts[verb].Count(noun); count > 0 && s.Kind != Other {
			weights[s.Kind] += Weight(count)
			associations[s.Kind] = max(associations[s.Kind], s.Association(verb, noun, count))
		}
	}
	return weights, associations
}
