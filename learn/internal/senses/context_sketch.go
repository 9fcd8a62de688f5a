package senses

import (
	"context"
	"math"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// How much a relative's testimony on a verb sense weighs, where a synonym's weighs 1.
const (
	hypernymWeight = 0.5
	troponymWeight = 0.7
	siblingWeight  = 0.4
	linkedWeight   = 0.5

	furtherWeight = 0.3 // multiplies those for a troponym's troponym, and for the words of a gloss
)

// mentionWeights is how much a noun of a gloss weighs.
var mentionWeights = [...]float64{Topic: 1.3, Definition: 0.8, Example: 1, Elsewhere: 0.27}

// profileSize is the number of nouns in a profile.
const profileSize = 60

func verbPrior(senses []Sense) []float64 { return prior(senses, 3, 0.7) }

// A profile is what a verb word typically takes.
type profile struct {
	nouns sparse.Row // the share of its nouns at or below each synset
	trust []float64  // how far it speaks for each of the word's senses
}

// profileVerbs makes the profile of every verb word.
func (m *contextModel) profileVerbs(ctx context.Context) error {
	m.profiles = make([]profile, len(m.Counts))
	return parallel.Each(ctx, len(m.Counts), func() func(int) {
		synsets := sparse.NewAccumulator(m.graph.Len())
		var typical sparse.Row
		return func(verb int) {
			var size float64
			for _, w := range m.damped[verb] {
				size += float64(w)
			}
			typical = typical[:0]
			for pair, cell := range m.Counts[verb] {
				w := float64(m.damped[verb][pair])
				typical = append(typical, sparse.Cell{Index: int32(pair), Value: float32(w * max(0.05, math.Log(w/size/m.wordBase[cell.Index])))})
			}
			top := sparse.Row(typical.Top(profileSize))
			total := top.Sum()
			for _, cell := range top {
				for _, sense := range m.nouns[verb].of(int(cell.Index)) {
					synsets.AddAll(m.graph.Subsumers(sense.Index), float64(sense.Value*cell.Value)/total)
				}
			}

			trust := verbPrior(m.hints.Verbs[verb])
			for i, sense := range m.hints.Verbs[verb] {
				if sense.Takes == 0 {
					trust[i] *= 0.05
				}
			}
			for i, share := range normalise(trust) {
				trust[i] = share * share * size / (share*size + 20)
			}
			m.profiles[verb] = profile{synsets.Take(), trust}
		}
	})
}

// maxSiblings is the size of a family whose members say little of each other.
const maxSiblings = 60

// relatives visits the verb synsets near one, each with the weight of its testimony.
func (m *contextModel) relatives(synset int32, visit func(relative int32, weight float64)) {
	for _, parent := range m.graph.Parents(synset) {
		visit(parent, hypernymWeight)
		if siblings := m.graph.Children(parent); len(siblings) < maxSiblings {
			for _, sibling := range siblings {
				if sibling != synset {
					visit(sibling, siblingWeight/math.Sqrt(float64(len(siblings))))
				}
			}
		}
	}
	children := m.graph.Children(synset)
	w := troponymWeight * math.Pow(float64(len(children)), -0.3)
	for _, child := range children {
		visit(child, w)
		for _, grandchild := range m.graph.Children(child) {
			visit(grandchild, w*furtherWeight)
		}
	}
	for _, linked := range m.hints.Synsets[synset].Linked {
		visit(linked, linkedWeight)
	}
}

// A sketch is what is known of one sense of a verb word, leaving out the
// word's own counts, which are the same for all its senses.
type sketch struct {
	*contextModel
	taken  *sparse.Accumulator // what other words for it and for its relatives take, at or below each synset
	trust  float64             // the sum of that
	named  *sparse.Accumulator // the noun senses that its definition gives for the role
	near   *sparse.Accumulator // the noun senses of its gloss, and their ancestors by nearness
	listed *sparse.Accumulator // the noun words of its gloss
	words  *sparse.Accumulator // the words of its gloss and of its relatives'
	vector []float32           // of the nouns of those glosses
}

func newSketch(m *contextModel) *sketch {
	synsets := func() *sparse.Accumulator { return sparse.NewAccumulator(m.graph.Len()) }
	return &sketch{
		contextModel: m, taken: synsets(), named: synsets(), near: synsets(),
		listed: sparse.NewAccumulator(len(m.Nouns)), words: sparse.NewAccumulator(len(m.hints.Rarity)),
	}
}

func (s *sketch) draw(verb int, synset int32) {
	for _, a := range []*sparse.Accumulator{s.taken, s.named, s.near, s.listed, s.words} {
		a.Reset()
	}
	own, related := make([]float32, len(s.vectors[0])), make([]float32, len(s.vectors[0]))
	s.trust = 0
	s.pool(verb, synset, 1)
	s.words.AddAll(s.hints.Synsets[synset].Gloss, 1)
	for _, m := range s.hints.Synsets[synset].Mentions {
		addScaled(own, s.mention(verb, m), s.vectors[m.Noun])
	}
	s.relatives(synset, func(relative int32, weight float64) {
		s.pool(verb, relative, weight)
		s.words.AddAll(s.hints.Synsets[relative].Gloss, weight*furtherWeight)
		for _, m := range s.hints.Synsets[relative].Mentions {
			if m.Place != Elsewhere {
				addScaled(related, weight*m.weight(), s.vectors[m.Noun])
			}
		}
	})
	s.vector = make([]float32, len(own))
	addScaled(s.vector, ownVectorWeight, shorten(own, 0.5))
	addScaled(s.vector, relatedVectorWeight, shorten(related, 1))
}

// pool adds the profiles of a synset's words, other than verb.
func (s *sketch) pool(verb int, synset int32, weight float64) {
	for _, other := range s.rows[synset] {
		p := &s.profiles[other]
		if w := weight * p.trust[slices.Index(s.Verbs[other], synset)]; int(other) != verb && w > 0.01 {
			s.taken.AddRow(p.nouns, w)
			s.trust += w
		}
	}
}

func (m Mention) weight() float64 {
	w := mentionWeights[m.Place]
	if m.Pronoun {
		w /= 2
	}
	return w
}

// mention adds a noun of the sense's own gloss, and returns its weight.
func (s *sketch) mention(verb int, m Mention) float64 {
	weight := m.weight()
	var senses sparse.Row
	if pair, seen := s.Counts[verb].Find(m.Noun); seen {
		senses = s.nouns[verb].of(pair)
	} else {
		weight /= 2 // the corpus does not confirm it
		for k, p := range nounPrior(s.hints.Nouns[m.Noun]) {
			senses = append(senses, sparse.Cell{Index: s.Nouns[m.Noun][k], Value: float32(p)})
		}
	}
	s.listed.Add(m.Noun, weight-s.listed.Sum(m.Noun))
	likeliest := senses.Top(1)[0].Value
	for _, sense := range senses {
		w := weight * float64(sense.Value/likeliest)
		if m.Place <= Definition {
			s.named.Add(sense.Index, w)
		}
		for _, concept := range s.graph.Subsumers(sense.Index) {
			s.near.Add(concept, w)
			w *= 0.8
		}
	}
	return weight
}
