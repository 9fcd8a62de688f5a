package features

import (
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// roleFeatures is the part of a context that tells a noun's role.
type roleFeatures struct {
	verbRow Row       // the features that hold for any noun
	marks   []float32 // scratch, by landmark or lexicographer file
}

// englishPlaces are the slots of the kind Place that the labels tell apart.
var englishPlaces = []string{"obl:in", "obl:at", "obl:on"}

func (x *Context) loadRole() {
	r := &x.verbRow
	r.reset()
	r.set(r.block("kind", Kinds)+int32(x.slot.Kind), 1)
	r.set(r.block("place", len(englishPlaces)+1)+int32(slices.Index(englishPlaces, x.slot.Name)+1), 1)
	r.flag("no glosses", !x.Glossed)
	r.flag("no tags", !x.Tagged)
	r.add("verb's weight", log1p(x.verbWeights[x.verb]))
	r.add("lean", x.lean(x.slot, x.verb))
	var weights, persons, named [Kinds]float32
	for _, s := range x.Slots {
		weights[s.Kind] += ratio(s.verbWeights[x.verb], x.verbWeights[x.verb])
		if person := x.Nouns.Find(wordnet.Person); person >= 0 {
			persons[s.Kind] += ratio(Weight(s.Counts[x.verb].Count(person)), log1p(s.verbWeights[x.verb])+1)
		}
	}
	r.each("verb's slots", weights[:Other])
	r.each("verb's pronouns", persons[:Other])
	var frames [wordnet.FrameKinds + 1]float32
	for _, s := range x.Verbs.Senses[x.verb] {
		for kind := range wordnet.FrameKinds {
			frames[kind] += s.Prior * number(s.frames.Has(1<<kind))
		}
		frames[wordnet.FrameKinds] += s.Prior * number(s.frames.NoObject())
		for _, m := range x.synsets[s.Synset].mentions {
			named[m.kind] += s.Prior
		}
	}
	r.each("frames", frames[:])
	r.each("gloss's slots", named[:Other])
	var files [nounFiles]float32
	for file := range files {
		files[file] = vec.Sqrt(x.classWeights[x.Len()+firstNounFile+file] / (x.slot.verbWeights[x.verb] + 2))
	}
	r.each("nouns' lexfiles", files[:])
	x.addMarks(r, "verb's", x.Verbs.Senses[x.verb])
}

// addMarks adds the chance that a word is in each lexicographer file and under
// each landmark.
func (x *Context) addMarks(r *Row, name string, senses []Sense) {
	files := r.block(name, len(wordnet.Lexfiles)+x.landmarks)
	marks, start := files+int32(len(wordnet.Lexfiles)), len(r.Cells)
	if x.marks == nil {
		x.marks = make([]float32, len(wordnet.Lexfiles)+x.landmarks)
	}
	add := func(feature int32, chance float32) {
		if x.marks[feature-files] == 0 {
			r.set(feature, 1)
		}
		x.marks[feature-files] += chance
	}
	for _, sense := range senses {
		chance := sense.Prior
		if s := &x.synsets[sense.Synset]; chance > leastChance {
			add(files+s.lexfile, chance)
			for _, landmark := range s.landmarks {
				add(marks+landmark, chance)
			}
		}
	}
	for i, c := range r.Cells[start:] {
		r.Cells[start+i].Value, x.marks[c.Index-files] = x.marks[c.Index-files], 0
	}
}

// VerbRole returns the features of a noun's role that hold for any noun.
func (x *Context) VerbRole() sparse.Row { return x.verbRow.Cells }

// NounRole returns the other features of the role of a noun that the verb has
// so many times in the slot. They are valid until the next call to the context.
func (x *Context) NounRole(noun int32, count float32) sparse.Row {
	r := &x.row
	r.reset()
	r.next = x.verbRow.next
	r.add("weight", Weight(count))
	r.add("association", x.slot.Association(x.verb, noun, count))
	weights, associations := x.inKinds(x.verb, noun)
	r.each("weights", weights[:Other])
	r.each("associations", associations[:Other])
	var all float32
	var slots, usage [Kinds]float32
	for _, s := range x.Slots {
		all, slots[s.Kind] = all+number(s.Kind != Other)*s.nounWeights[noun], slots[s.Kind]+s.nounWeights[noun]
		usage[s.Kind] = max(usage[s.Kind], vec.Dot(s.fillers.at(x.verb).usage, x.nounUsage(noun))*saturate(s.verbWeights[x.verb], halfPairs))
	}
	for kind := range slots {
		slots[kind] /= all + 2
	}
	r.add("noun's weight", log1p(all))
	r.add("noun's share of the slot", x.slot.nounWeights[noun]/(all+2))
	r.each("noun's slots", slots[:Other])
	r.each("usage", usage[:Other])
	r.add("gloss", vec.Dot(x.verbGloss, x.nounGloss(noun)))
	r.flag("pronoun", x.Nouns.Words[noun][0] == '<')
	var derived, defined, tagged, name float32
	for _, s := range x.Nouns.Senses[noun] {
		ties := x.ties.get(s.Synset)
		derived, defined = derived+vec.Sqrt(s.Prior)*ties.derived, defined+vec.Sqrt(s.Prior)*ties.defined
		tagged, name = tagged+s.tagged, name+s.Prior*number(s.name)
	}
	r.add("derived", derived)
	r.add("defined by the verb", defined)
	r.add("tags", log1p(tagged))
	r.add("name", name)
	x.addMarks(r, "noun's", x.Nouns.Senses[noun])
	return r.Cells
}
