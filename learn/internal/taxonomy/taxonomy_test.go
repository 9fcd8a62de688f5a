package taxonomy

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// drawParents draws an acyclic hierarchy whose numbers are in no useful order.
func drawParents(t *rapid.T) [][]int32 {
	order := make([]int32, rapid.IntRange(1, 10).Draw(t, "size"))
	for i := range order {
		order[i] = int32(i)
	}
	order = rapid.Permutation(order).Draw(t, "order")
	parents := make([][]int32, len(order))
	for i := 1; i < len(order); i++ {
		parents[order[i]] = rapid.SliceOfNDistinct(rapid.SampledFrom(order[:i]), 0, min(i, 3), rapid.ID).Draw(t, "parents")
	}
	return parents
}

// paths lists every way from a concept up to a root.
func paths(parents [][]int32, c int32) [][]int32 {
	if len(parents[c]) == 0 {
		return [][]int32{{c}}
	}
	var all [][]int32
	for _, p := range parents[c] {
		for _, path := range paths(parents, p) {
			all = append(all, append([]int32{c}, path...))
		}
	}
	return all
}

func TestGraphEqualsNaiveClosure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parents := drawParents(t)
		g, err := New(parents)
		if err != nil {
			t.Fatal(err)
		}
		for c := range int32(g.Len()) {
			above, depth := map[int32]bool{}, 0
			for _, path := range paths(parents, c) {
				depth = max(depth, len(path)-1)
				for _, a := range path {
					above[a] = true
				}
			}
			got := g.Subsumers(c)
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(maps.Keys(above))) || g.Depth(c) != depth {
				t.Fatalf("%d has the subsumers %v and depth %d, want %v and %d", c, got, g.Depth(c), above, depth)
			}
			if got[0] != c || !slices.IsSortedFunc(got, func(a, b int32) int { return g.Depth(b) - g.Depth(a) }) {
				t.Fatalf("the subsumers of %d are not the deepest first: %v", c, got)
			}
			for other := range int32(g.Len()) {
				parent := slices.Contains(parents[c], other)
				if g.Subsumes(other, c) != above[other] || slices.Contains(g.Children(other), c) != parent {
					t.Fatalf("Subsumes or Children is wrong about %d above %d", other, c)
				}
				if parent && slices.Index(g.TopDown(), other) > slices.Index(g.TopDown(), c) {
					t.Fatalf("%d comes before its parent %d", c, other)
				}
			}
		}
	})
}

func TestTreeHasALeafForEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parents := drawParents(t)
		included := rapid.SliceOfN(rapid.Bool(), len(parents), len(parents)).Draw(t, "included")
		g, err := New(parents)
		if err != nil {
			t.Fatal(err)
		}
		tree, err := g.Expand(func(root int32) bool { return included[root] })
		if err != nil {
			t.Fatal(err)
		}
		checkPreorder(t, tree)
		for c := range int32(g.Len()) {
			want := slices.DeleteFunc(paths(parents, c), func(path []int32) bool { return !included[path[len(path)-1]] })
			var got [][]int32
			for _, leaf := range tree.Leaves(c) {
				if n := tree.Nodes[leaf]; n.Children != 0 || n.Virtual != (len(g.Children(c)) > 0) {
					t.Fatalf("a leaf of %d is %+v", c, n)
				}
				var path []int32
				for node := leaf; node != None; node = tree.Nodes[node].Parent {
					if n := tree.Nodes[node]; !n.Virtual && n.Concept != None {
						path = append(path, n.Concept)
					}
				}
				got = append(got, path)
			}
			slices.SortFunc(got, slices.Compare)
			slices.SortFunc(want, slices.Compare)
			if !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("the leaves of %d lie on %v, want %v", c, got, want)
			}
		}
	})
}

func checkPreorder(t *rapid.T, tree *Tree) {
	children, sizes := make([]int32, len(tree.Nodes)), make([]int32, len(tree.Nodes))
	for node := int32(len(tree.Nodes)) - 1; node >= 0; node-- {
		n := tree.Nodes[node]
		if n.Children != children[node] || n.Last != node+sizes[node] || n.Parent >= node || (n.Parent == None) != (node == 0) {
			t.Fatalf("node %d is %+v, with %d children and %d descendants", node, n, children[node], sizes[node])
		}
		if n.Parent != None {
			children[n.Parent]++
			sizes[n.Parent] += sizes[node] + 1
		}
	}
}

// layers returns a hierarchy in which each concept is under all of the layer above.
func layers(depth, width int) [][]int32 {
	parents := make([][]int32, depth*width)
	for c := width; c < len(parents); c++ {
		for i := range width {
			parents[c] = append(parents[c], int32((c/width-1)*width+i))
		}
	}
	return parents
}

// The deeper tree would have 2^100 nodes: only a refusal that builds none can end.
func TestExplodingHierarchyIsRefused(t *testing.T) {
	for _, depth := range []int{30, MaxDepth} {
		g, err := New(layers(depth, 2))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := g.Expand(func(int32) bool { return true }); err == nil || !strings.Contains(err.Error(), "more than 5000000 nodes") {
			t.Errorf("%d layers: %v", depth, err)
		}
	}
}

func TestDepthAndCyclesAreRefused(t *testing.T) {
	if _, err := New(layers(MaxDepth+1, 1)); err == nil || !strings.Contains(err.Error(), "levels deep") {
		t.Errorf("a chain past the limit: %v", err)
	}
	for _, parents := range [][][]int32{{{0}}, {nil, {0, 2}, {1}}} {
		if _, err := New(parents); !errors.Is(err, ErrCycle) {
			t.Errorf("%v: %v", parents, err)
		}
	}
}
