package features

import (
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A cue is a term of a feature of a verb sense with a noun. It is its scale,
// times the noun's inner product with whichever of the rest it has.
//
// As every feature is linear in the noun, a sense's weighted cues add up to one
// profile, against which a noun costs little however many features there are.
type cue struct {
	feature      int32
	scale        float32
	usage, gloss []float32
	nouns        sparse.Row
	classes      sparse.Row
}

// verbSenses is the part of a context that ranks a verb's senses.
type verbSenses struct {
	cues    []cue
	cells   sparse.Row // backs the cues' own rows
	related []sparse.Cell
	named   []sparse.Cell

	profileUsage, profileGloss   []float32
	profileNouns, profileClasses []float32
}

func newVerbSenses(c *Corpus) verbSenses {
	return verbSenses{
		profileUsage: make([]float32, usageWidth), profileGloss: make([]float32, glossWidth),
		profileNouns: make([]float32, len(c.Nouns.Words)), profileClasses: make([]float32, c.Len()+len(wordnet.Lexfiles)),
	}
}

// VerbSense returns the features of one of the verb's senses with a noun.
func (x *Context) VerbSense(sense int, noun int32) sparse.Row {
	x.loadCues(sense)
	sums := make([]float32, x.row.next)
	for _, c := range x.cues {
		value := float32(1)
		switch {
		case c.usage != nil:
			value = vec.Dot(c.usage, x.nounUsage(noun))
		case c.gloss != nil:
			value = vec.Dot(c.gloss, x.nounGloss(noun))
		case c.nouns != nil:
			value = c.nouns.Count(noun)
		case c.classes != nil:
			value = overlap(c.classes, x.nounClasses.at(noun))
		}
		sums[c.feature] += c.scale * value
	}
	r := Row{Cells: slices.Clone(x.row.Cells)}
	r.each("", sums)
	return r.Cells
}

// searchCost is how many cells of a row can be added in the time of finding one.
const searchCost = 32

// ScoreVerbSense visits, for each of some distinct nouns, the [Dot] of its [Context.VerbSense] with some weights.
func (x *Context) ScoreVerbSense(sense int, nouns []int32, weights []float32, visit func(i int, score float32)) {
	x.loadCues(sense)
	constant := Dot(x.row.Cells, weights)
	clear(x.profileUsage)
	clear(x.profileGloss)
	for _, noun := range nouns { // what gathers at the other nouns is never read
		x.profileNouns[noun] = 0
	}
	for _, c := range x.cues {
		switch w := c.scale * weights[c.feature]; {
		case c.usage != nil:
			vec.Add(x.profileUsage, c.usage, w)
		case c.gloss != nil:
			vec.Add(x.profileGloss, c.gloss, w)
		case len(c.nouns) > searchCost*len(nouns):
			for _, noun := range nouns {
				x.profileNouns[noun] += w * c.nouns.Count(noun)
			}
		case c.nouns != nil:
			addRow(x.profileNouns, c.nouns, w)
		case c.classes != nil:
			addRow(x.profileClasses, c.classes, w)
		default:
			constant += w
		}
	}
	for i, noun := range nouns {
		visit(i, constant+vec.Dot(x.profileUsage, x.nounUsage(noun))+vec.Dot(x.profileGloss, x.nounGloss(noun))+
			x.profileNouns[noun]+Dot(x.nounClasses.at(noun), x.profileClasses))
	}
	for _, c := range x.cues {
		for _, class := range c.classes {
			x.profileClasses[class.Index] = 0
		}
	}
}

func addRow(sums []float32, row sparse.Row, factor float32) {
	for _, c := range row {
		sums[c.Index] += factor * c.Value
	}
}

// loadCues puts a sense's cues in x.cues, and its features that hold for any noun in x.row.
func (x *Context) loadCues(i int) {
	sense, r := x.Verbs.Senses[x.verb][i], &x.row
	s := &x.synsets[sense.Synset]
	r.reset()
	x.cues, x.cells = x.cues[:0], x.cells[:0]

	r.add("prior", vec.Log(sense.Prior))
	r.add("rank", 1/float32(i+1))
	r.add("log rank", vec.Log(float32(i+1)))
	r.add("tags", log1p(sense.tagged))
	r.add("synset's tags", log1p(s.tagged))
	r.flag("first word", s.members[0].Index == x.verb)
	r.add("words", log1p(float32(len(s.members))))
	r.add("troponyms", log1p(float32(s.descendants)))
	r.add("examples", log1p(float32(s.examples)))
	r.add("derived", log1p(float32(len(s.derived))))
	r.flag("domain", len(s.domains) > 0)
	r.flag("no object", sense.frames.NoObject())
	r.flag("the slot's preposition", sense.frames.Names(x.slot.Name[min(len(x.slot.Name), len("obl:")):]))
	r.set(r.block("lexfile", len(wordnet.Lexfiles))+s.lexfile, 1)
	frames, withPerson, withGroup := r.block("frame", wordnet.FrameKinds), r.block("frame, of a person", wordnet.FrameKinds), r.block("frame, of a group", wordnet.FrameKinds)
	for kind := range int32(wordnet.FrameKinds) {
		if sense.frames.Has(1 << kind) {
			r.set(frames+kind, 1)
			x.cueClass(withPerson+kind, x.person)
			x.cueClass(withGroup+kind, x.group)
		}
	}
	files := r.block("lexfiles", (verbFiles+1)*nounFiles) + int32(nounFiles*max(0, int(s.lexfile)-firstVerbFile+1))
	for file := range int32(nounFiles) {
		x.cueClass(files+file, int32(x.Len())+firstNounFile+file)
	}
	x.cues = append(x.cues, cue{feature: r.block("gloss", 1), scale: 1, gloss: x.glossVectors.Row(sense.Synset)})

	relatives := x.relatives(sense.Synset)
	x.cueVerbs("synonyms", x.wordsOf(sense.Synset))
	for _, group := range relatives {
		x.cueVerbs("relatives", x.wordsOf(group...))
	}
	x.related = x.related[:0]
	for _, verb := range s.genus {
		x.related = append(x.related, sparse.Cell{Index: verb, Value: x.Verbs.Senses[verb][0].Prior})
	}
	x.cueVerbs("genus", x.related)

	inSlot := func(m mention) bool { return m.kind == x.slot.Kind && (m.kind != Other || m.slot == x.slot.Name) }
	x.cueNouns("definition's fillers", x.mentioned(func(m mention) bool { return m.origin == inDefinition && inSlot(m) }, sense.Synset))
	x.cueNouns("examples' fillers", x.mentioned(func(m mention) bool { return m.origin == inExample && inSlot(m) }, sense.Synset))
	x.cueNouns("definition's others", x.mentioned(func(m mention) bool { return m.origin == inDefinition && !inSlot(m) }, sense.Synset))
	x.cueNouns("examples' others", x.mentioned(func(m mention) bool { return m.origin == inExample && !inSlot(m) }, sense.Synset))
	for _, group := range relatives {
		x.cueNouns("relatives' fillers", x.mentioned(inSlot, group...))
	}
	x.cueNouns("derived nouns' glosses", x.mentioned(func(m mention) bool { return m.origin == inDerived }, sense.Synset))
	x.cueNouns("derived nouns", x.wordsOf(slices.Concat(s.derived, s.domains)...))
}

// own returns a row that lasts until the cues are loaded again.
func (x *Context) own(cells ...sparse.Cell) sparse.Row {
	x.cells = append(x.cells, cells...)
	return x.cells[len(x.cells)-len(cells):]
}

func (x *Context) cueClass(feature, class int32) {
	if class >= 0 {
		x.cues = append(x.cues, cue{feature: feature, scale: 1, classes: x.own(sparse.Cell{Index: class, Value: 1})})
	}
}

// wordsOf lists the words of some synsets, each with the prior of that sense.
func (x *Context) wordsOf(synsets ...int32) []sparse.Cell {
	x.related = x.related[:0]
	for _, synset := range synsets {
		x.related = append(x.related, x.synsets[synset].members...)
	}
	return x.related
}

// mentioned lists some of the nouns in some synsets' glosses.
func (x *Context) mentioned(wanted func(mention) bool, synsets ...int32) []sparse.Cell {
	x.named = x.named[:0]
	for _, synset := range synsets {
		for _, m := range x.synsets[synset].mentions {
			if wanted(m) {
				x.named = append(x.named, sparse.Cell{Index: m.noun, Value: 1})
			}
		}
	}
	return x.named
}

// The most verbs and nouns that speak for one group.
const mostVerbs, mostNouns = 6, 16

// cueVerbs compares a noun with what other verbs have in the slot. Each counts
// by how much of it is the related sense, and by how well it is attested.
func (x *Context) cueVerbs(name string, verbs []sparse.Cell) {
	const usage, gloss, pmi, lean, strength, features = 0, 1, 2, 3, 4, 5
	for i, v := range verbs {
		verbs[i].Value *= number(v.Index != x.verb) * saturate(x.verbWeights[v.Index], 4*halfPairs)
	}
	first, best := x.row.block(name, features), sparse.Row(verbs).Top(mostVerbs)
	total := float32(sparse.Row(best).Sum()) + 0.3
	for _, v := range best {
		scale := v.Value / total
		trust := scale * saturate(x.slot.verbWeights[v.Index], halfPairs)
		x.cues = append(x.cues, cue{feature: first + strength, scale: scale}, cue{feature: first + lean, scale: scale * x.lean(x.slot, v.Index)})
		if scale <= 0.02 {
			continue
		}
		if f := x.slot.fillers.at(v.Index); len(f.pmi) > 0 {
			x.cues = append(x.cues, cue{feature: first + pmi, scale: scale, nouns: f.pmi},
				cue{feature: first + usage, scale: trust, usage: f.usage},
				cue{feature: first + gloss, scale: trust, gloss: f.gloss})
		}
	}
}

// cueNouns compares a noun with a set of others.
func (x *Context) cueNouns(name string, nouns []sparse.Cell) {
	const usage, gloss, same, ancestors, size, features = 0, 1, 2, 3, 4, 5
	nouns = nouns[:min(len(nouns), mostNouns)]
	first, total := x.row.block(name, features), vec.Sqrt(float32(sparse.Row(nouns).Sum()))+0.2
	for _, n := range nouns {
		scale := n.Value / total
		x.cues = append(x.cues, cue{feature: first + size, scale: scale},
			cue{feature: first + ancestors, scale: scale, classes: x.nounInformation.at(n.Index)},
			cue{feature: first + same, scale: n.Value, nouns: x.own(sparse.Cell{Index: n.Index, Value: 1})},
			cue{feature: first + usage, scale: scale * saturate(x.nounPairs[n.Index], halfPairs), usage: x.nounUsage(n.Index)},
			cue{feature: first + gloss, scale: scale, gloss: x.nounGloss(n.Index)})
	}
}

func (c *Corpus) informative(noun int32) sparse.Row {
	classes := sparse.Row{}
	for _, class := range c.nounClasses.at(noun) {
		if int(class.Index) < c.Len() {
			classes = append(classes, sparse.Cell{Index: class.Index, Value: class.Value * c.information(class.Index)})
		}
	}
	return classes
}

// information returns what a concept says beyond its parent. Along a path these
// add up to the information content of its lowest concept, scaled to about 1.
func (l *Lexicon) information(concept int32) float32 {
	parents := l.Parents(concept)
	if len(parents) == 0 {
		return 0
	}
	const most = 3 // so that a leaf under a large class is not all that counts
	return min(most, log1p(float32(l.synsets[parents[0]].descendants))-log1p(float32(l.synsets[concept].descendants))) / 8
}
