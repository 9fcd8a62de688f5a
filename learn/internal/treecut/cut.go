// Package treecut finds the level of generality at which a verb's nouns are
// best described, by the minimum description length principle.
//
// It follows section 2 of Wagner, "Learning Thematic Role Relations for
// Wordnets", which builds on Abe and Li's tree cut pair models. One recursion
// serves both the marginal distribution and each verb: a subtree is described
// by its root alone or by the best cuts of its children, whichever is shorter.
// It is fast because it visits only the nodes that the sample touches. Any
// other subtree is best described by its root, at a known cost.
package treecut

import (
	"math"
	"math/bits"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

// A criterion prices a cut, in bits.
type criterion struct {
	class float64 // for each class on the cut
	seen  float64 // more for each class that the sample has
	data  float64 // for each bit of equation 7
}

// A cutter holds the scratch space for one sample after another.
type cutter struct {
	tree    *taxonomy.Tree
	prior   []float64 // of each node; a class spreads its probability in proportion to it
	marks   []uint64  // the touched nodes
	touched []int32   // the same, children before parents
	state   []state
}

type state struct {
	count float64
	below float64 // the children's best lengths, less what they cost untouched
	whole bool    // the node alone is its subtree's best cut
}

func newCutter(tree *taxonomy.Tree, prior []float64) *cutter {
	n := len(tree.Nodes)
	return &cutter{tree: tree, prior: prior, marks: make([]uint64, (n+63)/64), state: make([]state, n)}
}

// load splits each concept's count evenly over its leaves, sums the counts up
// the tree, and returns the size of the sample.
func (c *cutter) load(sample sparse.Row) float64 {
	for _, node := range c.touched {
		c.state[node] = state{}
	}
	c.touched = c.touched[:0]
	for _, cell := range sample {
		leaves := c.tree.Leaves(cell.Index)
		for _, leaf := range leaves {
			c.state[leaf].count = float64(cell.Value) / float64(len(leaves))
			c.marks[leaf/64] |= 1 << (leaf % 64)
		}
	}
	// A parent has a lower number than its children, so one downward sweep meets them in order.
	for word := len(c.marks) - 1; word >= 0; word-- {
		for c.marks[word] != 0 {
			bit := bits.Len64(c.marks[word]) - 1
			c.marks[word] &^= 1 << bit
			node := int32(word*64 + bit)
			c.touched = append(c.touched, node)
			if parent := c.tree.Nodes[node].Parent; parent != taxonomy.None {
				c.state[parent].count += c.state[node].count
				c.marks[parent/64] |= 1 << (parent % 64)
			}
		}
	}
	return c.state[0].count
}

// cut appends the classes of the best cut that the loaded sample has, in preorder.
func (c *cutter) cut(price criterion, classes []int32) []int32 {
	size := c.state[0].count
	for _, node := range c.touched {
		s, n := &c.state[node], &c.tree.Nodes[node]
		length := price.class + price.seen - price.data*s.count*math.Log(s.count/size/c.prior[node])*math.Log2E
		split := s.below + price.class*float64(n.Children)
		if s.whole = n.Children == 0 || length <= split; !s.whole {
			length = split
		}
		if n.Parent != taxonomy.None {
			c.state[n.Parent].below += length - price.class
		}
	}
	covered := int32(-1)
	for i := len(c.touched) - 1; i >= 0; i-- {
		if node := c.touched[i]; node > covered && c.state[node].whole {
			classes = append(classes, node)
			covered = c.tree.Nodes[node].Last
		}
	}
	return classes
}

// marginal estimates the probability of every node from a sample (footnote 2):
// the leaves of a class on the best cut are equally likely, and a class costs
// what equation 5 says.
func marginal(tree *taxonomy.Tree, sample sparse.Row) []float64 {
	leaves := make([]float64, len(tree.Nodes))
	for node, n := range tree.Nodes {
		if n.Children == 0 {
			leaves[node] = 1
		}
	}
	sumUp(tree, leaves)

	c := newCutter(tree, leaves)
	size := c.load(sample)
	p := make([]float64, len(tree.Nodes))
	for _, class := range c.cut(criterion{class: math.Log2(max(size, 1)) / 2, data: 1}, nil) {
		for node := class; node <= tree.Nodes[class].Last; node++ {
			if tree.Nodes[node].Children == 0 {
				p[node] = c.state[class].count / size / leaves[class]
			}
		}
	}
	sumUp(tree, p)
	return p
}

// sumUp adds the values of the leaves to all nodes above them.
func sumUp(tree *taxonomy.Tree, values []float64) {
	for node := len(values) - 1; node > 0; node-- {
		values[tree.Nodes[node].Parent] += values[node]
	}
}
