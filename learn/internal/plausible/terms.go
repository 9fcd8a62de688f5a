package plausible

import (
	_ "embed" // for the weights
	"encoding/json"
	"math"
	"sync"
)

// Terms are the parts of a score. The first is [Verb.Score], which is all that
// the counts of one slot can say. A preposition serves many roles, and a corpus
// seldom says the obvious, so what people find typical takes the others too.
type Terms [4]float64

// NewTerms takes that score, the confidence of the surest relation that covers
// the noun, the pair's count in the slots of all roles, and the noun's rate.
func NewTerms(score, confidence, count, rate float64) Terms {
	return Terms{score, confidence, math.Log1p(count), math.Log1p(rate / leastRate)}
}

//go:embed weights.json
var weightsJSON []byte

// weights has the weight of each term, by role. `make train` fits them to the labelled ratings.
var weights = sync.OnceValue(func() (byRole map[string]Terms) {
	if err := json.Unmarshal(weightsJSON, &byRole); err != nil {
		panic("the built-in weights cannot be read; run `make train`: " + err.Error())
	}
	return byRole
})

// Weights returns those of a role. One with no ratings goes by the first term alone.
func Weights(role string) Terms {
	if w, ok := weights()[role]; ok {
		return w
	}
	return Terms{1}
}

// Sum returns the score.
func (t Terms) Sum(weights Terms) (sum float64) {
	for i, term := range t {
		sum += weights[i] * term
	}
	return sum
}

// Confidence returns the greatest confidence among some concepts, each by how
// likely the noun is to be under it.
func Confidence(concepts []Concept, kinds Vector) (best float64) {
	for _, c := range concepts {
		_, chance := kinds.from(kind(c.Synset, false))
		best = max(best, float64(c.Confidence)*math.Sqrt(chance))
	}
	return best
}

// Count returns the weight of a key.
func (v Vector) Count(key int32) float64 {
	_, weight := v.from(key)
	return weight
}
