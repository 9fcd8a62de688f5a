package plausible

import "slices"

// A Concept is one that a verb sense prefers.
type Concept struct {
	Synset             int32
	Association, Share float32 // equation 1, and p(concept | verb sense)
	WordOnly           bool    // it covers nothing below it
	Confidence         float32 // of a relation
}

// A Preference gives the association of a verb with any noun: how many times likelier
// the noun is with that verb than with any. It is linear in a noun's [Kinds], so
// the preference of a word is one vector however many senses it has.
type Preference struct {
	base   float64
	excess Vector // what each concept adds to base
}

// Indifferent is the preference of a verb of which nothing is known.
var Indifferent = Preference{base: 1}

// leastShare is kept for the nouns under none of a verb sense's concepts.
const leastShare = 0.05

// NewPreference gives the nouns under each of some disjoint concepts its association,
// as equation 2 does, and spreads the remaining share over all other nouns.
func NewPreference(concepts []Concept) Preference {
	share, rate := 1.0, 1.0 // of those other nouns, with this verb and with any
	for _, c := range concepts {
		if c.Association > 1 {
			share, rate = share-float64(c.Share), rate-float64(c.Share/c.Association)
		}
	}
	t := Preference{base: min(1, max(share, leastShare)/max(rate, leastShare))}
	for _, c := range concepts {
		if c.Association > 1 {
			t.excess = append(t.excess, Entry{kind(c.Synset, c.WordOnly), c.Association - float32(t.base)})
		}
	}
	t.excess = Sum(t.excess)
	return t
}

// Blend returns the mean of some preferences, by weights that add up to 1.
func Blend(preferences []Preference, weights []float64) Preference {
	if len(preferences) == 1 {
		return preferences[0]
	}
	var blend Preference
	for i, t := range preferences {
		blend.base += weights[i] * t.base
		blend.excess = t.excess.addTo(blend.excess, weights[i])
	}
	blend.excess = Sum(blend.excess)
	return blend
}

func (t Preference) of(kinds Vector) float64 { return t.base + t.excess.dot(kinds) }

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
