// Package publish chooses a verb sense's few relations from its tree cut.
//
// A concept is worth the share of the verb sense's nouns that it covers, less
// what it would cover by chance. Concepts that do not overlap add up, so the
// recursion that finds a cut also finds the best set. But a list is judged by
// how likely its members are to hold, on average, which does not add up: so the
// recursion runs with several prices on doubt, and the best list is published.
package publish

import (
	"context"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
	"rolenet/learn/taxonomy"
)

// Most is the largest number of relations for a verb sense and role.
const Most = 10

// A Relation is a concept that a verb sense prefers, with all below it.
type Relation struct {
	Concept     int32
	Share       float64    // p(concept | verb sense)
	Association float64    // equation 1
	Confidence  float64    // from 0 to 1
	Support     sparse.Row // the largest counts below the concept
}

// A Name is a noun that a verb's gloss gives for the role.
type Name struct {
	Senses []int32
	Source Source
}

// A Source says how a gloss gives a noun.
type Source uint8

// The sources, the clearest first.
const (
	Topic      Source = iota // the verb is said to be used of it: "(wood)", "of plants"
	Definition               // the definition has it in the role's slot
	Example                  // an example has
)

// A Word is a verb whose senses compete for its nouns.
type Word struct {
	Senses []int32
	Own    []int32 // those of them that have most of their counts from this word
}

// Options are the settings of Choose.
type Options struct {
	Generality    float64           // above 1 for fewer and broader relations
	MinConfidence float64           // of a relation
	BaseRates     []float64         // of each concept
	Fillers       []bool            // the concepts that can fill the role
	Names         [][]Name          // of each verb sense
	Words         []Word            // each verb sense is the Own of one
	Rejected      map[int32][]int32 // concepts, by verb sense
}

// BaseRates returns the share of all counts that is at or below each concept.
func BaseRates(g *taxonomy.Graph, counts sparse.Matrix) []float64 {
	pooled := counts.Pooled(g.Len())
	total := pooled.Sum()
	rates := make([]float64, g.Len())
	for _, cell := range pooled {
		for _, c := range g.Subsumers(cell.Index) {
			rates[c] += float64(cell.Value) / total
		}
	}
	return rates
}

// Choose returns each verb sense's relations, the best first. They are on or
// above its cut, and none subsumes another.
func Choose(ctx context.Context, g *taxonomy.Graph, counts sparse.Matrix, cuts [][]treecut.Candidate, opt Options) ([][]Relation, error) {
	relations := make([][]Relation, len(counts))
	return relations, parallel.Each(ctx, len(opt.Words), func() func(int) {
		c := newChooser(g, opt)
		return func(word int) {
			c.loadWord(counts, opt.Words[word])
			for _, verb := range opt.Words[word].Own {
				if len(cuts[verb]) > 0 {
					c.load(counts[verb], verb, cuts[verb])
					relations[verb] = c.choose()
				}
			}
		}
	})
}
