package wordnet

import (
	"context"
	"fmt"
	"slices"
)

// MaxAncestors is the most ancestors that a synset may have while its hierarchy
// is checked for cycles. The most in WordNet 3.0 is 34.
const MaxAncestors = 1000

// HasHierarchy reports whether the lexicon has a noun hierarchy of its own: at
// least half of its nouns are on a hypernym edge that was not borrowed.
func (l *Lexicon) HasHierarchy() bool {
	linked := make([]bool, len(l.Synsets))
	for i := range l.Synsets {
		for _, h := range l.Synsets[i].Hypernyms {
			if !h.Borrowed {
				linked[i], linked[h.Synset] = true, true
			}
		}
	}
	nouns, placed := 0, 0
	for i := range l.Synsets {
		if l.Synsets[i].POS == Noun {
			nouns++
			if linked[i] {
				placed++
			}
		}
	}
	return placed > 0 && 2*placed >= nouns
}

func nounRoots(l *Lexicon) (roots flaw) {
	for i := range l.Synsets {
		if s := &l.Synsets[i]; s.POS == Noun && len(s.Hypernyms) == 0 {
			roots.add(s.ID)
		}
	}
	return roots
}

// A Climber walks up a lexicon's hierarchy. It is not safe for concurrent use.
type Climber struct {
	lexicon *Lexicon
	visited []int // the last climb that reached each synset
	climbs  int
	queue   []step
}

type step struct{ synset, levels int32 }

// NewClimber returns a climber of the hypernyms that l has at each climb.
func NewClimber(l *Lexicon) *Climber {
	return &Climber{lexicon: l, visited: make([]int, len(l.Synsets))}
}

// Climb visits each ancestor of a synset once, the nearest first, and goes on
// above it if visit returns true.
func (c *Climber) Climb(from int32, visit func(ancestor int32, levels int) bool) {
	c.climbs++
	c.queue = append(c.queue[:0], step{from, 0})
	for i := 0; i < len(c.queue); i++ {
		at := c.queue[i]
		for _, h := range c.lexicon.Synsets[at.synset].Hypernyms {
			if c.visited[h.Synset] == c.climbs {
				continue
			}
			c.visited[h.Synset] = c.climbs
			if visit(h.Synset, int(at.levels+1)) {
				c.queue = append(c.queue, step{h.Synset, at.levels + 1})
			}
		}
	}
}

// A hierarchy takes edges one at a time, and stays acyclic.
type hierarchy struct {
	*Climber
	cycles, crossing, implied flaw
}

// buildHierarchy sets Hypernyms from Links. Of the links on a cycle, the last
// in the lexicon's order is left out. Database files mirror every hypernym
// link, so there a hyponym link on its own is one that an editor meant to remove.
func buildHierarchy(ctx context.Context, l *Lexicon) (*hierarchy, error) {
	h := &hierarchy{Climber: NewClimber(l)}
	refused := map[[2]int32]bool{}
	for _, inverse := range []bool{false, true} {
		for _, link := range l.Links {
			below, above, ok := link.edge(inverse)
			if !ok || inverse && l.Format == FormatWNDB || h.has(below, above.Synset) || refused[[2]int32{below, above.Synset}] {
				continue
			}
			added, err := h.add(below, above)
			if err != nil {
				return nil, err
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if !added {
				refused[[2]int32{below, above.Synset}] = true
			} else if inverse {
				h.implied.add(l.Synsets[below].ID)
			}
		}
	}
	return h, nil
}

// edge returns the edge that a hypernym link stands for or, if inverse, a hyponym link.
func (k Link) edge(inverse bool) (below int32, above Hypernym, ok bool) {
	if inverse {
		instance := k.Type == "instance_hyponym"
		return k.To, Hypernym{Synset: k.From, Instance: instance}, instance || k.Type == "hyponym"
	}
	instance := k.Type == "instance_hypernym"
	return k.From, Hypernym{Synset: k.To, Instance: instance}, instance || k.Type == "hypernym"
}

func (h *hierarchy) has(below, above int32) bool {
	return slices.ContainsFunc(h.lexicon.Synsets[below].Hypernyms, func(e Hypernym) bool { return e.Synset == above })
}

// add adds an edge unless it joins two parts of speech or closes a cycle.
func (h *hierarchy) add(below int32, above Hypernym) (added bool, err error) {
	s, parent := &h.lexicon.Synsets[below], &h.lexicon.Synsets[above.Synset]
	if s.POS.Class() != parent.POS.Class() {
		h.crossing.add(s.ID + " under " + parent.ID)
		return false, nil
	}
	cycle, ancestors := below == above.Synset, len(s.Hypernyms)+1
	h.Climb(above.Synset, func(ancestor int32, _ int) bool {
		cycle = cycle || ancestor == below
		ancestors++
		return ancestors <= MaxAncestors
	})
	switch {
	case ancestors > MaxAncestors:
		return false, fmt.Errorf("%s has more than the limit of %d ancestors; check its hypernyms", s.ID, MaxAncestors)
	case cycle:
		h.cycles.add(s.ID + " under " + parent.ID)
	default:
		s.Hypernyms = append(s.Hypernyms, above)
	}
	return !cycle, nil
}
