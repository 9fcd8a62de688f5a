package senses

import (
	"math"
	"slices"

	"rolenet/learn/internal/sparse"
)

// The weights in the score of a verb sense with a noun sense, which is the log
// of their odds. The verb's relatives' affinity for the noun has 1/2.
const (
	verbPriorWeight     = 0.4  // of the log of the verb sense's prior
	noSlotWeight        = -5   // of its frames' lacking the slot
	wrongFrameWeight    = -0.7 // of their wanting somebody for something, or the reverse
	listedWeight        = 1    // of the noun's being in its gloss
	namedWeight         = 1    // of the noun sense's being under one that its definition gives
	nearWeight          = 1.5  // of the information that it shares with a noun of the gloss
	overlapWeight       = 1.5  // of the rare words that the two glosses share
	ownVectorWeight     = 2.5  // of the noun's likeness, by its classes, to the nouns of the gloss
	relatedVectorWeight = 1.5  // and to those of the relatives' glosses
)

// A judge divides the pairs of one verb word after another among its senses.
type judge struct {
	*contextModel
	sketch *sketch
	sum    *sparse.Accumulator

	readings   []reading
	concepts   []concept // the readings' noun senses and all above them, parents first
	place      []int32   // of each synset in concepts, plus 1
	odds       []float32 // of each reading, for one verb sense after another
	having     []having
	lastHaving []int32 // for each gloss word, the place in having of its last entry, plus 1
}

// A having says that a concept's gloss has a word.
type having struct {
	word, concept int32
	previous      int32 // the word's entry before this one, as in lastHaving
}

// A reading is a word pair with one sense of its noun.
type reading struct {
	pair, concept int32
	prior         float32 // p(noun sense | verb, noun)
}

// A concept is a noun synset, and how it fits the verb sense being judged.
type concept struct {
	synset, above int32
	read          bool // some reading has it
	somebody      float32
	base          float64

	affinity, named, near, overlap, odds float64
}

func newJudge(m *contextModel) *judge {
	return &judge{
		contextModel: m, sketch: newSketch(m), sum: sparse.NewAccumulator(m.graph.Len()),
		place: make([]int32, m.graph.Len()), lastHaving: make([]int32, len(m.hints.Rarity)),
	}
}

// divide returns the weights of each of the verb's senses with noun synsets.
func (j *judge) divide(verb int) []sparse.Row {
	weights := j.evidence(verb)
	j.read(verb, weights)
	size := len(j.readings)
	j.odds = slices.Grow(j.odds[:0], size*len(j.Verbs[verb]))
	priors := verbPrior(j.hints.Verbs[verb])
	for sense, p := range priors {
		if priors[sense] = math.Pow(p, verbPriorWeight); j.hints.Verbs[verb][sense].Takes == 0 {
			priors[sense] *= math.Exp(noSlotWeight)
		}
		j.sketch.draw(verb, j.Verbs[verb][sense])
		j.judge(verb, j.hints.Verbs[verb][sense].Takes)
	}
	totals := make([]float64, len(weights))
	for sense, p := range priors {
		for i, r := range j.readings {
			totals[r.pair] += p * float64(j.odds[sense*size+i])
		}
	}

	rows := make([]sparse.Row, len(j.Verbs[verb]))
	for sense := range rows {
		if j.hints.Verbs[verb][sense].Takes != 0 { // what falls to any other is the parser's error
			rows[sense] = j.share(j.Counts[verb], priors[sense], j.odds[sense*size:][:size], weights, totals)
		}
	}
	return rows
}

