package restrict

import (
	"context"
	"math"
)

const (
	refinePasses = 6
	stiffness    = 4 // a weight that moves by d costs stiffness*d*d/2 nats
)

// A parameter is one weight of a sense, with how much of it each example gets.
type parameter struct {
	weight   *float64
	start    float64
	sense    int
	examples []int32
	amounts  []float64
}

func (p *parameter) add(example int, amount float64) {
	if amount > epsilon {
		p.examples, p.amounts = append(p.examples, int32(example)), append(p.amounts, amount)
	}
}

// refine moves the weights of a verb's senses so that together they best tell
// the senses apart: it is a logistic regression that is drawn toward the
// weights as they were, solved by a Newton step for one weight at a time. It
// returns what to add to each prior.
func refine(ctx context.Context, s *sample, tests [][]test) (shifts []float64) {
	shifts = make([]float64, len(tests))
	if len(tests) == 1 {
		return shifts
	}
	var parameters []parameter
	odds := make([][]float64, len(tests)) // by sense and example
	totals := make([]float64, len(s.examples))
	for sense := range tests {
		own := parametersOf(s, sense, tests[sense], &shifts[sense])
		parameters = append(parameters, own...)
		odds[sense] = make([]float64, len(s.examples))
		for _, p := range own {
			for n, i := range p.examples {
				odds[sense][i] += p.amounts[n] * p.start
			}
		}
		for i, score := range odds[sense] {
			odds[sense][i] = float64(s.counts[sense]) * math.Exp(min(max(score, -20), 20))
			totals[i] += odds[sense][i]
		}
	}
	for pass := 0; pass < refinePasses && ctx.Err() == nil; pass++ {
		for _, p := range parameters {
			odds := odds[p.sense]
			slope, curvature := stiffness*(p.start-*p.weight), float64(stiffness)
			for n, i := range p.examples {
				x, chance := p.amounts[n], min(odds[i]/totals[i], 1)
				if slope -= x * chance; s.examples[i].sense == p.sense {
					slope += x
				}
				curvature += x * x * chance * (1 - chance)
			}
			step := min(max(slope/curvature, -1), 1)
			*p.weight += step
			whole := math.Exp(step)
			for n, i := range p.examples {
				factor := whole
				if p.amounts[n] != 1 {
					factor = math.Exp(step * p.amounts[n])
				}
				totals[i] += odds[i] * (factor - 1)
				odds[i] *= factor
			}
		}
	}
	return shifts
}

// parametersOf lists a sense's shift, and those of its weights that are in use.
func parametersOf(s *sample, sense int, tests []test, shift *float64) (parameters []parameter) {
	keep := func(p parameter) {
		if p.sense, p.start = sense, *p.weight; p.start != 0 || p.weight == shift {
			parameters = append(parameters, p)
		}
	}
	always := parameter{weight: shift}
	for i := range s.examples {
		always.add(i, 1)
	}
	keep(always)
	for _, t := range tests {
		filled := make([]bool, len(s.examples))
		for _, r := range t.rules {
			fits, other := parameter{weight: &r.weights.Fits}, parameter{weight: &r.weights.Other}
			for i, e := range s.examples {
				if share, ok := r.fit(e.args); ok {
					fits.add(i, share)
					other.add(i, 1-share)
					filled[i] = true
				}
			}
			keep(fits)
			keep(other)
		}
		absent := parameter{weight: &t.rules[0].weights.Absent}
		for i := range filled {
			if !filled[i] {
				absent.add(i, 1)
			}
		}
		keep(absent)
	}
	return parameters
}
