package model

import (
	"math"
	"strconv"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/sparse"
)

// An Adaptation fits the model to one reviewer. It has a weight for each of
// [Model.AdaptationNames], and adds the weighted features to the log of the odds
// that a relation is good. The nets stay as they are, as a reviewer's few
// hundred decisions could only spoil them. A nil adaptation changes nothing.
type Adaptation []float32

// AdaptationNames returns a distinct name for each feature of an adaptation:
// those of the second round, and then the role and the nets' own odds.
func (m *Model) AdaptationNames() []string {
	seen := map[string]int{}
	var names []string
	for _, name := range m.Names.Review {
		if seen[name]++; seen[name] > 1 {
			name += " #" + strconv.Itoa(seen[name])
		}
		names = append(names, name)
	}
	for role := range features.Roles {
		names = append(names, "role "+strconv.Itoa(role))
	}
	return append(names, "model's odds")
}

// A Case is a relation as an adaptation sees it.
type Case struct {
	Features sparse.Row
	Odds     float32 // the log of those that the nets give
}

func (m *Model) newCase(role features.Role, shared, own sparse.Row, scores *[features.Grades]float32) Case {
	var others float64
	for _, score := range scores[features.Good+1:] {
		others += math.Exp(float64(score - scores[features.Good]))
	}
	c, last := Case{Odds: -float32(math.Log(others))}, int32(len(m.Names.Review))
	c.Features = append(append(c.Features, shared...), own...)
	c.Features = append(c.Features, sparse.Cell{Index: last + int32(role), Value: 1}, sparse.Cell{Index: last + features.Roles, Value: c.Odds})
	return c
}

func (a Adaptation) shift(c Case) float32 {
	if a == nil {
		return 0
	}
	return features.Dot(c.Features, a)
}

// apply returns the shift for any relation, and not just for one like those
// that were decided. It leaves alone a role that had no decisions, and raises
// only a little what the nets doubt: a reviewer seldom sees such relations.
func (a Adaptation) apply(c Case) float32 {
	const mostForDoubted = 1
	switch role := c.Features[len(c.Features)-2].Index; {
	case a[role] == 0:
		return 0
	case c.Odds < 0:
		return min(a.shift(c), mostForDoubted)
	}
	return a.shift(c)
}

// Chance returns the chance that the reviewer accepts a relation.
func (a Adaptation) Chance(c Case) float64 { return 1 / (1 + math.Exp(-float64(c.Odds+a.shift(c)))) }

// A Decision is a case with a reviewer's verdict.
type Decision struct {
	Case
	Accepted bool
}

// Loss returns the mean of the negative log of the chance of each verdict.
func (a Adaptation) Loss(decisions []Decision) float64 {
	var sum float64
	for _, d := range decisions {
		sum -= math.Log(max(d.likelihood(a), 1e-9))
	}
	return sum / float64(len(decisions))
}

// Agreement returns the share of verdicts that are given a chance of over a half.
func (a Adaptation) Agreement(decisions []Decision) float64 {
	var agreed float64
	for _, d := range decisions {
		if d.likelihood(a) > 0.5 {
			agreed++
		}
	}
	return agreed / float64(len(decisions))
}

func (d Decision) likelihood(a Adaptation) float64 {
	if d.Accepted {
		return a.Chance(d.Case)
	}
	return 1 - a.Chance(d.Case)
}

// Adapt returns the adaptation that makes the decisions likeliest, less a
// penalty on the square of each feature's effect.
func (m *Model) Adapt(decisions []Decision, penalty float64) (Adaptation, error) {
	width := len(m.Names.Review) + features.Roles + 1
	penalties, present := make([]float64, width), make([]float64, width)
	for _, d := range decisions {
		for _, c := range d.Features {
			penalties[c.Index], present[c.Index] = penalties[c.Index]+float64(c.Value*c.Value), present[c.Index]+1
		}
	}
	for i, squares := range penalties {
		penalties[i] = penalty * max(squares/max(present[i], 1), 1)
	}
	return minimize(penalties, func(a []float32, gradient []float64) float64 {
		for _, d := range decisions {
			slope := Adaptation(a).Chance(d.Case)
			if d.Accepted {
				slope--
			}
			for _, c := range d.Features {
				gradient[c.Index] += slope * float64(c.Value)
			}
		}
		return Adaptation(a).Loss(decisions) * float64(len(decisions))
	})
}
