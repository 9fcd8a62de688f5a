package senses

import (
	"context"
	"errors"
	"slices"

	"rolenet/learn/lsc"
	"rolenet/learn/parallel"
	"rolenet/learn/sparse"
	"rolenet/learn/taxonomy"
)

// A word pair's sense pair is negligible if its count is below classPairCount
// and also below classPairRatio times that of the word pair's likeliest.
const (
	classPairCount = 0.2
	classPairRatio = 0.5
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

	// A verb's cells for each of its senses, in no order and with nouns repeated.
	parts := make([][][]sparse.Cell, len(verbs))
	err = parallel.For(ctx, len(verbs), func(v int) {
		if verbs[v] != nil {
			parts[v] = classSplitRow(model, int32(v), words.Counts[v], verbs[v], nouns)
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
				for _, cell := range cells {
					row.Add(cell.Noun, float64(cell.Count))
				}
			}
			counts[s] = row.Take()
		}
	})
}

// classSplitRow applies equation 10 to a verb's counts, and returns the cells of
// each of its senses.
func classSplitRow(model *lsc.Model, v int32, row sparse.Row, verb *resnikWord, nouns []*resnikWord) [][]sparse.Cell {
	cells := make([][]sparse.Cell, len(verb.synsets))
	var joint []float64
	for _, cell := range row {
		noun := nouns[cell.Noun]
		if noun == nil {
			continue
		}
		n := len(noun.synsets)
		joint = append(joint[:0], make([]float64, len(verb.synsets)*n)...)
		classJoint(joint, model, v, cell.Noun, verb, noun)
		var total, top, kept float64
		for _, p := range joint {
			total += p
			if p > top {
				top = p
			}
		}
		least := min(classPairCount*total/float64(cell.Count), classPairRatio*top)
		for _, p := range joint {
			if p >= least {
				kept += p
			}
		}
		for i, p := range joint {
			if p >= least {
				cells[i/n] = append(cells[i/n], sparse.Cell{Noun: noun.synsets[i%n], Count: float32(float64(cell.Count) * p / kept)})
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
		if p == 0 {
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
