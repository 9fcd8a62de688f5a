package features

import (
	"encoding/binary"
	"math"

	"rolenet/kb/pack"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/vec"
)

// UnpackedCorpus returns a corpus with some slots, whose parts are yet to be
// read. After that, [Corpus.Start] makes it ready. It serves the models of
// pairs, and not that of relations.
func UnpackedCorpus(slots []*Slot) *Corpus { return &Corpus{Lexicon: &Lexicon{}, Slots: slots} }

// Start ends the unpacking.
func (c *Corpus) Start(g *taxonomy.Graph) {
	c.Graph = g
	c.derive()
}

// Pack codes what was worked out from the wordnet, but for the vectors.
func (l *Lexicon) Pack(c *pack.Coder) {
	l.Nouns.pack(c)
	l.Verbs.pack(c)
	pack.Value(c, &l.Glossed)
	pack.Value(c, &l.Tagged)
	pack.Value(c, &l.landmarks)
	pack.Value(c, &l.labelled)
	pack.Value(c, &l.person)
	pack.Value(c, &l.group)
	pack.Table(c, &l.uses)

	pack.Len(c, &l.synsets)
	pack.Column(c, l.synsets, func(s *synset) *facts { return &s.facts })
	pack.Lists(c, l.synsets, func(s *synset) *[]sparse.Cell { return &s.members })
	for i := range len(new(synset).lists()) {
		pack.Lists(c, l.synsets, func(s *synset) *[]int32 { return s.lists()[i] })
	}
	pack.Nested(c, l.synsets, func(s *synset) *[]mention { return &s.mentions }, func(c *pack.Coder, all *[]mention) {
		pack.Len(c, all)
		pack.Column(c, *all, func(m *mention) *int32 { return &m.noun })
		pack.Column(c, *all, func(m *mention) *Kind { return &m.kind })
		pack.Column(c, *all, func(m *mention) *origin { return &m.origin })
		pack.Strings(c, *all, func(m *mention) *string { return &m.slot })
	})
}

func (s *synset) lists() [5]*[]int32 {
	return [...]*[]int32{&s.landmarks, &s.linked, &s.derived, &s.domains, &s.genus}
}

func (v *Vocabulary) pack(c *pack.Coder) {
	pack.Texts(c, &v.Words)
	pack.Table(c, &v.Senses)
}

// PackGlosses codes the vectors of the glosses.
func (l *Lexicon) PackGlosses(c *pack.Coder) {
	pack.Slice(c, &l.nounRows)
	packVectors(c, &l.glossVectors)
}

// PackUsage codes what was worked out from all slots together.
func (c *Corpus) PackUsage(coder *pack.Coder) {
	packVectors(coder, &c.nounVectors)
	pack.Slice(coder, &c.usageRows)
	pack.Slice(coder, &c.nounPairs)
	pack.Slice(coder, &c.verbWeights)
	pack.Value(coder, &c.weight)
}

// Pack codes the slot's counts and their sums.
func (s *Slot) Pack(c *pack.Coder) {
	pack.Len(c, (*[]sparse.Row)(&s.Counts))
	pack.Nested(c, s.Counts, func(r *sparse.Row) *[]sparse.Cell { return (*[]sparse.Cell)(r) }, packCells)
	pack.Slice(c, &s.verbWeights)
	pack.Slice(c, &s.nounWeights)
	pack.Slice(c, &s.classWeights)
	pack.Value(c, &s.weight)
}

// packCells codes most cells in two or three bytes: a step from the last index,
// and a count that is small and whole.
func packCells(c *pack.Coder, cells *[]sparse.Cell) {
	var strides, small []byte
	var large []float32
	var last int32
	for _, cell := range *cells {
		strides, last = binary.AppendVarint(strides, int64(cell.Index-last)), cell.Index
		if whole := byte(min(cell.Value, math.MaxUint8)); float32(whole) == cell.Value && whole > 0 {
			small = append(small, whole)
		} else {
			small, large = append(small, 0), append(large, cell.Value)
		}
	}
	pack.Slice(c, &strides)
	pack.Slice(c, &small)
	if pack.Slice(c, &large); !c.Reading {
		return
	}
	*cells = make([]sparse.Cell, len(small))
	for i, whole := range small {
		stride, n := binary.Varint(strides)
		strides, last = strides[max(n, 0):], last+int32(stride)
		if (*cells)[i] = (sparse.Cell{Index: last, Value: float32(whole)}); whole == 0 && len(large) > 0 {
			(*cells)[i].Value, large = large[0], large[1:]
		}
	}
}

// steps is how many a unit vector's components have on each side of 0, so that one fits in a byte.
const steps = 127

func round(v []float32) {
	for i, x := range v {
		v[i] = float32(math.RoundToEven(float64(x*steps))) * (1.0 / steps)
	}
}

// packVectors codes unit vectors that have been rounded.
func packVectors(c *pack.Coder, m *vec.Matrix) {
	small := make([]int8, len(m.Data))
	for i, x := range m.Data {
		small[i] = int8(math.RoundToEven(float64(x * steps)))
	}
	pack.Value(c, &m.Width)
	if pack.Slice(c, &small); c.Reading {
		m.Data = make([]float32, len(small))
		for i, x := range small {
			m.Data[i] = float32(x) * (1.0 / steps)
		}
	}
}
