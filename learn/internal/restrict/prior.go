package restrict

import (
	"cmp"
	"math"
	"slices"

	"rolenet/kb/wordnet"
)

// usualTrust is how many examples the wordnet's shares are worth, where a
// lexicon states no prior.
const usualTrust = 16

// shares divides a word among its senses.
func (c *Concepts) shares(word string, pos wordnet.POS, synsets []int32) []float64 {
	tagged := make([]int32, len(synsets))
	for i, synset := range synsets {
		tagged[i] = c.lex.Synsets[synset].Sense(word).Tagged
	}
	return wordnet.Prior(pos, tagged)
}

// A verbSense is a sense that a verb may have.
type verbSense struct {
	name   string
	synset int32   // -1 for a user's label
	share  float64 // of the verb's uses, before any example is seen
}

// prior returns the sense's score before any argument is seen, given its
// examples and how many of them the shares are worth.
func (s verbSense) prior(examples int, trust float64) float64 {
	return math.Log(s.share + float64(examples)/trust)
}

// inventory returns the named senses of a verb, and then the wordnet's others.
// Those are left out when all the names are a user's own labels.
func (c *Concepts) inventory(verb string, names []string) []verbSense {
	senses := make([]verbSense, len(names))
	for i, name := range names {
		senses[i] = verbSense{name, -1, 1 / float64(len(names))}
	}
	synsets, open := c.index.Senses(verb, wordnet.Verb), len(names) == 0
	for i, share := range c.shares(verb, wordnet.Verb, synsets) {
		s := verbSense{c.senseName(verb, synsets[i]), synsets[i], share}
		if place := slices.Index(names, s.name); place >= 0 {
			senses[place], open = s, true
		} else {
			senses = append(senses, s)
		}
	}
	if !open {
		return senses[:len(names)]
	}
	for i, s := range senses {
		if s.synset < 0 {
			senses[i].share = 1 / float64(len(senses))
		}
	}
	return senses
}

func (c *Concepts) senseName(verb string, synset int32) string {
	return cmp.Or(c.lex.Synsets[synset].Sense(verb).Key, c.lex.Synsets[synset].ID)
}

// trust returns how many examples the wordnet's shares are worth: the number
// with which each example's sense is best predicted from the others'. It is
// high for general text, and low for a domain with habits of its own.
func trust(samples []*sample) float64 {
	best, bestLikelihood := 0.0, math.Inf(-1)
	for worth := 1.0; worth <= 64; worth *= 2 {
		likelihood := 0.0
		for _, s := range samples {
			for i, count := range s.counts {
				n := float64(count)
				likelihood += n * math.Log((n-1+worth*s.inventory[i].share)/(float64(len(s.examples)-1)+worth))
			}
		}
		if likelihood > bestLikelihood+1e-9 {
			best, bestLikelihood = worth, likelihood
		}
	}
	return best
}
