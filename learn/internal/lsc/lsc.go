// Package lsc clusters verb-noun pairs into latent semantic classes, after
// Rooth et al. (1998) and section 3.1 of Wagner's paper. The model is
//
//	p(v, n) = Σc p(c) p(v|c) p(n|c)    (equation 11)
//
// and EM fits it. An iteration is one pass over the pairs; see trainer for how.
//
// The same counts and seed give the same bits on any number of cores. A
// processor without AVX2 rounds differently, and so gives a slightly different
// model.
package lsc

import (
	"context"
	"fmt"
	"math"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// The paper's settings.
const (
	DefaultClasses    = 35
	DefaultIterations = 400
)

// Limits on a model. MaxParameters bounds classes × (verbs + nouns), so that
// training takes under 2 GB.
const (
	MaxClasses    = 1000
	MaxIterations = 100_000
	MaxParameters = 1 << 26
)

// A Model holds the parameters of equation 11. Most of them are 0: a word is
// left out of a class that has a negligible share of it. So p(v, n) may be 0,
// though not for a pair that the model was trained on.
type Model struct {
	Classes      int
	Prior        []float32 // p(c)
	Verbs, Nouns []float32 // p(v|c) and p(n|c), at word*Classes+c

	// LogLikelihood is Σ count × ln p(v, n) after each iteration. The last is
	// that of this model, from which the negligible parameters are gone.
	LogLikelihood []float64
}

// Verb returns p(v|c) for every class.
func (m *Model) Verb(v int32) []float32 { return m.Verbs[int(v)*m.Classes:][:m.Classes] }

// Noun returns p(n|c) for every class.
func (m *Model) Noun(n int32) []float32 { return m.Nouns[int(n)*m.Classes:][:m.Classes] }

// Joint returns p(v, n).
func (m *Model) Joint(v, n int32) float64 {
	verb, noun := m.Verb(v), m.Noun(n)
	var sum float64
	for c, prior := range m.Prior {
		sum += float64(prior) * float64(verb[c]) * float64(noun[c])
	}
	return sum
}

// Options are the settings of [Train].
type Options struct {
	Classes, Iterations int
	Seed                uint64
	Progress            func(iteration int) // if set, called after each iteration, counting from 1
}

// Check reports settings that are out of range.
func (o Options) Check() error {
	if o.Classes < 1 || o.Classes > MaxClasses {
		return fmt.Errorf("the number of classes must be from 1 to %d, not %d", MaxClasses, o.Classes)
	}
	if o.Iterations < 1 || o.Iterations > MaxIterations {
		return fmt.Errorf("the number of iterations must be from 1 to %d, not %d", MaxIterations, o.Iterations)
	}
	return nil
}

// Train fits a model to counts of the nouns 0 to nouns-1. A word with no count
// has probability 0, and with no counts at all so has every class.
func Train(ctx context.Context, counts sparse.Matrix, nouns int, opt Options) (*Model, error) {
	return train(ctx, counts, nouns, opt, fastest())
}

func train(ctx context.Context, counts sparse.Matrix, nouns int, opt Options, k kernel) (*Model, error) {
	if err := opt.Check(); err != nil {
		return nil, err
	}
	if words := len(counts) + nouns; words > MaxParameters/opt.Classes {
		return nil, fmt.Errorf("%d classes of %d words make more than %d parameters; use fewer classes",
			opt.Classes, words, MaxParameters)
	}
	t, err := newTrainer(counts, nouns, opt, k)
	if err != nil {
		return nil, err
	}
	var history []float64
	for i := range opt.Iterations {
		before, err := t.iterate(ctx)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			history = append(history, before)
		}
		if opt.Progress != nil {
			opt.Progress(i + 1)
		}
	}
	m := t.model(len(counts), nouns)
	last, err := m.logLikelihood(ctx, counts)
	if err != nil {
		return nil, err
	}
	history = append(history, last)
	m.LogLikelihood = history
	return m, nil
}

func (m *Model) logLikelihood(ctx context.Context, counts sparse.Matrix) (float64, error) {
	rows := make([]float64, len(counts))
	err := parallel.For(ctx, len(counts), func(v int) {
		var row float64
		for _, cell := range counts[v] {
			row += float64(cell.Value) * math.Log(m.Joint(int32(v), cell.Index))
		}
		rows[v] = row
	})
	return sum(rows), err
}

func sum[T float32 | float64](values []T) float64 {
	var total float64
	for _, x := range values {
		total += float64(x)
	}
	return total
}
