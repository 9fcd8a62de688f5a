// Package restrict learns selectional restrictions from sense-labelled uses of
// verbs, and chooses a verb's sense by them. It follows Taylor, Carlson,
// Poisson, Fontaine and Cooper, "Searching Semantic Resources for Complex
// Selectional Restrictions to Support Verb Sense Disambiguation"; equations and
// figures are that paper's. docs/restrictions.md has the choices that it leaves
// open.
//
// Both learners return the entries of a lexicon, and a [Classifier] knows
// nothing of the examples but those entries.
package restrict

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/learn/internal/parallel"
)

// A Method is a way to learn restrictions.
type Method string

// The methods.
const (
	Compact Method = "compact"
	Meteor  Method = "meteor"
)

// required is the share of a sense's examples that must fill a slot for its
// quantifier to be C+ (section III.B).
const required = 0.74

// Limits on uses, far above those of real text.
const (
	MaxArguments = 1000 // of one use
	MaxSlots     = 2000 // among the examples of one verb
)

// An argument is a slot with its filler interpreted.
type argument struct {
	slot   string
	filler *filler
}

type example struct {
	id    string
	sense int // among its verb's
	args  []argument
}

// A sample is the examples of one verb.
type sample struct {
	verb      string
	senses    []string             // in order of name
	counts    []int                // of each sense's examples
	inventory []verbSense          // those senses, and then the others
	examples  []example            // in order of sense
	filling   map[string][]example // those that fill each slot
	slots     []string             // in the order that entries list them
}

// A draft is what a learner finds for one sense. A learner whose context is
// done returns none.
type draft struct {
	prior     float64
	isDefault bool
	tests     []test
}

// Learn returns an entry for each sense that has an example, in order, and the
// examples that stand out. Verbs and senses must be named as [Concepts.Verb]
// and [Concepts.Sense] name them.
func Learn(ctx context.Context, c *Concepts, uses []corpus.Use, method Method, h Hierarchy) ([]lexicon.Entry, []lexicon.Outlier, error) {
	samples := c.samples(uses)
	for _, s := range samples {
		if len(s.senses) > lexicon.MaxSenses || len(s.slots) > MaxSlots {
			return nil, nil, fmt.Errorf("the examples of %s have %d senses and %d slots, and the limits are %d and %d: check their sense and args columns",
				s.verb, len(s.senses), len(s.slots), lexicon.MaxSenses, MaxSlots)
		}
	}
	var newLearner func() func(context.Context, *sample) []draft
	switch method {
	case Compact:
		base, worth := newBackground(samples), trust(samples)
		newLearner = func() func(context.Context, *sample) []draft { return (&compact{newSearch(c, h, base), worth}).learn }
	case Meteor:
		newLearner = func() func(context.Context, *sample) []draft { return newMeteor(c, h).learn }
	default:
		return nil, nil, fmt.Errorf("no method is named %q", method)
	}
	first := []int{0} // each verb's first entry
	for i, s := range samples {
		first = append(first, first[i]+len(s.senses))
	}
	entries, odd := make([]lexicon.Entry, first[len(samples)]), make([][]lexicon.Outlier, len(samples))
	err := parallel.Each(ctx, len(samples), func() func(int) {
		learn := newLearner()
		return func(i int) {
			s := samples[i]
			for sense, d := range learn(ctx, s) {
				e := &entries[first[i]+sense]
				*e = lexicon.Entry{Verb: s.verb, Sense: s.senses[sense], Prior: new(round(d.prior)), Examples: s.counts[sense], Default: d.isDefault}
				for _, t := range d.tests {
					e.Groups = append(e.Groups, c.group(t.rules))
					odd[i] = append(odd[i], c.outliers(s, sense, t.rules, h, first[i]+sense)...)
				}
			}
		}
	})
	return entries, slices.Concat(odd...), err
}

// round keeps a weight short enough to read.
func round(weight float64) float64 {
	return math.Round(10*min(max(weight, -lexicon.MaxWeight), lexicon.MaxWeight)) / 10
}

func (c *Concepts) arguments(into []argument, use corpus.Use) []argument {
	for _, a := range use.Args {
		into = append(into, argument{a.Slot, c.filler(a.Filler)})
	}
	return into
}

// samples groups the uses by verb. The result does not depend on their order.
func (c *Concepts) samples(uses []corpus.Use) []*sample {
	byVerb := map[string][]corpus.Use{}
	for _, use := range uses {
		byVerb[use.Verb] = append(byVerb[use.Verb], use)
	}
	var samples []*sample
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		uses := byVerb[verb]
		slices.SortStableFunc(uses, compareUses)
		s := &sample{verb: verb, filling: map[string][]example{}}
		for i, use := range uses {
			if i == 0 || use.Sense != uses[i-1].Sense {
				s.senses, s.counts = append(s.senses, use.Sense), append(s.counts, 0)
			}
			s.counts[len(s.counts)-1]++
			e := example{use.ID, len(s.senses) - 1, c.arguments(nil, use)}
			s.examples = append(s.examples, e)
			for j, a := range e.args {
				if !(example{args: e.args[:j]}).fills(a.slot) {
					s.filling[a.slot] = append(s.filling[a.slot], e)
				}
			}
		}
		s.slots = slices.SortedFunc(maps.Keys(s.filling), compareSlots)
		s.inventory = c.inventory(verb, s.senses)
		samples = append(samples, s)
	}
	return samples
}

func compareUses(a, b corpus.Use) int {
	if a.Sense != b.Sense {
		return cmp.Compare(a.Sense, b.Sense)
	}
	return slices.CompareFunc(a.Args, b.Args, func(a, b corpus.Arg) int {
		return cmp.Or(cmp.Compare(a.Slot, b.Slot), cmp.Compare(a.Filler, b.Filler))
	})
}

var lastToFirst = []string{corpus.Recipient, corpus.Object, corpus.Subject}

func compareSlots(a, b string) int {
	return cmp.Or(slices.Index(lastToFirst, b)-slices.Index(lastToFirst, a), cmp.Compare(a, b))
}

// of returns those of some of the verb's examples that are of one sense.
func (s *sample) of(sense int, examples []example) []example {
	start := func(sense int) int {
		i, _ := slices.BinarySearchFunc(examples, sense, func(e example, sense int) int { return e.sense - sense })
		return i
	}
	return examples[start(sense):start(sense+1)]
}

// filled counts the examples of a sense that have a filler in one of the slots.
func (s *sample) filled(sense int, slots ...string) float64 {
	if len(slots) == 1 {
		return float64(len(s.of(sense, s.filling[slots[0]])))
	}
	return filling(s.of(sense, s.examples), slots...)
}

// fills reports whether the example has a filler in one of the slots.
func (e example) fills(slots ...string) bool {
	return slices.ContainsFunc(e.args, func(a argument) bool { return slices.Contains(slots, a.slot) })
}

// filling counts the examples that have a filler in one of the slots.
func filling(examples []example, slots ...string) (n float64) {
	for _, e := range examples {
		if e.fills(slots...) {
			n++
		}
	}
	return n
}

// A value is a distinct filler of a slot.
type value struct {
	*filler
	count float64
}

// values returns the distinct fillers of a slot, in order of first use.
func values(examples []example, slot string) []value {
	var distinct []value
	places := map[*filler]int{}
	for _, e := range examples {
		for _, a := range e.args {
			if a.slot != slot {
				continue
			}
			if _, ok := places[a.filler]; !ok {
				places[a.filler] = len(distinct)
				distinct = append(distinct, value{filler: a.filler})
			}
			distinct[places[a.filler]].count++
		}
	}
	return distinct
}
