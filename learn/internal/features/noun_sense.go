package features

import (
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A Context is one slot of one verb, in which it gives the features of nouns.
// It holds scratch space, so each goroutine needs its own.
type Context struct {
	*Corpus
	slot    *Slot
	verb    int32
	fillers *fillers
	row     Row

	pmi          []float32 // of each noun
	classWeights []float32
	verbGloss    []float32 // the mean of the senses' vectors
	ties         *table[nounTies]

	verbSenses
	roleFeatures
}

// nounTies are a noun synset's ties with the verb in the wordnet.
type nounTies struct{ derived, defined float32 }

// NewContext returns a context that is yet to be given a verb.
func (c *Corpus) NewContext() *Context {
	return &Context{
		Corpus: c, pmi: make([]float32, len(c.Nouns.Words)), classWeights: make([]float32, c.Len()+len(wordnet.Lexfiles)),
		verbGloss: make([]float32, glossWidth), ties: newTable[nounTies](c.Len()), verbSenses: newVerbSenses(c),
	}
}

// Load turns the context to a verb's slot.
func (x *Context) Load(slot *Slot, verb int32) {
	x.unload()
	x.slot, x.verb, x.fillers = slot, verb, slot.fillers.at(verb)
	for _, cell := range x.fillers.pmi {
		x.pmi[cell.Index] = cell.Value
	}
	for _, cell := range slot.Counts[verb] {
		addClasses(x.classWeights, x.Nouns.Senses[cell.Index], Weight(cell.Value))
	}
	for _, s := range x.Verbs.Senses[verb] {
		vec.Add(x.verbGloss, x.glossVectors.Row(s.Synset), vec.Sqrt(s.Prior))
		for _, noun := range x.synsets[s.Synset].derived {
			x.ties.at(noun).derived = 1
		}
	}
	vec.Normalize(x.verbGloss)
	for _, u := range x.uses[verb] {
		x.ties.at(u.noun).defined = 1
	}
	x.loadRole()
}

// Slot returns the loaded slot.
func (x *Context) Slot() *Slot { return x.slot }

func (x *Context) unload() {
	if x.slot == nil {
		return
	}
	for _, cell := range x.fillers.pmi {
		x.pmi[cell.Index] = 0
	}
	const few = 200 // nouns, past which it is quicker to clear all
	if row := x.slot.Counts[x.verb]; len(row) > few {
		clear(x.classWeights)
	} else {
		for _, cell := range row {
			for _, s := range x.Nouns.Senses[cell.Index] {
				for _, class := range s.classes {
					x.classWeights[class] = 0
				}
			}
		}
	}
	clear(x.verbGloss)
	x.ties.reset()
}

// A reading is a sense of an ambiguous noun, with all that ranking it needs in one place.
type reading struct {
	classes   [classLevels]int32
	inClass   [classLevels]float32 // the noun's prior of being in each
	own, all  float32              // the noun's voice in the concept's vector, and all voices
	relatives [2][3]sparse.Cell    // the synset's other words, and its hypernyms', by how much of each it is
}

func (c *Corpus) listReadings(noun int32) []reading {
	senses := c.Nouns.Senses[noun]
	readings := make([]reading, len(senses))
	for i, s := range senses {
		readings[i] = reading{classes: s.classes, own: c.voice(noun, s.Prior), all: c.concepts.at(s.Synset).weight}
		for group, synsets := range [...][]int32{{s.Synset}, c.Parents(s.Synset)} {
			var words sparse.Row
			for _, synset := range synsets {
				for _, word := range c.Members(synset) {
					words = append(words, sparse.Cell{Index: word.Index, Value: number(word.Index != noun) * vec.Sqrt(c.voice(word.Index, word.Value))})
				}
			}
			copy(readings[i].relatives[group][:], words.Top(len(readings[i].relatives[group])))
		}
	}
	for i := range readings {
		for j, other := range readings {
			for level, class := range readings[i].classes {
				readings[i].inClass[level] += senses[j].Prior * number(slices.Contains(other.classes[:], class))
			}
		}
	}
	return readings
}

// InContext holds the features of a noun sense that depend on the verb. They are the first ones.
type InContext [classLevels + 7]float32

// NounInContext gives those features for a sense of an ambiguous noun that the
// verb has so many times in the slot.
//
// What the verb's nouns say is taken from the others, or the noun would only
// confirm its own prior.
func (x *Context) NounInContext(f *InContext, noun int32, sense int, count float32) {
	r, synset := &x.readings.at(noun)[sense], x.Nouns.Senses[noun][sense].Synset
	weight, usage := Weight(count), x.fillers.usage
	others := max(0, x.slot.verbWeights[x.verb]-weight)
	trust, part := saturate(others, halfPairs), ratio(others, x.slot.weight)
	for level, class := range r.classes {
		f[level] = vec.Log((max(0, x.classWeights[class]-weight*r.inClass[level]) + 1) / (part*x.slot.classWeights[class] + 1))
	}
	rest := f[classLevels:]
	rest[0] = trust * (r.all*vec.Dot(usage, x.conceptUsage(synset)) - r.own*vec.Dot(usage, x.nounUsage(noun))) / (max(0, r.all-r.own) + 0.1)
	rest[1] = trust * vec.Dot(x.fillers.gloss, x.glossVectors.Row(synset))
	rest[2] = vec.Dot(x.verbGloss, x.glossVectors.Row(synset))
	for group := range r.relatives {
		var sum float32
		for _, word := range &r.relatives[group] {
			sum += x.pmi[word.Index] * word.Value
		}
		rest[3+group] = sum
	}
	ties := x.ties.get(synset)
	rest[5], rest[6] = ties.derived, ties.defined
}

// NounSense returns the features of a sense of an ambiguous noun, given those
// that depend on the verb. They are valid until the next call to the context.
func (x *Context) NounSense(f *InContext, noun int32, i int) sparse.Row {
	sense, reading, r := x.Nouns.Senses[noun][i], &x.readings.at(noun)[i], &x.row
	s := &x.synsets[sense.Synset]
	r.reset()
	r.each("class association", f[:classLevels])
	for i, name := range [...]string{
		"relatives' usage", "nouns' glosses", "verb's gloss", "synonyms' association", "hypernyms' association", "derived", "defined by the verb",
	} {
		r.add(name, f[classLevels+i])
	}
	r.add("prior", vec.Log(sense.Prior))
	r.add("rank", 1/float32(i+1))
	r.add("tags", log1p(sense.tagged))
	r.add("synset's tags", log1p(s.tagged))
	r.flag("name", sense.name)
	r.flag("instance", s.instance)
	r.flag("first word", s.members[0].Index == noun)
	r.add("words", log1p(float32(len(s.members))))
	r.add("descendants", log1p(float32(s.descendants)))
	r.add("examples", log1p(float32(s.examples)))
	r.add("derived verbs", log1p(float32(len(s.derived))))
	r.flag("domain", len(s.domains) > 0)
	r.set(r.block("lexfile", len(wordnet.Lexfiles))+s.lexfile, 1)
	for _, class := range reading.classes {
		r.add("class rate", log1p(1e4*ratio(x.slot.classWeights[class], x.slot.weight)))
	}
	var parent float32
	for _, p := range x.Parents(sense.Synset) {
		parent += x.synsets[p].tagged
	}
	r.add("hypernyms' tags", log1p(parent))
	r.add("depth", float32(x.Depth(sense.Synset))/8)
	r.add("linear prior", sense.Prior)
	r.flag("first sense", i == 0)
	r.flag("untagged", sense.tagged == 0)
	r.flag("leaf", s.descendants == 0)
	r.add("lexfile's prior", reading.inClass[classLevels-1])
	if itself := r.block("synset", x.labelled); s.labelled > 0 {
		r.set(itself+s.labelled-1, 1.5) // more than 1, as few labels must outweigh the penalty
	}
	others := max(0, reading.all-reading.own)
	r.add("relatives' likeness", (reading.all*vec.Dot(x.nounUsage(noun), x.conceptUsage(sense.Synset))-reading.own)/(others+0.1))
	r.add("relatives", saturate(others, 0.1))
	r.add("gloss's likeness", vec.Dot(x.nounGloss(noun), x.glossVectors.Row(sense.Synset)))
	return r.Cells
}
