// Package sketch makes a word sketch: the collocates of a verb or a noun in each
// slot, ranked by logDice and grouped by sense and concept.
package sketch

import (
	"cmp"
	"slices"

	"rolenet/kb/collocation"
	"rolenet/kb/fault"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Options say what a sketch is to hold.
type Options struct {
	Source string // a corpus, by name or path; "" for all that are in use
	Limit  int    // the most collocates in a slot
}

// A Sketch is what the corpus counts say of a word.
type Sketch struct {
	Word  string
	POS   wordnet.POS
	Slots []Slot // the fullest first
}

// A Slot has a word's best collocates in one slot of the verb.
type Slot struct {
	Name   string
	Count  float64 // of the word in this slot, in all its senses
	Senses []Sense // in order of their best collocates
}

// A Sense has the collocates that go with one sense of the sketched word.
type Sense struct {
	Synset *lookup.Synset // nil for those whose sense the file does not tell
	Groups []Group        // in order of their best collocates
}

// A Group has the collocates under one concept.
type Group struct {
	// Concept is that of the relation which covers the noun. Failing that, in a
	// verb's sketch, it is the nearest that the noun has in common with another. It may be nil.
	Concept    *lookup.Synset
	Collocates []Collocate // the best first
}

// A Collocate is a word that goes with the sketched one.
type Collocate struct {
	collocation.Collocate
	Synset *lookup.Synset // its own sense there, or nil
}

const (
	spare       = 2  // collocates looked at beyond the limit, in case some cannot be shown
	mostDeepens = 16 // times that number, if too many could not
)

// Of sketches a reading from [lookup.Find]. One that names a sense gets only the
// collocates of that sense. Words and concepts that may offend are left out.
func Of(tx *store.Tx, r wordnet.Reading, o Options) (Sketch, error) {
	sketch := Sketch{Word: r.Word, POS: r.POS}
	source, err := o.check(tx)
	if err != nil {
		return sketch, err
	}
	slots, err := collocation.Slots(tx, r.Word, r.POS, source)
	if err != nil {
		return sketch, err
	}
	o.Limit = min(o.Limit, wordnet.MaxSynsets)
	times, enough := 1, o.Limit
	if len(r.Senses) > 1 && r.Given >= 0 {
		if slots, err = keepPartners(tx, r, slots, o.Limit); err != nil {
			return sketch, err
		}
		// Some partners' words go with another sense in their other synsets, and looking deeper finds few more.
		times, enough = 2, (o.Limit+1)/2
	}
	found, short := map[*collocation.Slot][]Sense{}, slices.Clone(slots)
	for ; len(short) > 0 && times <= mostDeepens; times *= 4 {
		depth, tops := times*(o.Limit+spare), map[string][]collocation.Collocate{}
		for _, slot := range short {
			if tops[slot.Name], err = slot.Top(depth); err != nil {
				return sketch, err
			}
		}
		g, err := newGrouper(tx, r, tops)
		if err != nil {
			return sketch, err
		}
		short = slices.DeleteFunc(short, func(slot *collocation.Slot) bool {
			entries := g.entries(slot.Name, tops[slot.Name])
			found[slot] = g.group(entries[:min(len(entries), o.Limit)])
			return len(entries) >= enough || len(tops[slot.Name]) < depth
		})
	}
	for _, slot := range slots {
		if len(found[slot]) > 0 {
			sketch.Slots = append(sketch.Slots, Slot{slot.Name, slot.Count, found[slot]})
		}
	}
	return sketch, nil
}

// Commonest chooses among the readings from [lookup.Find]: of the verb and the noun that
// are spelled like the first, the one that a source has more often, so that water is a
// noun. If it has neither, an inflection will do.
func Commonest(tx *store.Tx, readings []wordnet.Reading, source string) (wordnet.Reading, error) {
	source, err := Options{Source: source, Limit: 1}.check(tx)
	best, most := readings[0], 0.0
	for _, r := range readings {
		if err != nil || most > 0 && r.Word != best.Word {
			continue
		}
		var slots []*collocation.Slot
		slots, err = collocation.Slots(tx, r.Word, r.POS, source)
		count := 0.0
		for _, slot := range slots {
			count += slot.Count
		}
		if count > most {
			best, most = r, count
		}
	}
	return best, err
}

// check returns the name of the source.
func (o Options) check(tx *store.Tx) (string, error) {
	if o.Limit < 1 {
		return "", fault.BadSetting.Errorf("limit is at least 1")
	} else if o.Source != "" {
		corpus, err := tx.Corpus(o.Source)
		return corpus.Source, err
	}
	corpora, err := tx.Corpora()
	if len(corpora) == 0 {
		return "", cmp.Or(err, fault.NoCounts.Errorf("the file has no counts"))
	}
	return "", nil
}

// Senses returns the word's senses that have collocates, in the wordnet's order.
func (s Sketch) Senses() []lookup.Synset {
	var senses []lookup.Synset
	for _, slot := range s.Slots {
		for _, sense := range slot.Senses {
			if sense.Synset != nil && !slices.Contains(lookup.Numbers(senses), sense.Synset.No) {
				senses = append(senses, *sense.Synset)
			}
		}
	}
	slices.SortFunc(senses, func(a, b lookup.Synset) int { return cmp.Compare(a.Sense(s.Word).Number, b.Sense(s.Word).Number) })
	return senses
}

// Best returns the slot's n best collocates, whatever their senses.
func (s Slot) Best(n int) []Collocate {
	var all []Collocate
	for _, sense := range s.Senses {
		for _, group := range sense.Groups {
			all = append(all, group.Collocates...)
		}
	}
	slices.SortStableFunc(all, func(a, b Collocate) int { return cmp.Compare(b.LogDice, a.LogDice) })
	return all[:min(n, len(all))]
}
