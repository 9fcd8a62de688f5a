package senses

import (
	"context"
	"errors"
	"slices"

	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

// A word pair's sense pair is negligible if its count is below classPairCount,
// below classPairShare of all that its verb sense has, and below classPairRatio
// times that of the word pair's likeliest. A weighted tree cut heeds shares
// more than counts, so a bound on the count alone would starve rare verb senses.
const (
	classPairCount = 0.5
	classPairShare = 1.5e-4
	classPairRatio = 0.99
)

// ByClasses shares each word pair's count among its pairs of senses as section
// 3 of the paper does, given a model of the same words. The result has a row for
// each concept of g. Negligible sense pairs leave their part to the word pair's
// others, so no count is lost, except that of a word with no synsets.
func ByClasses(ctx context.Context, g *taxonomy.Graph, words Words, model *lsc.Model) (sparse.Matrix, error) {
	if len(model.Verbs) != len(words.Verbs)*model.Classes || len(model.Nouns) != len(words.Nouns)*model.Classes {
		return nil, errors.New("the classes were learned from other words")
	}
	verbCounts := make([]float64, len(words.Counts))
	for v, row := range words.Counts {
		verbCounts[v] = row.Sum()
	}
	verbs, err := resnikSenses(ctx, g, words.Verbs, verbCounts, model.Verbs, model.Classes)
	if err != nil {
		return nil, err
	}
	nouns, err := resnikSenses(ctx, g, words.Nouns, words.Counts.Totals(len(words.Nouns)), model.Nouns, model.Classes)
	if err != nil {
		return nil, err
	}

	sizes := make([]float64, g.Len())
	for v, verb := range verbs {
		if verb != nil {
			classAddSizes(sizes, model.Prior, model.Verb(int32(v)), verb, verbCounts[v])
		}
	}

	// A verb's cells for each of its senses, in no order and with nouns repeated.
	parts := make([][][]sparse.Cell, len(verbs))
	err = parallel.For(ctx, len(verbs), func(v int) {
		if verbs[v] != nil {
			parts[v] = classSplitRow(model, int32(v), words.Counts[v], verbs[v], nouns, sizes)
		}
	})
	if err != nil {
		return nil, err
	}
	bySynset := make([][][]sparse.Cell, g.Len())
	for v, senses := range parts {
		for i, cells := range senses {
			s := verbs[v].synsets[i]
			bySynset[s] = append(bySynset[s], cells)
		}
	}
	counts := make(sparse.Matrix, g.Len())
	return counts, parallel.Each(ctx, g.Len(), func() func(int) {
		row := sparse.NewAccumulator(g.Len())
		return func(s int) {
			for _, cells := range bySynset[s] {
				row.AddRow(cells, 1)
			}
			counts[s] = row.Take()
		}
	})
}

// classAddSizes adds to sizes the count that the model expects of each of a verb's senses.
func classAddSizes(sizes []float64, prior, membership []float32, verb *resnikWord, count float64) {
	var total float64
	for c, p := range membership {
		total += float64(prior[c]) * float64(p)
	}
	for c, p := range membership {
		if joint := float64(prior[c]) * float64(p); joint > 0 {
			for i, s := range verb.synsets {
				sizes[s] += count * joint / total * float64(verb.senses[c*len(verb.synsets)+i])
			}
		}
	}
}

// classSplitRow applies equation 10 to a verb's counts, and returns the cells of
// each of its senses.
func classSplitRow(model *lsc.Model, v int32, row sparse.Row, verb *resnikWord, nouns []*resnikWord, sizes []float64) [][]sparse.Cell {
	cells := make([][]sparse.Cell, len(verb.synsets))
	var joint []float64
	for _, cell := range row {
		noun := nouns[cell.Index]
		if noun == nil {
			continue
		}
		n := len(noun.synsets)
		joint = append(joint[:0], make([]float64, len(verb.synsets)*n)...)
		classJoint(joint, model, v, cell.Index, verb, noun)
		var total, top, kept float64
		for _, p := range joint {
			total += p
			if p > top {
				top = p
			}
		}
		for i, s := range verb.synsets {
			least := min(min(classPairCount, classPairShare*sizes[s])*total/float64(cell.Value), classPairRatio*top)
			for j, p := range joint[i*n:][:n] {
				if p < least {
					joint[i*n+j] = 0
				} else {
					kept += p
				}
			}
		}
		for i, p := range joint {
			if p > 0 {
				cells[i/n] = append(cells[i/n], sparse.Cell{Index: noun.synsets[i%n], Value: float32(float64(cell.Value) * p / kept)})
			}
		}
	}
	return cells
}

// classJoint adds equation 15 to joint, which has a row for each of the verb's
// senses. A pair that the model deems impossible gets uniform senses.
func classJoint(joint []float64, model *lsc.Model, v, n int32, verb, noun *resnikWord) {
	rows, columns := len(verb.synsets), len(noun.synsets)
	ofVerb, ofNoun := model.Verb(v), model.Noun(n)
	possible := false
	for c, prior := range model.Prior {
		p := float64(prior) * float64(ofVerb[c]) * float64(ofNoun[c])
		if p <= 0 {
			continue
		}
		possible = true
		nounSenses := noun.senses[c*columns:][:columns]
		for i, verbSense := range verb.senses[c*rows:][:rows] {
			weight, row := p*float64(verbSense), joint[i*columns:][:columns]
			for j, nounSense := range nounSenses {
				row[j] += weight * float64(nounSense)
			}
		}
	}
	if !possible {
		copy(joint, slices.Repeat([]float64{1}, len(joint)))
	}
}
