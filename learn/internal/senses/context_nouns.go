package senses

import (
	"context"
	"math"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// The weights in a noun sense's score, which is the log of its odds.
const (
	nounPriorWeight = 0.55 // of the log of its prior
	thisVerbWeight  = 0.8  // of the log of the verb's affinity for it
	allVerbsWeight  = 0.6  // of the mean of that over the noun's verbs
	nameWeight      = -2.7 // of being a name, which the counts leave out
)

// unlikely is how much less likely than the best a noun sense is when it is dropped.
const unlikely = 0.04

func nounPrior(senses []Sense) []float64 { return prior(senses, 4, 1) }

// nounSenses holds the likely senses of a verb's nouns.
type nounSenses struct {
	start  []int32 // those of the verb's pair i are senses[start[i]:start[i+1]]
	senses []sparse.Cell
}

func (n nounSenses) of(pair int) sparse.Row { return n.senses[n.start[pair]:n.start[pair+1]] }

// add gives the pair that is being listed more probability of a sense.
func (n *nounSenses) add(synset int32, p float64) {
	for i := int(n.start[len(n.start)-1]); i < len(n.senses); i++ {
		if n.senses[i].Index == synset {
			n.senses[i].Value += float32(p)
			return
		}
	}
	n.senses = append(n.senses, sparse.Cell{Index: synset, Value: float32(p)})
}

// standIns returns each synset itself or, if it cannot fill the role, the
// highest concept above it that cannot either.
func (m *contextModel) standIns() []int32 {
	standIns := make([]int32, m.graph.Len())
	for synset := range standIns {
		standIns[synset] = int32(synset)
		for _, concept := range m.graph.Subsumers(int32(synset)) {
			if m.hints.Synsets[synset].Barred && m.hints.Synsets[concept].Barred {
				standIns[synset] = concept
			}
		}
	}
	return standIns
}

// A step is a concept on the way down to a sense of some noun word.
type step struct {
	concept int32
	own     float32 // the word's prior probability of being at or below the concept
	others  float64 // the share of all other words that is
}

// chooseNouns estimates p(noun sense | verb, noun) from the verb's other nouns.
func (m *contextModel) chooseNouns(ctx context.Context) error {
	priors := make([][]float64, len(m.Nouns))
	m.base = make([]float64, m.graph.Len())
	for noun, synsets := range m.Nouns {
		priors[noun] = nounPrior(m.hints.Nouns[noun])
		for i, synset := range synsets {
			for _, concept := range m.graph.Subsumers(synset) {
				m.base[concept] += m.wordBase[noun] * priors[noun][i]
			}
		}
	}
	affinities, err := m.nounAffinities(ctx, priors)
	if err != nil {
		return err
	}

	// A sense that suits the noun's verbs in general is likelier with any one of them.
	bias, weight := make([][]float64, len(priors)), make([]float64, len(priors))
	for noun := range bias {
		bias[noun] = make([]float64, len(priors[noun]))
	}
	for verb, row := range m.Counts {
		rest := affinities[verb]
		for i, cell := range row {
			w := float64(m.damped[verb][i])
			weight[cell.Index] += w
			for k := range bias[cell.Index] {
				bias[cell.Index][k] += w * float64(rest[k])
			}
			rest = rest[len(bias[cell.Index]):]
		}
	}
	for noun := range bias {
		for k, sense := range m.hints.Nouns[noun] {
			bias[noun][k] = allVerbsWeight*bias[noun][k]/(weight[noun]+3) + nounPriorWeight*math.Log(priors[noun][k])
			if sense.Name {
				bias[noun][k] += nameWeight
			}
		}
	}

	standIns := m.standIns()
	m.nouns = make([]nounSenses, len(m.Counts))
	return parallel.For(ctx, len(m.Counts), func(verb int) {
		rest := affinities[verb]
		n := nounSenses{start: make([]int32, 1, len(m.Counts[verb])+1), senses: make([]sparse.Cell, 0, len(rest)*2/3)}
		var p []float64
		for _, cell := range m.Counts[verb] {
			p = p[:0]
			for k, b := range bias[cell.Index] {
				p = append(p, math.Exp(b+thisVerbWeight*float64(rest[k])))
			}
			least := unlikely * slices.Max(normalise(p))
			for k, synset := range m.Nouns[cell.Index] {
				if p[k] >= least {
					n.add(standIns[synset], p[k])
				}
			}
			n.start, rest = append(n.start, int32(len(n.senses))), rest[len(p):]
		}
		m.nouns[verb], affinities[verb] = n, nil
	})
}

// nounAffinities returns, for each sense of each of a verb's nouns, the log of
// how much the verb's other nouns favour that part of the hierarchy.
func (m *contextModel) nounAffinities(ctx context.Context, priors [][]float64) ([][]float32, error) {
	paths := make([][][]step, len(priors))
	err := parallel.Each(ctx, len(priors), func() func(int) {
		own := sparse.NewAccumulator(m.graph.Len())
		return func(noun int) {
			own.Reset()
			for k, synset := range m.Nouns[noun] {
				own.AddAll(m.graph.Subsumers(synset), priors[noun][k])
			}
			for _, synset := range m.Nouns[noun] {
				var path []step
				for _, concept := range slices.Backward(m.graph.Subsumers(synset)) {
					if others := m.base[concept] - own.Sum(concept)*m.wordBase[noun]; others > 1e-12 && len(priors[noun]) > 1 {
						path = append(path, step{concept, float32(own.Sum(concept)), others})
					}
				}
				paths[noun] = append(paths[noun], path)
			}
		}
	})
	if err != nil {
		return nil, err
	}

	affinities := make([][]float32, len(m.Counts))
	return affinities, parallel.Each(ctx, len(m.Counts), func() func(int) {
		under := sparse.NewAccumulator(m.graph.Len())
		return func(verb int) {
			under.Reset()
			size, senses := 0.0, 0
			for i, cell := range m.Counts[verb] {
				w := float64(m.damped[verb][i])
				size, senses = size+w, senses+len(priors[cell.Index])
				for k, synset := range m.Nouns[cell.Index] {
					under.AddAll(m.graph.Subsumers(synset), w*priors[cell.Index][k])
				}
			}
			affinities[verb] = make([]float32, 0, senses)
			for i, cell := range m.Counts[verb] {
				w := float64(m.damped[verb][i])
				for _, path := range paths[cell.Index] {
					a := 1.0
					for _, s := range path {
						a = affinity(max(0, under.Sum(s.concept)-w*float64(s.own)), (size-w)*s.others, a, 3)
					}
					affinities[verb] = append(affinities[verb], float32(math.Log(a)))
				}
			}
		}
	})
}
