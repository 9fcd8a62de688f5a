package taxonomy

import "fmt"

// MaxNodes is the largest tree that [Graph.Expand] builds. WordNet 3.0's nouns
// expand to 133,784 nodes.
const MaxNodes = 5_000_000

// None stands for the root's parent, and for the concept of a root that only
// joins several.
const None = -1

// A Tree is a hierarchy in the form that tree cuts need (Wagner, section
// 2.4.1). A concept stands once for every path that leads to it, and an inner
// one has a virtual leaf for its own words. Nodes are numbered in preorder.
type Tree struct {
	Nodes  []Node
	leaves [][]int32
}

// A Node is a copy of a concept.
type Node struct {
	Concept  int32
	Parent   int32
	Last     int32 // the node's subtree ends with this one
	Children int32
	Virtual  bool
}

// Leaves returns the leaves that share a concept's count.
func (t *Tree) Leaves(concept int32) []int32 { return t.leaves[concept] }

// Expand returns the tree of everything below the roots that include accepts.
func (g *Graph) Expand(include func(root int32) bool) (*Tree, error) {
	var roots []int32
	size := 1
	for c, nodes := range g.treeSizes() {
		if len(g.parents[c]) == 0 && include(int32(c)) {
			roots = append(roots, int32(c))
			size += nodes
		}
	}
	if size > MaxNodes {
		return nil, fmt.Errorf("the hierarchy would expand to a tree of more than %d nodes: "+
			"too many of its concepts have several hypernyms", MaxNodes)
	}

	t := &Tree{Nodes: make([]Node, 0, size), leaves: make([][]int32, g.Len())}
	if len(roots) == 1 {
		t.grow(g, roots[0], None)
		return t, nil
	}
	t.Nodes = append(t.Nodes, Node{Concept: None, Parent: None, Children: int32(len(roots))})
	for _, root := range roots {
		t.grow(g, root, 0)
	}
	t.Nodes[0].Last = int32(len(t.Nodes) - 1)
	return t, nil
}

// treeSizes counts the nodes under each concept, up to MaxNodes, without
// building them.
func (g *Graph) treeSizes() []int {
	sizes := make([]int, g.Len())
	for i := len(g.topDown) - 1; i >= 0; i-- {
		c := g.topDown[i]
		sizes[c] = 1 + min(1, len(g.children[c]))
		for _, child := range g.children[c] {
			sizes[c] = min(sizes[c]+sizes[child], MaxNodes)
		}
	}
	return sizes
}

func (t *Tree) grow(g *Graph, concept, parent int32) {
	node := int32(len(t.Nodes))
	t.Nodes = append(t.Nodes, Node{Concept: concept, Parent: parent})
	leaf := node
	if children := g.children[concept]; len(children) > 0 {
		leaf++
		t.Nodes = append(t.Nodes, Node{Concept: concept, Parent: node, Last: leaf, Virtual: true})
		for _, child := range children {
			t.grow(g, child, node)
		}
		t.Nodes[node].Children = int32(len(children) + 1)
	}
	t.Nodes[node].Last = int32(len(t.Nodes) - 1)
	t.leaves[concept] = append(t.leaves[concept], leaf)
}

// Concepts returns the number of concepts in the graph that the tree came from.
func (t *Tree) Concepts() int { return len(t.leaves) }
