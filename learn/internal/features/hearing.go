package features

import (
	"slices"

	"rolenet/kb/gloss"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A Hearing gathers all that speaks for the concepts of one verb sense in one
// role. It holds scratch space, so each goroutine needs its own.
type Hearing struct {
	*Evidence
	verb       int32
	kind       Kind
	groups     [groups][]int32
	hypotheses []int32

	total, count, roles float32
	counted             *table[counted]
	tied                *table[tied]
	related             *table[related]
	heard               *table[heard]
	best                heard

	usage, fillerUsage, fillerGloss []float32
	verbRow, row                    Row

	review
}

// groups counts a verb sense's groups of relatives, and last its rivals.
const groups, rivalGroup = relativeGroups + 1, relativeGroups

// counted is what the corpus has at or below a concept.
type counted struct {
	weight, own, child      float32 // in all, at the concept itself, and under its largest child
	sure, verbs, nouns      float32 // the weight, times the chance of both senses, or of one
	roles                   float32 // and of the role
	count, squares, overlap float32
	onCut, aboveCut         float32
}

// tied is what the wordnet says of a concept, and of those below it.
type tied struct {
	by                             [sources]float32
	fillerIn                       [origins]float32
	fillersBelow, othersBelow      float32
	fillerChildren, filler, direct float32
}

// related is what a verb sense's relatives have of a concept.
type related struct {
	share         [groups]float32
	filler, other [groups]float32 // by ties
}

// heard holds the features that are also compared among a verb sense's concepts.
type heard struct{ own, fit, gloss, usage, filler float32 }

// NewHearing returns a hearing that is yet to be given a verb sense.
func (e *Evidence) NewHearing() *Hearing {
	n := e.Len()
	return &Hearing{
		Evidence: e, counted: newTable[counted](n), tied: newTable[tied](n), related: newTable[related](n), heard: newTable[heard](n),
		usage: make([]float32, usageWidth), fillerUsage: make([]float32, usageWidth), fillerGloss: make([]float32, glossWidth),
		review: newReview(n),
	}
}

// Load turns to a verb sense, and returns the concepts that are worth judging.
// They are valid until the next call.
func (h *Hearing) Load(verb int32) []int32 {
	h.verb, h.kind = verb, h.Evidence.kind
	if h.RoleOf(verb) == SubjectPatient {
		h.kind = Subject
	}
	relatives := h.relatives(verb)
	copy(h.groups[:], relatives[:])
	h.groups[rivalGroup] = h.rivals(verb)
	h.loadPairs()
	h.loadTies()
	h.loadRelatives()
	h.loadHypotheses()
	h.loadVerb()
	return h.hypotheses
}

func (h *Hearing) loadPairs() {
	h.counted.reset()
	h.total, h.count, h.roles = 0, 0, 0
	clear(h.usage)
	for _, p := range h.Pairs[h.verb] {
		h.total, h.count, h.roles = h.total+p.Weight, h.count+p.Count, h.roles+p.Weight*max(p.RoleChance, number(h.Role == OtherRole))
		h.counted.at(p.Noun).own += p.Weight
		overlap := vec.Sqrt(p.Weight * h.ownRates[p.Noun])
		for _, concept := range h.Subsumers(p.Noun) {
			c := h.counted.at(concept)
			c.weight, c.count, c.squares, c.overlap = c.weight+p.Weight, c.count+p.Count, c.squares+p.Weight*p.Weight, c.overlap+overlap
			c.sure, c.verbs, c.nouns = c.sure+p.Weight*p.VerbChance*p.NounChance, c.verbs+p.Weight*p.VerbChance, c.nouns+p.Weight*p.NounChance
			c.roles += p.Weight * max(p.RoleChance, number(h.Role == OtherRole))
		}
	}
	for _, p := range h.Pairs[h.verb] {
		if p.Weight > h.total/500 {
			vec.Add(h.usage, h.conceptUsage(p.Noun), p.Weight*p.VerbChance)
		}
	}
	vec.Normalize(h.usage)
	for _, concept := range h.counted.keys {
		for _, parent := range h.Parents(concept) {
			c := h.counted.at(parent)
			c.child = max(c.child, h.counted.get(concept).weight)
		}
	}
	for _, c := range h.topCandidates() {
		h.counted.at(c).onCut = 1
		for _, above := range h.Subsumers(c)[1:] {
			h.counted.at(above).aboveCut++
		}
	}
}

// topCandidates returns the best concepts of the verb sense's tree cut.
func (h *Hearing) topCandidates() []int32 {
	const most = 10
	concepts := make([]int32, min(most, len(h.Candidates[h.verb])))
	for i := range concepts {
		concepts[i] = h.Candidates[h.verb][i].Concept
	}
	return concepts
}

// fills reports whether a tie puts its concept in the role's own slot.
func (h *Hearing) fills(t tie) bool { return h.fillsKind(t, h.kind) }

// direct reports whether a tie is one by which a concept could be in the role, but for its slot.
func direct(t tie) bool { return t.source >= used && t.source <= derived }

func (h *Hearing) loadTies() {
	h.tied.reset()
	clear(h.fillerUsage)
	clear(h.fillerGloss)
	for _, t := range h.ties[h.verb] {
		c := h.tied.at(t.concept)
		c.by[t.source] = max(c.by[t.source], t.strength*number(h.typed()))
		switch {
		case h.fills(t):
			c.filler, c.fillerIn[t.source/Kinds] = max(c.filler, t.strength), max(c.fillerIn[t.source/Kinds], t.strength)
			vec.Add(h.fillerUsage, h.conceptUsage(t.concept), t.strength)
			vec.Add(h.fillerGloss, h.glossVectors.Row(t.concept), t.strength)
			for _, parent := range h.Parents(t.concept) {
				h.tied.at(parent).fillerChildren += t.strength
			}
			for _, above := range h.Subsumers(t.concept)[1:] {
				h.tied.at(above).fillersBelow += t.strength
			}
		case direct(t):
			c.direct = max(c.direct, t.strength)
			for _, above := range h.Subsumers(t.concept)[1:] {
				h.tied.at(above).othersBelow += t.strength
			}
		}
	}
	vec.Normalize(h.fillerUsage)
	vec.Normalize(h.fillerGloss)
}

func (h *Hearing) loadRelatives() {
	h.related.reset()
	for g, group := range h.groups {
		scale := 1 / float32(len(group))
		for _, relative := range group {
			for _, share := range h.shares[relative] {
				h.related.at(share.Index).share[g] += scale * share.Value
			}
			for _, t := range h.ties[relative] {
				if h.fills(t) {
					h.related.at(t.concept).filler[g] += t.strength
				} else if direct(t) {
					h.related.at(t.concept).other[g] += t.strength
				}
			}
		}
	}
}

func (h *Hearing) loadHypotheses() {
	h.heard.reset()
	for _, concept := range h.counted.keys {
		if c := h.counted.get(concept); c.weight >= leastShare*(h.total+8) || c.onCut > 0 || c.own >= leastShare/2*(h.total+40) {
			h.heard.at(concept)
		}
	}
	for _, t := range h.ties[h.verb] {
		h.heard.at(t.concept)
		for _, parent := range h.Parents(t.concept) {
			if h.fills(t) && t.strength > 0.2 {
				h.heard.at(parent)
				for _, above := range h.Parents(parent) {
					h.heard.at(above)
				}
			}
		}
	}
	for _, concept := range h.related.keys {
		r := h.related.get(concept)
		if max(r.share[hypernyms], r.share[troponyms], r.share[linked], 2*r.share[siblings]) >= 0.08 ||
			r.filler[hypernyms]+r.filler[linked]+(r.filler[troponyms]+r.filler[siblings]/2)/2 >= 0.45 || r.other[hypernyms] >= 0.9 {
			h.heard.at(concept)
		}
	}
	if h.person >= 0 && h.Role != OtherRole {
		h.heard.at(h.person)
	}
	h.hypotheses, h.best = append(h.hypotheses[:0], h.heard.keys...), heard{}
	if !h.typed() {
		// Without labels, nothing tells a role that every verb has from one that few have.
		h.hypotheses = slices.DeleteFunc(h.hypotheses, func(concept int32) bool {
			return h.tied.get(concept).filler == 0 && (h.counted.get(concept).weight < 2 || h.association(concept) < 0.5)
		})
	}
	slices.Sort(h.hypotheses)
	for _, concept := range h.hypotheses {
		c, share := h.heard.at(concept), ratio(h.counted.get(concept).weight, h.total)
		*c = heard{
			own: h.counted.get(concept).own, fit: share * h.association(concept),
			gloss:  vec.Dot(h.glossVectors.Row(h.verb), h.glossVectors.Row(concept)),
			usage:  vec.Dot(h.usage, h.conceptUsage(concept)),
			filler: vec.Dot(h.fillerGloss, h.glossVectors.Row(concept)),
		}
		h.best = heard{max(h.best.own, c.own), max(h.best.fit, c.fit), max(h.best.gloss, c.gloss), max(h.best.usage, c.usage), max(h.best.filler, c.filler)}
	}
}

// Share returns the part of the verb sense's evidence that is at or below a
// concept, drawn towards the base rate where evidence is thin.
func (h *Hearing) Share(concept int32) float32 {
	const smoothing = 80
	return (h.counted.get(concept).weight + smoothing*float32(h.baseRates[concept])) / (h.total + smoothing)
}

// association returns the log of equation 1, drawn towards 0 where evidence is thin.
func (h *Hearing) association(concept int32) float32 {
	const smoothing = 0.3
	return vec.Log((h.counted.get(concept).weight + smoothing) / (h.total*float32(h.baseRates[concept]) + smoothing))
}

// A Basis says what speaks for a relation, as a set.
type Basis uint8

// The bases.
const (
	Gloss      Basis = 1 << iota // the verb's has the concept
	Derivation                   // the concept's word is derived from the verb's, or spelled alike
	FarGloss                     // the verb's has something near the concept, or the concept's has the verb
	Relatives                    // the verb's hypernyms, troponyms and the like have it
	Counts                       // the corpus has nouns below it
	Frames                       // it is person, and a frame has "somebody" in its place
)

// Basis returns what speaks for a concept.
func (h *Hearing) Basis(concept int32) (b Basis) {
	const plain = 0.3
	t, r := h.tied.get(concept), h.related.get(concept)
	if max(slices.Max(t.by[:mentionSource(inDerived, 0)]), t.fillerIn[inDefinition], t.fillerIn[inExample]) >= plain {
		b |= Gloss
	}
	if t.by[derived]+t.by[spelled] > 0 {
		b |= Derivation
	}
	if slices.Max(t.by[:used+gloss.Ties])+t.filler+t.fillersBelow+t.by[domain] > 0 {
		b |= FarGloss
	}
	if slices.Max(r.share[:rivalGroup])+slices.Max(r.filler[:rivalGroup])+slices.Max(r.other[:rivalGroup]) > 0 {
		b |= Relatives
	}
	if h.counted.get(concept).weight > 0 {
		b |= Counts
	}
	if person, _ := h.framed(); person && concept == h.person {
		b |= Frames
	}
	return b
}

// VerbFeatures returns the features of a relation that hold for any concept.
func (h *Hearing) VerbFeatures() sparse.Row { return h.verbRow.Cells }
