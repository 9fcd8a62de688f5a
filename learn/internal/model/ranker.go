package model

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A Ranker is a linear model that chooses among a word's senses, by a softmax
// over their scores. Its weights are the sum of a part for every case and of a
// part for each circumstance that holds, so that a rare one borrows from the rest.
type Ranker struct{ Parts [circumstances][]float32 }

// The circumstances.
const (
	always = iota
	inObject
	inSubject
	inOblique
	noGlosses
	noTags
	circumstances
)

// Circumstances returns the parts of a ranker that apply in a lexicon's slots of one kind.
func Circumstances(l *features.Lexicon, kind features.Kind) []int {
	parts := []int{always, min(inObject+int(kind), inOblique)}
	if !l.Glossed {
		parts = append(parts, noGlosses)
	}
	if !l.Tagged {
		parts = append(parts, noTags)
	}
	return parts
}

// Weights returns the sum of some parts.
func (r *Ranker) Weights(parts []int) []float32 {
	sum := make([]float32, len(r.Parts[always]))
	for _, part := range parts {
		for i, w := range r.Parts[part] {
			sum[i] += w
		}
	}
	return sum
}

// A Choice is a labelled example for a ranker.
type Choice struct {
	Parts   []int
	Options []sparse.Row
	Right   []bool // of each option; any of them will do
	Weight  float32
}

// FitRanker returns the ranker that makes the right options likeliest, less a
// penalty on the squares of its weights.
func FitRanker(choices []Choice, width int, penalty float64) (Ranker, error) {
	const partPenalty = 4 // times that of the part for every case
	penalties := make([]float64, circumstances*width)
	for i := range penalties {
		if penalties[i] = penalty; i >= width {
			penalties[i] *= partPenalty
		}
	}
	var r Ranker
	set := func(x []float32) {
		for part := range r.Parts {
			r.Parts[part] = x[part*width:][:width]
		}
	}
	best, err := minimize(penalties, func(x []float32, gradient []float64) (loss float64) {
		set(x)
		var weights []float32
		sum := make([]float64, width)
		for i, c := range choices {
			if i == 0 || !slices.Equal(c.Parts, choices[i-1].Parts) {
				weights = r.Weights(c.Parts)
			}
			loss += c.descend(weights, sum)
			if i+1 == len(choices) || !slices.Equal(c.Parts, choices[i+1].Parts) {
				for _, part := range c.Parts {
					floats.Add(gradient[part*width:][:width], sum)
				}
				clear(sum)
			}
		}
		return loss
	})
	if err == nil {
		set(best)
	}
	return r, err
}

// descend returns the choice's loss, and adds to its gradient.
func (c Choice) descend(weights []float32, gradient []float64) float64 {
	chances := make([]float32, len(c.Options))
	for i, option := range c.Options {
		chances[i] = features.Dot(option, weights)
	}
	vec.Softmax(chances)
	right := 1e-30
	for i, p := range chances {
		if c.Right[i] {
			right += float64(p)
		}
	}
	for i, option := range c.Options {
		slope := float64(c.Weight * chances[i])
		if c.Right[i] {
			slope -= slope / right
		}
		for _, cell := range option {
			gradient[cell.Index] += slope * float64(cell.Value)
		}
	}
	return -float64(c.Weight) * math.Log(right)
}

// minimize finds the least of a loss plus half of each weight's square times its penalty.
func minimize(penalties []float64, loss func(x []float32, gradient []float64) float64) ([]float32, error) {
	const iterations = 120
	x, gradient := make([]float32, len(penalties)), make([]float64, len(penalties))
	narrow := func(at []float64) {
		for i, w := range at {
			x[i] = float32(w)
		}
	}
	problem := optimize.Problem{
		Func: func(at []float64) float64 {
			narrow(at)
			clear(gradient)
			sum := loss(x, gradient)
			for i, w := range at {
				sum, gradient[i] = sum+penalties[i]*w*w/2, gradient[i]+penalties[i]*w
			}
			return sum
		},
		Grad: func(into, _ []float64) { copy(into, gradient) }, // the method asks for it just after the value
	}
	result, err := optimize.Minimize(problem, make([]float64, len(x)), &optimize.Settings{MajorIterations: iterations}, &optimize.LBFGS{Linesearcher: &optimize.MoreThuente{}})
	if result == nil {
		return nil, err
	}
	narrow(result.X) // a line search fails only where single precision has no more to give
	return x, nil
}
