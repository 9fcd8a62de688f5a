package features

import (
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// The grades of a relation.
const (
	Good = iota
	Broad
	Narrow
	Wrong

	// Grades is the number of the above.
	Grades = iota
)

// A Verdict is the chance of each grade for a concept.
type Verdict struct {
	Concept int32
	Chances [Grades]float32
}

// review is the part of a hearing that looks at a first round of verdicts.
type review struct {
	verdicts []Verdict
	passed   *table[passed]

	likelyUsage, likelyGloss   []float32 // the sum of the sense's concepts' vectors, by their chances
	relatedUsage, relatedGloss []float32
	sumOfChances               float32
}

// passed is what the verdicts on a verb sense's relatives say of a concept.
type passed struct {
	mean, best [groups]float32
	below      float32
}

func newReview(concepts int) review {
	return review{
		passed:      newTable[passed](concepts),
		likelyUsage: make([]float32, usageWidth), likelyGloss: make([]float32, glossWidth),
		relatedUsage: make([]float32, usageWidth), relatedGloss: make([]float32, glossWidth),
	}
}

// leastVerdict is the chance of being good below which a verdict says nothing to others.
const leastVerdict = 0.15

// LoadVerdicts adds the first round's verdicts, on all verb senses, to the loaded hearing.
func (h *Hearing) LoadVerdicts(all [][]Verdict) {
	h.passed.reset()
	h.verdicts, h.sumOfChances = all[h.verb], 0
	for _, v := range [...][]float32{h.likelyUsage, h.likelyGloss, h.relatedUsage, h.relatedGloss} {
		clear(v)
	}
	for _, v := range h.verdicts {
		if good := v.Chances[Good]; good >= leastVerdict {
			h.sumOfChances += good
			vec.Add(h.likelyUsage, h.conceptUsage(v.Concept), good*good)
			vec.Add(h.likelyGloss, h.glossVectors.Row(v.Concept), good*good)
		}
	}
	for g, group := range h.groups {
		for _, relative := range group {
			for _, v := range all[relative] {
				if good := v.Chances[Good]; good >= leastVerdict {
					p := h.passed.at(v.Concept)
					p.mean[g], p.best[g] = p.mean[g]+good/float32(len(group)), max(p.best[g], good)
				}
			}
		}
	}
	for _, concept := range h.passed.keys {
		mean := &h.passed.get(concept).mean
		if weight := mean[hypernyms] + mean[troponyms] + mean[siblings] + mean[linked]; weight > 0.02 {
			vec.Add(h.relatedUsage, h.conceptUsage(concept), weight)
			vec.Add(h.relatedGloss, h.glossVectors.Row(concept), weight)
			for _, above := range h.Subsumers(concept)[1:] {
				h.passed.at(above).below += weight
			}
		}
	}
	vec.Normalize(h.relatedUsage)
	vec.Normalize(h.relatedGloss)
}

// ReviewFeatures returns [Hearing.Features] and those of the second round, for
// the concept of one of the verb sense's verdicts. That verdict itself is left
// out: a net that has it beside its grounds learns the first net's errors.
func (h *Hearing) ReviewFeatures(v Verdict) sparse.Row {
	h.Features(v.Concept)
	r, good := &h.row, v.Chances[Good]
	r.add("other verdicts", log1p(max(0, h.sumOfChances-good*number(good >= leastVerdict))))
	var above, tooBroad, below, allBelow, alike float32
	usage, gloss := h.conceptUsage(v.Concept), h.glossVectors.Row(v.Concept)
	for _, other := range h.verdicts {
		switch chance := other.Chances[Good]; {
		case other.Concept == v.Concept || chance < leastVerdict/3:
		case h.Subsumes(other.Concept, v.Concept):
			above, tooBroad = max(above, chance), max(tooBroad, other.Chances[Broad])
		case h.Subsumes(v.Concept, other.Concept):
			below, allBelow = max(below, chance), allBelow+chance
		case h.synsets[other.Concept].classes[1] == h.synsets[v.Concept].classes[1]:
			alike = max(alike, chance)
		}
	}
	r.each("verdicts nearby", []float32{above, tooBroad, below, log1p(allBelow), alike})
	own := good * good * number(good >= leastVerdict)
	r.add("others' usage", likenessWithout(h.likelyUsage, usage, own))
	r.add("others' gloss", likenessWithout(h.likelyGloss, gloss, own))
	r.add("related usage", vec.Dot(h.relatedUsage, usage))
	r.add("related gloss", vec.Dot(h.relatedGloss, gloss))

	p := h.passed.get(v.Concept)
	r.each("relatives' mean verdict", p.mean[:])
	r.each("relatives' best verdict", p.best[:])
	r.add("relatives' verdicts below", log1p(p.below))
	var inherited [groups]float32
	for _, ancestor := range h.Subsumers(v.Concept)[1:] {
		for g, mean := range h.passed.get(ancestor).mean {
			inherited[g] = max(inherited[g], mean)
		}
	}
	r.each("relatives' verdict above", inherited[:])
	h.addWords(v.Concept)
	return r.Cells
}

// likenessWithout compares a vector with a sum of which it is a part, leaving that part out.
func likenessWithout(sum, v []float32, part float32) float32 {
	dot, square := vec.Dot(sum, v), vec.Dot(v, v)
	return (dot - part*square) / (vec.Sqrt(max(0, vec.Dot(sum, sum)-2*part*dot+part*part*square)) + 0.1)
}

// addWords adds what the two synsets' words do in every kind of slot, whatever their senses there.
func (h *Hearing) addWords(concept int32) {
	const most = 3
	var weights, associations, usage [Kinds]float32
	var attested float32
	verbs, nouns := h.Members(h.verb), h.Members(concept)
	for _, verb := range verbs[:min(most, len(verbs))] {
		for _, noun := range nouns[:min(most-1, len(nouns))] {
			w, a := h.inKinds(verb.Index, noun.Index)
			attested += number(w[h.kind] > 0)
			for kind, scale := 0, vec.Sqrt(verb.Value*noun.Value); kind < Kinds; kind++ {
				weights[kind], associations[kind] = max(weights[kind], scale*w[kind]), max(associations[kind], scale*a[kind])
			}
		}
	}
	if len(verbs) > 0 {
		chief := h.chiefWord(h.verb)
		for _, s := range h.Slots {
			usage[s.Kind] = max(usage[s.Kind], saturate(s.verbWeights[chief], halfPairs)*vec.Dot(s.fillers.at(chief).usage, h.conceptUsage(concept)))
		}
	}
	r := &h.row
	r.add("word pairs", log1p(attested))
	r.each("words in the slot", []float32{log1p(weights[h.kind]), associations[h.kind], usage[h.kind]})
	if !h.typed() {
		associations, usage = [Kinds]float32{}, [Kinds]float32{}
	}
	r.each("words' association", associations[:Other])
	r.each("words' usage", usage[:Other])
}
