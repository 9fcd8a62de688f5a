package restrict

import (
	"math"

	"rolenet/kb/corpus"
)

// Evidence is what the trained model makes of each argument of a use.
type Evidence []Sign

// A Sign has the logs of the chances of the verb's senses, in the wordnet's order.
type Sign struct {
	Given  []float32 // by this argument alone; nil if a word is unknown
	Usual  []float32 // on average over the verb's commonest nouns in the slot; nil if it has none
	Weight float64   // up to 1, for an argument like those that the model was fitted to
}

// The model was fitted to distinct pairs, among which a verb's common sense is
// rarer than in running text. So its own idea of the priors gives way to tag
// counts and examples: it counts half at this many of either. Of what a noun says beyond the
// usual, a part always counts.
const tagWorth, exampleWorth, nounPart = 400, 25, 0.5

// weigh adds the evidence to the standings of the senses that are open to it.
// The arguments are far from independent, so it is their weighted mean that counts.
func (k *Classifier) weigh(v *verbModel, evidence Evidence) {
	k.gains = append(k.gains[:0], make([]float64, len(v.shares))...)
	heard := 0.0
	for _, sign := range evidence {
		for i, given := range sign.Given {
			gain := v.trust * (float64(given) - v.shares[i])
			if sign.Usual != nil {
				gain += nounPart * (1 - v.trust) * float64(given-sign.Usual[i])
			}
			k.gains[i] += sign.Weight * gain
		}
		if sign.Given != nil {
			heard += sign.Weight
		}
	}
	if heard == 0 {
		return
	}
	total := 0.0
	for i, share := range v.shares {
		k.gains[i] /= max(heard, 1)
		total += math.Exp(share + k.gains[i])
	}
	total = math.Log(total)
	for i := range k.gains {
		k.gains[i] -= total
	}
	for i, s := range v.senses {
		if s.place >= 0 {
			k.standings[i].score += k.gains[s.place]
		}
	}
}

// telling returns the argument that speaks most for a sense, and what they all do for it over the likeliest other.
func (k *Classifier) telling(v *verbModel, sense int, use corpus.Use, evidence Evidence) (arg corpus.Arg, gain float64) {
	place, most := v.senses[sense].place, math.Inf(-1)
	if place < 0 || len(v.senses) < 2 {
		return arg, 0
	}
	for i, sign := range evidence {
		if sign.Given != nil {
			if says := sign.Weight * (float64(sign.Given[place]) - v.shares[place]); says > most {
				arg, most = use.Args[i], says
			}
		}
	}
	gain = k.gains[place]
	if rival := v.senses[1-min(sense, 1)].place; rival >= 0 {
		gain -= k.gains[rival]
	}
	return arg, gain
}

// chance returns that of a sense among those that break no more strict restrictions.
func (k *Classifier) chance(sense int) float64 {
	total := 0.0
	for _, s := range k.standings {
		if s.broken <= k.standings[sense].broken {
			total += math.Exp(s.score - k.standings[sense].score)
		}
	}
	return 1 / total
}
