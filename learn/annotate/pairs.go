package annotate

import (
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/restrict"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A pair is what the model makes of a filler in a slot of the verb.
type pair struct {
	restrict.Sign
	synset int32
	sense  string
	chance float32
	roles  model.RoleChances
}

// What an argument counts for in its verb's sense, in running text. The labels
// have neither pronouns nor the other slots.
var slotWeights = [features.Kinds]float64{features.Object: 1, features.Subject: 0.7, features.Means: 0.7, features.Place: 0.7, features.Other: 0.3}

const entityWeight = 0.2

// usualNouns is how many of a verb's commonest nouns tell what is usual in a slot.
const usualNouns = 24

func (w *worker) slot(name string) *features.Slot {
	if i := slices.IndexFunc(w.Corpus.Slots, func(s *features.Slot) bool { return s.Name == name }); i >= 0 {
		return w.Corpus.Slots[i]
	}
	w.other = *w.emptySlot()
	w.other.Name = name
	return &w.other
}

// read asks the model about the fillers of one slot.
func (w *worker) read(verb int32, name string, pairs map[filler]*pair, arguments bool) {
	slot, senses := w.slot(name), len(w.Corpus.Verbs.Senses[verb])
	if senses == 1 && !arguments {
		return
	}
	commonest := slot.Counts[verb].Top(usualNouns)
	nouns := make([]int32, 0, len(pairs)+len(commonest))
	for f := range pairs {
		nouns = append(nouns, f.noun)
	}
	for _, c := range commonest {
		nouns = append(nouns, c.Index)
	}
	slices.Sort(nouns)
	nouns = slices.Compact(nouns)
	w.model.Load(slot, verb)
	all := w.model.VerbSenses(nil, nouns)
	given := func(noun int32) []float32 {
		at, _ := slices.BinarySearch(nouns, noun)
		return all[at*senses:][:senses]
	}
	usual := logs(mean(commonest, given))
	for f, p := range pairs {
		chances, count := slices.Clone(given(f.noun)), slot.Counts[verb].Count(f.noun)
		if arguments || !w.Corpus.Glossed {
			w.nounChances(f, count)
		}
		if !w.Corpus.Glossed {
			w.consult(verb, name, f.noun, chances, w.chances)
		}
		if p.Sign = (restrict.Sign{Given: logs(chances), Usual: usual, Weight: slotWeights[slot.Kind]}); w.isEntity(f) {
			p.Weight *= entityWeight
		}
		if arguments {
			w.readNoun(p, slot, f, count)
		}
	}
}

// mean returns that of some nouns' chances, each weighted by the root of its count, or nil.
func mean(nouns []sparse.Cell, chances func(noun int32) []float32) (sum []float32) {
	var total float32
	for _, c := range nouns {
		total += vec.Sqrt(c.Value)
	}
	for _, c := range nouns {
		own := chances(c.Index)
		sum = append(sum, make([]float32, len(own)-len(sum))...)
		for i, chance := range own {
			sum[i] += chance * vec.Sqrt(c.Value) / total
		}
	}
	return sum
}

func logs(chances []float32) []float32 {
	for i, chance := range chances {
		chances[i] = vec.Log(chance + 1e-9)
	}
	return chances
}

// isEntity reports whether a filler is a pronoun or a tagged name, and so has no word of its own.
func (w *worker) isEntity(f filler) bool { return w.Corpus.Nouns.Words[f.noun][0] == '<' }

// nounChances puts those of a filler's senses in w.chances.
func (w *worker) nounChances(f filler, count float32) {
	w.chances = w.model.AppendNounSenses(w.chances[:0], f.noun, count)
	if i := slices.IndexFunc(w.Corpus.Nouns.Senses[f.noun], func(s features.Sense) bool { return s.Synset == f.given }); i >= 0 {
		clear(w.chances)
		w.chances[i] = 1
	}
}

func (w *worker) readNoun(p *pair, slot *features.Slot, f filler, count float32) {
	p.chance = slices.Max(w.chances)
	p.synset = w.Corpus.Nouns.Senses[f.noun][max(0, slices.Index(w.chances, p.chance))].Synset
	if !w.isEntity(f) {
		p.sense = w.Synsets[p.synset].Sense(w.Corpus.Nouns.Words[f.noun]).Key
	}
	if slot.Kind == features.Other {
		p.roles[features.OtherRole] = 1
	} else {
		w.model.Role(&p.roles, f.noun, count)
	}
}
