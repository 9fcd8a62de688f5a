// Package plausible says how plausible a noun is in a verb's slot.
//
// A pair's count is discounted, and what that frees goes to all nouns by their
// frequency and their association with the verb. The association comes from
// two sources that generalise past the pairs seen: latent semantic classes, and
// the concepts that the verb's senses prefer.
package plausible

import (
	"cmp"
	"math"
	"slices"
)

const (
	discount = 0.75 // from each pair's count
	strength = 5    // of the back-off, in occurrences, beyond those discounts
	byClass  = 0.7  // the latent classes' part in an association; the concepts have the rest

	thinRate  = 1e-6 // a noun this rare has too few uses to place it well, so its classes count half
	leastRate = 1e-4 // added to a noun's rate, since a rare word is not for that implausible

	// Probability alone would rank a common noun that fits badly above a rare one
	// that fits well, and would hold it against a common verb that it has many nouns.
	fitWeight     = 0.75
	breadthWeight = 0.25
)

// A Verb is what is known of one slot of a word.
type Verb struct {
	counts          Vector // by noun
	total, reserved float64
	classes         Vector // p(class | verb)
	preference      Preference
}

// NewVerb takes a verb's count of each noun, its weight in each latent class,
// and the blend of its senses' preferences.
func NewVerb(counts, classes Vector, preference Preference) *Verb {
	v := &Verb{counts: counts, total: counts.total() + strength, reserved: strength, preference: preference}
	for _, e := range counts {
		v.reserved += min(float64(e.Weight), discount)
	}
	if total := classes.total(); total > 0 {
		v.classes = classes.addTo(nil, 1/total)
	}
	return v
}

// A Noun is what is known of a word.
type Noun struct {
	Word    int32   // as in a verb's counts
	Classes Vector  // p(noun | class)
	Rate    float64 // p(noun) by those classes
	Guess   float64 // p(noun) by the wordnet alone, for a noun that the classes lack
	Kinds   Vector
}

// Rate returns p(noun), from p(noun | class) and p(class).
func Rate(classes, prior Vector) float64 { return classes.dot(prior) }

// Score returns the score of a noun. If a sense of the verb or of the noun is
// meant, verbSense is that sense's preference, or nounSense its kinds; else they are nil.
func (v *Verb) Score(n Noun, verbSense *Preference, nounSense Vector) float64 {
	conceptFit := v.preference.of(n.Kinds)
	association := conceptFit
	if n.Rate > 0 && v.classes != nil {
		association += byClass * n.Rate / (n.Rate + thinRate) * (v.classes.dot(n.Classes)/n.Rate - conceptFit)
	}
	_, count := v.counts.from(n.Word)
	p := (max(count-discount, 0) + v.reserved*(cmp.Or(n.Rate, n.Guess)+leastRate)*association) / v.total
	score := math.Log(p) + fitWeight*math.Log(association) + breadthWeight*math.Log(v.total)
	if verbSense == nil && nounSense == nil {
		return score
	}
	if nounSense == nil {
		nounSense = n.Kinds
	}
	// The senses' fit, relative to the words', multiplies both p and the association.
	return score + (1+fitWeight)*math.Log(cmp.Or(verbSense, &v.preference).of(nounSense)/conceptFit)
}

// Commonest returns the nouns from which [FoldIn] places a verb.
func Commonest(counts Vector) []Entry {
	const most = 200
	byCount := slices.Clone(counts)
	slices.SortStableFunc(byCount, func(a, b Entry) int { return cmp.Compare(b.Weight, a.Weight) })
	return byCount[:min(most, len(byCount))]
}

// FoldIn returns the weight in each class of a slot on which the classes were
// not trained: that of its nouns.
func FoldIn(counts []Entry, classes map[int32]Vector, prior Vector) Vector {
	var weights []Entry
	for _, noun := range counts {
		rate := Rate(classes[noun.Key], prior)
		for _, c := range classes[noun.Key] {
			if _, p := prior.from(c.Key); rate > 0 {
				weights = append(weights, Entry{c.Key, float32(math.Sqrt(float64(noun.Weight)) * p * float64(c.Weight) / rate)})
			}
		}
	}
	return Sum(weights)
}
