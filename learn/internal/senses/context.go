package senses

import (
	"context"
	"math"
	"slices"

	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/taxonomy"
)

// The constants of this model were tuned on half of SyntagNet's verb senses.
const (
	// A sense pair is dropped with less weight than negligible, plus
	// negligibleShare of its verb sense's. That only saves rows, so the first
	// shrinks for a corpus of fewer than manyPairs word pairs.
	negligible      = 0.03
	manyPairs       = 250_000
	negligibleShare = 0.0002

	typeDamping = 0.3 // the power to which counts are raised to compare nouns
)

// A contextModel holds what the steps of ByContext share.
type contextModel struct {
	graph *taxonomy.Graph
	Words
	hints Hints
	rows  [][]int32 // the verb words of each synset

	negligible float64

	damped   [][]float32 // each word pair's count, nearer to that of a type
	wordBase []float64   // each noun word's share of those
	base     []float64   // the share that is at or below each noun synset
	tokens   []float64   // each noun word's share of the plain counts

	facts    []facts      // of each synset
	vectors  [][]float32  // of each noun word
	nouns    []nounSenses // of each verb word
	profiles []profile    // of each verb word
}

// ByContext divides the word pairs among sense pairs, choosing verb and noun
// senses together.
//
// First each noun's senses are weighed by the verb's other nouns. Then each
// sense of the verb is sketched from its gloss and from what its relatives
// take, and a pair of senses is as likely as the noun sense fits that sketch.
// What is divided is not a pair's count but its weight as evidence of what the
// verb typically takes.
//
// The noun senses that cannot fill the role matter only as a total, which is
// put on the highest concept above them that cannot either.
func ByContext(ctx context.Context, g *taxonomy.Graph, words Words, hints Hints, classes *lsc.Model) (sparse.Matrix, error) {
	m := &contextModel{graph: g, Words: words, hints: hints, rows: sparse.Invert(words.Verbs, g.Len())}
	m.negligible = negligible * min(1, float64(words.Counts.Cells())/manyPairs)
	m.damp()
	m.vectors = classVectors(classes, m.wordBase)
	if err := m.chooseNouns(ctx); err != nil {
		return nil, err
	}
	if err := m.profileVerbs(ctx); err != nil {
		return nil, err
	}

	m.gatherFacts()

	parts := make([][]sparse.Row, len(m.Counts)) // of each verb word, by sense
	err := parallel.Each(ctx, len(m.Counts), func() func(int) {
		j := newJudge(m)
		return func(verb int) { parts[verb] = j.divide(verb) }
	})
	if err != nil {
		return nil, err
	}
	pairs := make(sparse.Matrix, m.graph.Len())
	return pairs, parallel.Each(ctx, len(pairs), func() func(int) {
		sum := sparse.NewAccumulator(len(pairs))
		return func(synset int) {
			for _, verb := range m.rows[synset] {
				sum.AddRow(parts[verb][slices.Index(m.Verbs[verb], int32(synset))], 1)
			}
			row := sum.Take()
			least := float32(m.negligible + negligibleShare*row.Sum())
			pairs[synset] = slices.Clone(slices.DeleteFunc(row, func(c sparse.Cell) bool { return c.Value < least }))
		}
	})
}

// facts is what a judge needs of a noun synset, kept together since fetching it
// from memory is most of the work.
type facts struct {
	gloss    []int32
	base     float64
	parent   int32 // the first, or -1
	somebody float32
}

// gatherFacts leaves out the gloss words that no verb has, which can match nothing.
func (m *contextModel) gatherFacts() {
	wanted := make([]bool, len(m.hints.Rarity))
	for synset, rows := range m.rows {
		if len(rows) > 0 {
			want := func(verb int32, _ float64) {
				for _, word := range m.hints.Synsets[verb].Gloss {
					wanted[word] = true
				}
			}
			want(int32(synset), 1)
			m.relatives(int32(synset), want)
		}
	}
	m.facts = make([]facts, m.graph.Len())
	var words []int32
	for synset := range m.facts {
		hints, start := &m.hints.Synsets[synset], len(words)
		for _, word := range hints.Gloss {
			if wanted[word] {
				words = append(words, word)
			}
		}
		m.facts[synset] = facts{gloss: words[start:], base: m.base[synset], parent: -1, somebody: hints.Somebody}
		if parents := m.graph.Parents(int32(synset)); len(parents) > 0 {
			m.facts[synset].parent = parents[0]
		}
	}
}

func (m *contextModel) damp() {
	m.damped, m.wordBase = make([][]float32, len(m.Counts)), make([]float64, len(m.Nouns))
	for verb, row := range m.Counts {
		m.damped[verb] = make([]float32, len(row))
		for i, cell := range row {
			w := float64(cell.Value)
			if w > 1 {
				w = math.Exp(typeDamping * math.Log(w))
			}
			m.damped[verb][i] = float32(w)
			m.wordBase[cell.Index] += w
		}
	}
	normalise(m.wordBase)
	m.tokens = normalise(m.Counts.Totals(len(m.Nouns)))
}

// evidence returns the weight of each of a verb's pairs. It is near the count
// for a pair that is seen often, and more often than by chance. It is less for a
// rare pair, which may be the parser's error, and for one that is as common in a
// rival slot. No one noun outweighs all others, and an idiom has no weight.
func (m *contextModel) evidence(verb int) []float64 {
	row := m.Counts[verb]
	size, weights := row.Sum(), make([]float64, len(row))
	var total float64
	for i, cell := range row {
		if m.hints.Idioms[verb].Count(cell.Index) > 0 {
			continue
		}
		count := float64(cell.Value)
		association := count / (size*m.tokens[cell.Index] + 0.1)
		weights[i] = count * count / (count + 1.5) *
			math.Exp(0.7*math.Log(association/(association+5))) *
			count / (count + float64(m.hints.Rivals[verb].Count(cell.Index)))
		total += weights[i]
	}
	for i, w := range weights {
		if w > 0 {
			weights[i] = w / (1 + 40*w/(total+200))
		}
	}
	return weights
}

// prior returns the probabilities of a word's senses before any context is
// seen: from their tag counts, and pseudo-counts that fall with their order.
func prior(senses []Sense, pseudo, decay float64) []float64 {
	p := make([]float64, len(senses))
	for i, s := range senses {
		p[i] = s.Tagged + pseudo*math.Pow(float64(i+1), -decay)
	}
	return normalise(p)
}

func normalise(p []float64) []float64 {
	var sum float64
	for _, x := range p {
		sum += x
	}
	for i := range p {
		p[i] /= sum
	}
	return p
}

// affinity estimates how much more a concept is observed than expected. With
// less than strength of either, it stays near the affinity of the concept above.
func affinity(observed, expected, above, strength float64) float64 {
	return above * (observed + strength) / (above*expected + strength)
}
