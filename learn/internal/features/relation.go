package features

import (
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

func (h *Hearing) loadVerb() {
	r, s := &h.verbRow, &h.synsets[h.verb]
	r.reset()
	r.flag("no glosses", !h.Glossed)
	r.flag("no tags", !h.Tagged)
	r.add("total", log1p(h.total))
	r.flag("silent", h.total == 0)
	r.add("count", log1p(h.count))
	r.add("mean role's chance", ratio(h.roles, h.total))
	r.add("verb's tags", log1p(s.tagged))
	r.add("verb's words", log1p(float32(len(s.members))))
	r.add("verb's depth", log1p(float32(h.Depth(h.verb))))
	r.add("verb's descendants", log1p(float32(s.descendants)))
	r.add("verb's examples", log1p(float32(s.examples)))
	r.add("rivals", log1p(float32(len(h.groups[rivalGroup]))))
	r.flag("verb's domain", len(s.domains) > 0)
	var prior, lean, all float32
	for _, word := range s.members {
		prior, all = max(prior, word.Value), all+word.Value*h.verbWeights[word.Index]
		for _, slot := range h.Slots {
			lean += number(slot.Kind == h.kind) * word.Value * slot.verbWeights[word.Index]
		}
	}
	r.add("verb's prior", prior)
	r.add("verb's weight", log1p(all))
	r.add("verb's lean", min(1, lean/(all+2)))
	r.add("verb's role", number(h.typed())*h.total/(lean+1))
	var fillers [origins]float32
	for _, t := range h.ties[h.verb] {
		if h.fills(t) {
			fillers[t.source/Kinds] = saturate(fillers[t.source/Kinds]+t.strength, 0.5)
		}
	}
	r.each("fillers", fillers[:])
	r.add("best own", h.best.own/(h.total+1))
	r.add("best fit", h.best.fit)
	r.add("best gloss", h.best.gloss)
	var persons [2]float32
	for i, concept := range [...]int32{h.person, h.group} {
		if concept >= 0 {
			persons[i] = h.counted.get(concept).weight / (h.total + 1)
		}
	}
	r.each("persons", persons[:])
	frames := r.block("frame", wordnet.FrameKinds)
	for kind := range int32(wordnet.FrameKinds) {
		r.set(frames+kind, number(s.frames.Has(1<<kind)))
	}
	h.addMarks(r, "verb's", h.verb)
}

// typed reports whether features may say what kind of verb and concept are
// heard. What kinds suit a role that has no labels is for its user to say.
func (h *Hearing) typed() bool { return h.Role != OtherRole }

func (h *Hearing) addMarks(r *Row, name string, synset int32) {
	files := r.block(name, len(wordnet.Lexfiles)+h.landmarks)
	if !h.typed() {
		return
	}
	r.set(files+h.synsets[synset].lexfile, 1)
	for _, landmark := range h.synsets[synset].landmarks {
		r.set(files+int32(len(wordnet.Lexfiles))+landmark, 1)
	}
}

// Features returns the other features of a relation with one of the hypotheses.
// They are valid until the next call to the hearing.
func (h *Hearing) Features(concept int32) sparse.Row {
	h.row.reset()
	h.row.next = h.verbRow.next
	h.addConcept(concept)
	h.addCounts(concept)
	h.addTies(concept)
	return h.row.Cells
}

// A portrait has what a concept's features say whatever the verb, in one place.
type portrait struct {
	rate, plainRate, ownRate, ownPart, depth, descendants, children, tags, derived, prior, pairs float32

	somebody bool
	files    [nounFiles]float32 // what else its words can mean: the glass that is drunk is a measure
}

func (e *Evidence) portray(concept int32) *portrait {
	s, rate := &e.synsets[concept], float32(e.baseRates[concept])
	p := &portrait{
		rate: log1p(rate * 1e5), plainRate: vec.Sqrt(rate), ownRate: log1p(e.ownRates[concept] * 1e5), ownPart: ratio(e.ownRates[concept], rate),
		depth: log1p(float32(e.Depth(concept))), descendants: log1p(float32(s.descendants)), children: log1p(float32(len(e.Children(concept)))),
		tags: log1p(s.tagged), derived: log1p(float32(len(s.derived))), somebody: e.IsPerson(concept),
	}
	for _, word := range s.members {
		p.prior, p.pairs = max(p.prior, word.Value), p.pairs+word.Value*e.nounPairs[word.Index]
	}
	if p.pairs = log1p(p.pairs); len(s.members) > 0 && e.Role != OtherRole {
		for _, other := range e.Nouns.Senses[s.members[0].Index] {
			if file := e.synsets[other.Synset].lexfile; file != s.lexfile && file > 0 {
				p.files[file-firstNounFile] = max(p.files[file-firstNounFile], vec.Sqrt(other.Prior))
			}
		}
	}
	return p
}

func (h *Hearing) addConcept(concept int32) {
	r, s, p := &h.row, &h.synsets[concept], h.portraits.at(concept)
	r.add("base rate", p.rate)
	r.add("plain base rate", p.plainRate)
	r.add("own rate", p.ownRate)
	r.add("own part of the rate", p.ownPart)
	r.add("depth", p.depth)
	r.add("descendants", p.descendants)
	r.add("children", p.children)
	r.add("tags", p.tags)
	r.flag("name", s.name)
	r.flag("instance", s.instance)
	r.flag("domain", len(s.domains) > 0)
	r.flag("same domain", slices.ContainsFunc(s.domains, func(d int32) bool { return slices.Contains(h.synsets[h.verb].domains, d) }))
	r.add("derived verbs", p.derived)
	r.add("prior", p.prior)
	r.add("words' pairs", p.pairs)
	r.flag("person", concept == h.person && h.typed())
	person, thing := h.framed()
	r.flag("a person, as in a frame", p.somebody && person)
	r.flag("a thing, as in a frame", !p.somebody && thing)
	r.flag("person, as in all frames", concept == h.person && person && !thing)
	h.addMarks(r, "concept's", concept)
	r.each("other senses", p.files[:])
	if marks := r.block("concept", h.landmarks); s.landmark && h.typed() {
		r.set(marks+s.landmarks[0], 1)
	}
}

// framed reports what the verb sense's frames have in the role's place.
func (h *Hearing) framed() (person, thing bool) {
	frames := h.synsets[h.verb].frames
	if h.kind == Object {
		return h.typed() && frames.Has(wordnet.PersonObject), h.typed() && frames.Has(wordnet.ThingObject)
	}
	return h.typed() && frames.Has(wordnet.PersonSubject), h.typed() && frames.Has(wordnet.ThingSubject)
}

func (h *Hearing) addCounts(concept int32) {
	r, c, heard := &h.row, h.counted.get(concept), h.heard.get(concept)
	share := c.weight / (h.total + 1)
	r.add("weight", log1p(c.weight))
	r.add("share", vec.Sqrt(share))
	r.add("log share", log1p(100*share))
	r.add("association", h.association(concept))
	r.add("fit", heard.fit)
	r.add("fit, of the best", ratio(max(0, heard.fit), h.best.fit))
	r.add("own", log1p(c.own))
	r.add("own share", log1p(100*c.own/(h.total+1)))
	r.add("own, of the concept", ratio(c.own, c.weight))
	r.add("own, of the best", vec.Sqrt(ratio(c.own, h.best.own)))
	r.add("own association", vec.Log((c.own+0.1)/(h.total*h.ownRates[concept]+0.1)))
	r.add("sure", log1p(c.sure))
	r.add("verb's chance", ratio(c.verbs, c.weight))
	r.add("noun's chance", ratio(c.nouns, c.weight))
	r.add("role's chance", ratio(c.roles, c.weight))
	r.add("role's doubt", ratio(c.weight-c.roles, c.weight+0.2))
	r.add("occurrences", log1p(c.count))
	r.add("distinct", log1p(ratio(c.weight*c.weight, c.squares)))
	r.add("largest child", ratio(c.child, c.weight))
	r.add("evenness", ratio(c.overlap, vec.Sqrt(c.weight*float32(h.baseRates[concept]))))
	r.add("on the cut", c.onCut)
	r.add("above the cut", log1p(c.aboveCut))
	var parent, association, own float32
	for _, p := range h.Parents(concept) {
		if above := h.counted.get(p); above.weight > parent {
			parent, association, own = above.weight, h.association(p), above.own
		}
	}
	r.add("of the parent", ratio(c.weight, parent))
	r.add("parent's association", association)
	r.add("parent's own", log1p(100*own/(h.total+1)))
	r.add("usage", heard.usage)
	r.add("usage, of the best", ratio(heard.usage, h.best.usage+0.05))
}

func (h *Hearing) addTies(concept int32) {
	r, t, related, heard := &h.row, h.tied.get(concept), h.related.get(concept), h.heard.get(concept)
	r.each("tie", t.by[:])
	r.each("filler", t.fillerIn[:])
	r.add("fillers below", log1p(t.fillersBelow))
	r.add("fillers just below", log1p(t.fillerChildren))
	r.add("others below", log1p(t.othersBelow))
	var filler, other float32
	for _, above := range h.Subsumers(concept)[1:] {
		filler, other = max(filler, h.tied.get(above).filler), max(other, h.tied.get(above).direct)
	}
	r.add("filler above", filler)
	r.add("other above", other)
	r.add("gloss", heard.gloss)
	r.add("gloss, of the best", ratio(max(0, heard.gloss), h.best.gloss+0.05))
	r.add("shared terms", log1p(overlap(h.synsets[h.verb].terms, h.synsets[concept].terms)/40))
	r.add("fillers' gloss", heard.filler)
	r.add("fillers' usage", vec.Dot(h.fillerUsage, h.conceptUsage(concept)))
	var shares, associations, fillers, others [groups]float32
	for g, share := range related.share {
		if share > 0 {
			shares[g], associations[g] = vec.Sqrt(share), log1p(share/(float32(h.baseRates[concept])+1e-3))
		}
		fillers[g], others[g] = log1p(related.filler[g]), log1p(related.other[g])
	}
	r.each("relatives' share", shares[:])
	r.each("relatives' association", associations[:])
	r.each("relatives' filler", fillers[:])
	r.each("relatives' tie", others[:])
}
