package export

import (
	"cmp"
	"slices"

	"rolenet/kb/wordnet"
)

// maxRise is how many levels above a missing noun its stand-in may be.
const maxRise = 2

// A Report says what became of each relation given to [Transfer].
type Report struct {
	Exact       int // both concepts were there
	Generalised int // an ancestor stands in for the noun
	Redundant   int // dropped: it would repeat, subsume or fall under another
	NoVerb      int // dropped for want of the verb
	NoNoun      int // dropped for want of the noun, or of an ancestor that will do
}

// A carried relation is one in terms of the receiving lexicon.
type carried struct {
	Relation
	source int32 // the noun, or its stand-in, in the giving lexicon
	rise   int
	order  int
}

// Transfer carries relations from one lexicon to another by ILI. Where to lacks
// a noun, it takes the nearest ancestor in from that to has and that prefers
// accepts for the relation; such a relation is no longer Accepted.
//
// Of two nouns of one verb and role of which one subsumes the other, in either
// lexicon, only one is kept unless one is accepted: the one that rose less, and
// then the earlier. The result keeps the order given.
func Transfer(from, to *wordnet.Lexicon, relations []Relation, prefers func(r Relation, ancestor int32) bool) ([]Relation, Report) {
	t := transfer{from: from, to: to, twins: to.ByILI(), fromClimber: wordnet.NewClimber(from), toClimber: wordnet.NewClimber(to)}
	var report Report
	var all []carried
	for i, r := range relations {
		verb, ok := t.twin(r.Verb)
		if !ok {
			report.NoVerb++
			continue
		}
		c, ok := t.carryNoun(r, prefers)
		if !ok {
			report.NoNoun++
			continue
		}
		c.Verb, c.order = verb, i
		all = append(all, c)
	}
	kept := t.dropRedundant(all)
	report.Redundant = len(all) - len(kept)
	result := make([]Relation, len(kept))
	for i, c := range kept {
		if result[i] = c.Relation; c.rise == 0 {
			report.Exact++
		} else {
			report.Generalised++
		}
	}
	return result, report
}

type transfer struct {
	from, to               *wordnet.Lexicon
	twins                  map[string]int32
	fromClimber, toClimber *wordnet.Climber
}

// twin returns the receiving lexicon's synset for one of the giver's.
func (t transfer) twin(synset int32) (int32, bool) {
	s := &t.from.Synsets[synset]
	twin, ok := t.twins[s.ILI]
	return twin, ok && t.to.Synsets[twin].POS == s.POS
}

func (t transfer) carryNoun(r Relation, prefers func(Relation, int32) bool) (c carried, ok bool) {
	c = carried{Relation: r, source: r.Noun}
	if c.Noun, ok = t.twin(r.Noun); ok {
		return c, true
	}
	t.fromClimber.Climb(r.Noun, func(ancestor int32, levels int) bool {
		if twin, has := t.twin(ancestor); !ok && has && prefers(r, ancestor) {
			c.Noun, c.source, c.rise, c.Accepted, ok = twin, ancestor, levels, false, true
		}
		return !ok && levels < maxRise
	})
	return c, ok
}

func (t transfer) dropRedundant(all []carried) (kept []carried) {
	type slot struct {
		role string
		verb int32
	}
	slices.SortStableFunc(all, func(a, b carried) int { return cmp.Compare(a.rise, b.rise) })
	rivals := map[slot][]carried{}
	for _, c := range all {
		s := slot{c.Type(), c.Verb}
		if !slices.ContainsFunc(rivals[s], func(rival carried) bool { return t.overlap(c, rival) }) {
			rivals[s], kept = append(rivals[s], c), append(kept, c)
		}
	}
	slices.SortFunc(kept, func(a, b carried) int { return cmp.Compare(a.order, b.order) })
	return kept
}

func (t transfer) overlap(a, b carried) bool {
	if a.Noun == b.Noun {
		return true
	}
	return !a.Accepted && !b.Accepted && (nested(t.fromClimber, a.source, b.source) || nested(t.toClimber, a.Noun, b.Noun))
}

// nested reports whether either synset is an ancestor of the other.
func nested(c *wordnet.Climber, a, b int32) (found bool) {
	visit := func(ancestor int32, _ int) bool {
		found = found || ancestor == a || ancestor == b
		return !found
	}
	c.Climb(a, visit)
	c.Climb(b, visit)
	return found
}
