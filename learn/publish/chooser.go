package publish

import (
	"cmp"
	"math"
	"slices"

	"rolenet/learn/sparse"
	"rolenet/learn/taxonomy"
	"rolenet/learn/treecut"
)

// A chooser holds the scratch space for one verb sense after another.
type chooser struct {
	*taxonomy.Graph
	Options
	under *sparse.Accumulator
	place []int32 // of each concept in nodes, plus 1

	row     sparse.Row
	size    float64
	nodes   []node    // children before parents
	covers  [][]int32 // for each node, the cells of row that count for it
	coverer [][]int32 // for each cell, the nodes that it counts for
	covered []bool    // of each cell
}

// A node is a concept with a fair share of the verb sense's nouns.
type node struct {
	concept      int32
	eligible     bool
	own, largest float64 // the count of the concept itself; the largest at or below it
	named        float64 // how clearly the definition names it
	attested     bool    // the gloss has a noun at or below it
	rivals       float64 // the count that other senses of the verb have at or below it
	left         float64 // the count below it that the list does not cover yet

	worth, chance, confidence float64

	gain, below   float64 // of the node itself; of the best set under it
	whole, hidden bool    // the node is the best set in its subtree; one above it is
	stale         bool    // left has changed
}

func newChooser(g *taxonomy.Graph, opt Options) *chooser {
	return &chooser{Graph: g, Options: opt, under: sparse.NewAccumulator(g.Len()), place: make([]int32, g.Len())}
}

// node returns a concept's node, or a spare one if it has none.
func (c *chooser) node(concept int32) *node {
	if place := c.place[concept]; place > 0 {
		return &c.nodes[place-1]
	}
	return &node{}
}

func (c *chooser) load(counts sparse.Matrix, verb int32, cut []treecut.Candidate) {
	row, rejected := counts[verb], c.Rejected[verb]
	for _, n := range c.nodes {
		c.place[n.concept] = 0
	}
	c.row, c.size, c.nodes = row, row.Sum(), c.nodes[:0]
	c.under.Reset()
	for _, cell := range row {
		c.under.AddAll(c.Subsumers(cell.Noun), float64(cell.Count))
	}
	concepts := slices.DeleteFunc(slices.Clone(c.under.Touched()), func(concept int32) bool { return c.under.Sum(concept) < least*c.size })
	slices.SortFunc(concepts, func(a, b int32) int { return cmp.Or(c.Depth(b)-c.Depth(a), int(a-b)) })
	for i, concept := range concepts {
		c.nodes, c.place[concept] = append(c.nodes, node{concept: concept}), int32(i+1)
	}

	for _, candidate := range cut {
		if candidate.Concept < 0 {
			for i := range c.nodes {
				c.nodes[i].eligible = true
			}
			break
		}
		for _, concept := range c.Subsumers(candidate.Concept) {
			c.node(concept).eligible = c.Fillers[concept]
		}
	}
	for _, concept := range rejected {
		c.node(concept).eligible = false
		for _, parent := range c.Parents(concept) {
			c.node(parent).eligible = false
		}
	}
	for _, name := range c.Names[verb] {
		c.name(name)
	}
	for _, rival := range c.Rivals[verb] {
		for _, cell := range counts[rival] {
			for _, concept := range c.Subsumers(cell.Noun) {
				if place := c.place[concept]; place > 0 {
					c.nodes[place-1].rivals += float64(cell.Count)
				}
			}
		}
	}
	c.count(rejected)
}

// name marks the sense of a definition's noun that the counts bear out best.
func (c *chooser) name(name Name) {
	best, most := int32(0), 0.0
	for i, concept := range name.Senses {
		count := c.under.Sum(concept)
		if x := count * math.Log(count/c.size/c.BaseRates[concept]) * math.Pow(float64(i+1), -namedPow); x > most {
			best, most = concept, x
		}
	}
	if most == 0 {
		return
	}
	// To "take in liquids" is to drink a beverage, if that is what nearly all of them are called.
	for _, child := range c.Children(best) {
		if count := c.under.Sum(child); count >= nearlyAll*c.under.Sum(best) && float64(c.row.Count(child)) >= called*count {
			best = child
			break
		}
	}
	n := c.node(best)
	n.named = max(n.named, [...]float64{Topic: 1, Definition: slotW, Example: exW}[name.Source])
	for _, concept := range c.Subsumers(best) {
		c.node(concept).attested = true
	}
}

