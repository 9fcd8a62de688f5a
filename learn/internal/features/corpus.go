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
	classWeights             []float32 // of each class and lexicographer file

	fillers lazy[*fillers] // of each verb
}

// fillers sum up a verb's nouns in a slot.
type fillers struct {
	pmi          sparse.Row // where it is positive
	usage, gloss []float32  // their direction
}

// concept is how the words of a noun synset and of its neighbours are used.
type concept struct {
	usage  []float32 // the mean of their vectors
	weight float32   // of how many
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

	nounVectors vec.Matrix // alike for nouns that the same verbs take
	usageRows   []int32    // of each noun in nounVectors; the first row is zero
	nounPairs   []float32

	verbWeights []float32 // in all slots
	weight      float32

	concepts        lazy[concept]
	readings        lazy[[]reading]  // of each ambiguous noun
	nounInformation lazy[sparse.Row] // its ancestors, each by its chance and by what it says
	nounClasses     lazy[sparse.Row] // the chance that a noun is under each of its ancestors and in each lexicographer file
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
	c.derive()
	return c, c.embedNouns(ctx)
}

// derive sets up what follows from the rest, word by word.
func (c *Corpus) derive() {
	c.concepts = newLazy(c.Len(), c.embedConcept)
	c.readings, c.nounClasses = newLazy(len(c.Nouns.Words), c.listReadings), newLazy(len(c.Nouns.Words), c.classifyNoun)
	c.nounInformation = newLazy(len(c.Nouns.Words), c.informative)
	for _, s := range c.Slots {
		c.sumFillers(s)
	}
}

// EmptySlot returns a slot with no counts, which is not among the corpus's. A copy may be given any name.
func (c *Corpus) EmptySlot() *Slot {
	s := c.NewSlot("", Other)
	s.weigh(c.Lexicon)
	c.sumFillers(s)
	return s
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
	s.weight = float32(total)
	s.classWeights = make([]float32, l.Len()+len(wordnet.Lexfiles))
	for noun, w := range s.nounWeights {
		addClasses(s.classWeights, l.Nouns.Senses[noun], w)
	}
}

// Association is pointwise mutual information, drawn towards 0 where a pair is rare.
func (s *Slot) Association(verb, noun int32, count float32) float32 {
	const smoothing = 0.25
	return vec.Log((Weight(count) + smoothing) / (ratio(s.verbWeights[verb]*s.nounWeights[noun], s.weight) + smoothing))
}

// associations returns those of a verb's that are positive.
func (s *Slot) associations(verb int32) sparse.Row {
	positive := make(sparse.Row, 0, len(s.Counts[verb]))
	for _, cell := range s.Counts[verb] {
		if pmi := s.Association(verb, cell.Index, cell.Value); pmi > 0 {
			positive = append(positive, sparse.Cell{Index: cell.Index, Value: pmi})
		}
	}
	return positive
}

const classLevels = len(classSizes) + 1

// classesOf returns a noun synset's classes, and then its lexicographer file, numbered after all synsets.
func (l *Lexicon) classesOf(synset int32) (classes [classLevels]int32) {
	copy(classes[:], l.synsets[synset].classes[:])
	classes[len(classSizes)] = int32(l.Len()) + l.synsets[synset].lexfile
	return classes
}

// addClasses shares a noun's weight among its senses, and adds it to each one's distinct classes.
func addClasses(weights []float32, senses []Sense, weight float32) {
	for i := range senses {
		last, part := int32(-1), weight*senses[i].Prior
		for _, class := range &senses[i].classes {
			if class != last {
				weights[class], last = weights[class]+part, class
			}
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
		rows := make(sparse.Matrix, len(s.Counts))
		if err := vec.EachRow(ctx, len(rows), func(verb int32) { rows[verb] = s.associations(verb) }); err != nil {
			return err
		}
		contexts = append(contexts, slices.DeleteFunc(rows, func(row sparse.Row) bool { return len(row) < 2 })...)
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
	round(c.nounVectors.Data)
	return nil
}

func (c *Corpus) nounUsage(noun int32) []float32 { return c.nounVectors.Row(c.usageRows[noun]) }

// voice is how much a noun's vector counts in that of one of its synsets.
func (c *Corpus) voice(noun int32, prior float32) float32 {
	return prior * saturate(c.nounPairs[noun], halfPairs)
}

func (c *Corpus) conceptUsage(synset int32) []float32 { return c.concepts.at(synset).usage }

func (c *Corpus) embedConcept(own int32) concept {
	v, weight := make([]float32, usageWidth), float32(0)
	for _, group := range [...][]int32{{own}, c.Parents(own), c.Children(own)} {
		scale := 1 / vec.Sqrt(float32(len(group)))
		if len(group) > 0 && group[0] != own {
			scale /= 2
		}
		for _, synset := range group {
			for _, word := range c.synsets[synset].members {
				w := scale * c.voice(word.Index, word.Value)
				vec.Add(v, c.nounUsage(word.Index), w)
				weight += w
			}
		}
	}
	vec.Blend(v, ratio(1, weight), v, 0)
	return concept{v, weight}
}

// leastChance is that of the least likely class that is listed for a noun.
const leastChance = 0.04

func (c *Corpus) classifyNoun(noun int32) sparse.Row {
	classes := make(sparse.Row, 0, 64)
	for _, s := range c.Nouns.Senses[noun] {
		for _, above := range c.Subsumers(s.Synset) {
			classes = append(classes, sparse.Cell{Index: above, Value: s.Prior})
		}
		classes = append(classes, sparse.Cell{Index: int32(c.Len()) + c.synsets[s.Synset].lexfile, Value: s.Prior})
	}
	return slices.Clone(slices.DeleteFunc(sparse.Merge(classes), func(cell sparse.Cell) bool { return cell.Value < leastChance }))
}

func (c *Corpus) sumFillers(s *Slot) {
	none := &fillers{usage: make([]float32, usageWidth), gloss: make([]float32, glossWidth)}
	s.fillers = newLazy(len(s.Counts), func(verb int32) *fillers {
		if len(s.Counts[verb]) == 0 {
			return none
		}
		f := &fillers{s.associations(verb), make([]float32, usageWidth), make([]float32, glossWidth)}
		c.nounVectors.Gather(f.usage, renumbered(f.pmi, c.usageRows))
		c.glossVectors.Gather(f.gloss, renumbered(f.pmi, c.nounRows))
		vec.Normalize(f.usage)
		vec.Normalize(f.gloss)
		return f
	})
}

func renumbered(row sparse.Row, numbers []int32) sparse.Row {
	row = slices.Clone(row)
	for i := range row {
		row[i].Index = numbers[row[i].Index]
	}
	return row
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
