package plausible

import "slices"

// A Concept is one that a verb sense prefers.
type Concept struct {
	Synset             int32
	Association, Share float32 // equation 1, and p(concept | verb sense)
	WordOnly           bool    // it covers nothing below it
	Confidence         float32 // of a relation
}

// A Taste gives the association of a verb with any noun: how many times likelier
// the noun is with that verb than with any. It is linear in a noun's [Kinds], so
// the taste of a word is one vector however many senses it has.
type Taste struct {
	base   float64
	excess Vector // what each concept adds to base
}

// Indifferent is the taste of a verb of which nothing is known.
var Indifferent = Taste{base: 1}

// leastShare is kept for the nouns under none of a verb sense's concepts.
const leastShare = 0.05

// NewTaste gives the nouns under each of some disjoint concepts its association,
// as equation 2 does, and spreads the remaining share over all other nouns.
func NewTaste(concepts []Concept) Taste {
	share, rate := 1.0, 1.0 // of those other nouns, with this verb and with any
	for _, c := range concepts {
		if c.Association > 1 {
			share, rate = share-float64(c.Share), rate-float64(c.Share/c.Association)
		}
	}
	t := Taste{base: min(1, max(share, leastShare)/max(rate, leastShare))}
	for _, c := range concepts {
		if c.Association > 1 {
			t.excess = append(t.excess, Entry{kind(c.Synset, c.WordOnly), c.Association - float32(t.base)})
		}
	}
	t.excess = Sum(t.excess)
	return t
}

// Blend returns the mean of some tastes, by weights that add up to 1.
func Blend(tastes []Taste, weights []float64) Taste {
	if len(tastes) == 1 {
		return tastes[0]
	}
	var blend Taste
	for i, t := range tastes {
		blend.base += weights[i] * t.base
		blend.excess = t.excess.addTo(blend.excess, weights[i])
	}
	blend.excess = Sum(blend.excess)
	return blend
}

func (t Taste) of(kinds Vector) float64 { return t.base + t.excess.dot(kinds) }

func kind(synset int32, itself bool) int32 {
	if itself {
		return 2*synset + 1
	}
	return 2 * synset
}

// Kinds returns the chance that a noun is under each concept, given the chance
// of each of its senses.
func Kinds(senses []int32, weights []float64, parents map[int32][]int32) Vector {
	var kinds []Entry
	for i, sense := range senses {
		start, weight := len(kinds), float32(weights[i])
		kinds = append(kinds, Entry{kind(sense, false), weight})
		for next := start; next < len(kinds); next++ {
			for _, parent := range parents[kinds[next].Key/2] {
				if e := (Entry{kind(parent, false), weight}); !slices.Contains(kinds[start:], e) {
					kinds = append(kinds, e)
				}
			}
		}
		kinds = append(kinds, Entry{kind(sense, true), weight})
	}
	return slices.Clone(Sum(kinds))
}