// count ties the cells to the nodes that they are evidence for. A noun that
// cannot fill the role is evidence for nothing, and one under a rejected concept
// for nothing above that.
func (c *chooser) count(rejected []int32) {
	c.covers, c.coverer = emptied(c.covers, len(c.nodes)), emptied(c.coverer, len(c.row))
	for i, cell := range c.row {
		if !c.Fillers[cell.Noun] {
			continue
		}
		for _, concept := range c.Subsumers(cell.Noun) {
			place := c.place[concept] - 1
			if place < 0 || !c.nodes[place].eligible ||
				slices.ContainsFunc(rejected, func(r int32) bool { return c.Subsumes(concept, r) && c.Subsumes(r, cell.Noun) }) {
				continue
			}
			c.covers[place], c.coverer[i] = append(c.covers[place], int32(i)), append(c.coverer[i], place)
			n := &c.nodes[place]
			n.left, n.largest = n.left+float64(cell.Count), max(n.largest, float64(cell.Count))
			if concept == cell.Noun {
				n.own = float64(cell.Count)
			}
		}
	}
	for i := range c.nodes {
		c.appraise(&c.nodes[i])
	}
}

// emptied returns n empty lists, in the memory of earlier ones.
func emptied(lists [][]int32, n int) [][]int32 {
	lists = slices.Grow(lists[:cap(lists)], max(0, n-cap(lists)))[:n]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

// choose returns the best list for the loaded verb sense.
func (c *chooser) choose() []Relation {
	loaded := slices.Clone(c.nodes)
	var best []node
	var bestValue float64
	// In a list of k, one more relation moves the mean confidence by 1/k of its distance from it.
	for _, length := range []float64{1.5, 4, 12} {
		copy(c.nodes, loaded)
		list := c.list(lambda / length)
		var worth, confidence float64
		for k, n := range list {
			worth, confidence = worth+n.worth-cost*c.Generality, confidence+n.chance
			if value := worth + lambda*confidence/float64(k+1); value > bestValue {
				best, bestValue = list[:k+1], value
			}
		}
	}

	relations := make([]Relation, len(best))
	for i, n := range best {
		var support sparse.Row
		for _, cell := range c.covers[c.place[n.concept]-1] {
			support = append(support, c.row[cell])
		}
		share := c.under.Sum(n.concept) / c.size
		relations[i] = Relation{n.concept, share, share / c.BaseRates[n.concept], n.confidence, support.Top(supporters)}
	}
	return relations
}

// supporters is the most counts in a relation's Support.
const supporters = 20

// list takes the best concept of the best set until none is left. Each is
// appraised by what the earlier ones leave uncovered, as a concept with several
// parents lies under several members of a set.
func (c *chooser) list(doubt float64) []node {
	c.covered = append(c.covered[:0], make([]bool, len(c.row))...)
	var list []node
	for len(list) < Most {
		best := c.best(doubt, len(list) == 0)
		if best < 0 {
			break
		}
		list = append(list, c.nodes[best])
		for _, cell := range c.covers[best] {
			if !c.covered[cell] {
				c.covered[cell] = true
				for _, place := range c.coverer[cell] {
					c.nodes[place].left -= float64(c.row[cell].Count)
					c.nodes[place].stale = true
				}
			}
		}
		for _, concept := range c.Subsumers(c.nodes[best].concept) {
			n := c.node(concept)
			n.eligible, n.stale = false, true
		}
	}
	return list
}

// best finds the set of concepts with the greatest total gain, and returns the
// place of its best member, or -1. A list's first member need not gain.
func (c *chooser) best(doubt float64, first bool) int {
	fallback := -1
	for i := range c.nodes {
		n := &c.nodes[i]
		if n.stale {
			c.appraise(n)
		}
		n.gain, n.below, n.hidden, n.stale = math.Inf(-1), 0, false, false
		if n.worth > 0 && (first || n.confidence >= likely*ample/(ample+math.Pow(c.size, ampleP)) && n.left >= minCount) {
			n.gain = n.worth + doubt*(n.chance-p0) - cost*c.Generality
			if first && (fallback < 0 || n.gain > c.nodes[fallback].gain) {
				fallback = i
			}
		}
	}
	for i := range c.nodes {
		n := &c.nodes[i]
		n.whole = n.gain > n.below+1e-9
		if gain := max(n.gain, n.below); gain > 0 {
			for _, parent := range c.Parents(n.concept) {
				c.node(parent).below += gain
			}
		}
	}
	best := -1
	for i := len(c.nodes) - 1; i >= 0; i-- {
		n := &c.nodes[i]
		if !n.whole && n.below == 0 {
			continue
		}
		for _, parent := range c.Parents(n.concept) {
			above := c.node(parent)
			n.hidden = n.hidden || above.hidden || above.whole
		}
		if n.whole && !n.hidden && (best < 0 || n.gain > c.nodes[best].gain) {
			best = i
		}
	}
	if best < 0 {
		return fallback
	}
	return best
}
