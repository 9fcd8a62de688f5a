// Package diff compares the published relations of two files.
package diff

import (
	"cmp"
	"math"
	"slices"

	"rolenet/kb/wordnet"
)

// A Kind is a way in which a relation can change.
type Kind string

// The kinds.
const (
	Gained   Kind = "gained"
	Lost     Kind = "lost"
	Broader  Kind = "broader"
	Narrower Kind = "narrower"
	Stronger Kind = "stronger"
	Weaker   Kind = "weaker"
)

// Kinds lists them.
var Kinds = []Kind{Gained, Lost, Broader, Narrower, Stronger, Weaker}

// A Change is one difference between an old file and a new one.
type Change struct {
	Kind     Kind
	Old, New *Relation // one is nil if it was gained or lost
	Size     float64   // from 0 to 1

	// Unmatched tells of a gain or a loss whose verb or concept the other wordnet lacks.
	Unmatched bool
}

// Relation returns the new relation, or the one that was lost.
func (c Change) Relation() *Relation { return cmp.Or(c.New, c.Old) }

// Compare returns the changes from one file to another, the largest first.
func Compare(old, now *File) []Change {
	c := comparison{old: side{old, counterparts(old, now), wordnet.NewClimber(old.lexicon)}, now: side{now, counterparts(now, old), wordnet.NewClimber(now.lexicon)}}
	type place struct {
		role string
		verb int32 // in the new file
	}
	groups := map[place]*[2][]*Relation{}
	var places []place
	add := func(at place, which int, r *Relation) {
		if groups[at] == nil {
			groups[at], places = new([2][]*Relation), append(places, at)
		}
		groups[at][which] = append(groups[at][which], r)
	}
	for _, r := range now.relations {
		add(place{r.Role, r.VerbNo}, 1, r)
	}
	for _, r := range old.relations {
		add(place{r.Role, c.old.counterpart(r.VerbNo)}, 0, r)
	}
	for _, at := range places {
		c.compare(groups[at][0], groups[at][1])
	}
	slices.SortStableFunc(c.changes, func(a, b Change) int { return cmp.Compare(b.Size, a.Size) })
	return c.changes
}

// counterparts returns what finds one file's synsets in another, or gives -1.
func counterparts(from, to *File) func(int32) int32 {
	if from.digest == to.digest && len(from.lexicon.Synsets) == len(to.lexicon.Synsets) {
		return func(synset int32) int32 { return synset }
	} else if from.lexicon.ID == to.lexicon.ID { // two releases, which may have neither ILIs nor keys
		succession := wordnet.Follow(from.lexicon, to.lexicon)
		return func(synset int32) int32 { return succession.Synsets[synset] }
	}
	index := wordnet.NewIndex(to.lexicon)
	return func(synset int32) int32 { return index.Counterpart(&from.lexicon.Synsets[synset]) }
}

type side struct {
	*File
	counterpart func(int32) int32
	climber     *wordnet.Climber
}

type comparison struct {
	old, now side
	changes  []Change
}

// compare adds the changes to one verb sense's concepts in one role.
func (c *comparison) compare(old, now []*Relation) {
	kept, moved := map[*Relation]bool{}, map[*Relation]bool{}
	for _, o := range old {
		i := slices.IndexFunc(now, func(n *Relation) bool { return n.NounNo == c.old.counterpart(o.NounNo) })
		if i < 0 {
			continue
		}
		n := now[i]
		if kept[o], kept[n] = true, true; n.Confidence > o.Confidence {
			c.add(Change{Kind: Stronger, Old: o, New: n, Size: n.Confidence - o.Confidence})
		} else if n.Confidence < o.Confidence {
			c.add(Change{Kind: Weaker, Old: o, New: n, Size: o.Confidence - n.Confidence})
		}
	}
	rest := func(relations []*Relation, taken map[*Relation]bool) []*Relation {
		return slices.DeleteFunc(slices.Clone(relations), func(r *Relation) bool { return taken[r] })
	}
	old, now = rest(old, kept), rest(now, kept)
	for _, o := range old {
		if n, levels := above(o, c.old, now, c.now); n != nil {
			moved[o], moved[n] = true, true
			c.add(Change{Kind: Broader, Old: o, New: n, Size: moveSize(o, n, levels)})
		}
	}
	for _, n := range now {
		if o, levels := above(n, c.now, old, c.old); o != nil {
			moved[o], moved[n] = true, true
			c.add(Change{Kind: Narrower, Old: o, New: n, Size: moveSize(o, n, levels)})
		}
	}
	for _, o := range rest(old, moved) {
		c.add(Change{Kind: Lost, Old: o, Size: o.Confidence, Unmatched: c.old.unmatched(o)})
	}
	for _, n := range rest(now, moved) {
		c.add(Change{Kind: Gained, New: n, Size: n.Confidence, Unmatched: c.now.unmatched(n)})
	}
}

func (c *comparison) add(change Change) {
	change.Size = math.Round(change.Size*1e4) / 1e4 // as confidences are stored
	c.changes = append(c.changes, change)
}

func (s side) unmatched(r *Relation) bool {
	return min(s.counterpart(r.VerbNo), s.counterpart(r.NounNo)) < 0
}

// above returns, of the other file's relations, the one whose concept is nearest
// above that of r in r's own hierarchy.
func above(r *Relation, own side, others []*Relation, other side) (found *Relation, levels int) {
	own.climber.Climb(r.NounNo, func(ancestor int32, up int) bool {
		for _, o := range others {
			if found == nil && other.counterpart(o.NounNo) == ancestor {
				found, levels = o, up
			}
		}
		return found == nil
	})
	return found, levels
}

// moveSize takes half of what the two relations have in common to be lost with
// each level, so that a far move is nearly as large as a gain.
func moveSize(old, now *Relation, levels int) float64 {
	return max(old.Confidence, now.Confidence) - math.Ldexp(min(old.Confidence, now.Confidence), -levels)
}