// share returns one verb sense's part of the weights.
func (j *judge) share(counts sparse.Row, prior float64, odds []float32, weights, totals []float64) sparse.Row {
	for start, end := 0, 0; start < len(odds); start = end {
		pair := j.readings[start].pair
		var own float64
		for ; end < len(odds) && j.readings[end].pair == pair; end++ {
			own += float64(odds[end])
		}
		// A pair that is probably another sense's is less sure evidence than its
		// probability says. One that fits the sketch is surer, most of all if it is rare.
		count := float64(counts[pair].Value)
		sure := (prior*own/totals[pair] + 4) / 5 * (count + 20*min(own, 5)) / (count + 20)
		scale := weights[pair] * sure * prior / totals[pair]
		for i := start; i < end; i++ {
			if weight := scale * float64(odds[i]); weight >= j.negligible {
				j.sum.Add(j.concepts[j.readings[i].concept].synset, weight)
			}
		}
	}
	return j.sum.Take()
}

// read lists the readings of the verb's pairs that have any weight, and their concepts.
func (j *judge) read(verb int, weights []float64) {
	for _, c := range j.concepts {
		j.place[c.synset] = 0
	}
	for _, h := range j.having {
		j.lastHaving[h.word] = 0
	}
	j.readings, j.concepts, j.having = j.readings[:0], j.concepts[:0], j.having[:0]
	for pair, weight := range weights {
		if weight < j.negligible {
			continue
		}
		for _, sense := range j.nouns[verb].of(pair) {
			place := j.list(sense.Index)
			j.readings = append(j.readings, reading{int32(pair), place, sense.Value})
			if j.concepts[place].read {
				continue
			}
			j.concepts[place].read = true
			for _, word := range j.facts[sense.Index].gloss {
				j.having = append(j.having, having{word, place, j.lastHaving[word]})
				j.lastHaving[word] = int32(len(j.having))
			}
		}
	}
}

// list adds a synset to the concepts, after the path to its first parent, and returns its place.
func (j *judge) list(synset int32) int32 {
	if j.place[synset] == 0 {
		f := &j.facts[synset]
		c := concept{synset: synset, above: -1, somebody: f.somebody, base: f.base}
		if f.parent >= 0 {
			c.above = j.list(f.parent)
		}
		j.concepts = append(j.concepts, c)
		j.place[synset] = int32(len(j.concepts))
	}
	return j.place[synset] - 1
}

// judge appends the odds of each reading under the verb sense that has been sketched.
func (j *judge) judge(verb int, takes Takes) {
	s := j.sketch
	for _, word := range s.words.Touched() {
		overlap := min(1, s.words.Sum(word)) * float64(j.hints.Rarity[word])
		for at := j.lastHaving[word]; at > 0; at = j.having[at-1].previous {
			j.concepts[j.having[at-1].concept].overlap += overlap
		}
	}
	for i := range j.concepts {
		c, above := &j.concepts[i], &concept{affinity: 1}
		if c.above >= 0 {
			above = &j.concepts[c.above]
		}
		c.affinity = affinity(s.taken.Sum(c.synset), s.trust*c.base, above.affinity, 0.015)
		c.named, c.near = max(above.named, min(s.named.Sum(c.synset), 1.5)), above.near
		if w := s.near.Sum(c.synset); w > 0 {
			c.near = max(c.near, min(w, 1.5)*-math.Log(c.base)/10)
		}
		if c.read {
			score := namedWeight*c.named + nearWeight*c.near + overlapWeight*min(c.overlap, 2)
			switch takes {
			case Somebody:
				score += wrongFrameWeight * float64(1-c.somebody)
			case Something:
				score += wrongFrameWeight * float64(c.somebody)
			}
			c.odds, c.overlap = math.Sqrt(c.affinity+0.01)*math.Exp(score), 0
		}
	}

	pair, odds := int32(-1), 0.0
	for _, r := range j.readings {
		if r.pair != pair {
			pair = r.pair
			noun := j.Counts[verb][pair].Index
			odds = math.Exp(dot(s.vector, j.vectors[noun]) + listedWeight*s.listed.Sum(noun))
		}
		j.odds = append(j.odds, float32(float64(r.prior)*odds*j.concepts[r.concept].odds))
	}
}
