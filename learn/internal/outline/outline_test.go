package outline

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
)

func TestPruneKeepsWhatMatters(t *testing.T) {
	// 0 ─ 1 ┬ 2 ─ 3   and 5 is a second root
	//       └ 4
	g, err := taxonomy.New([][]int32{nil, {0}, {1}, {2}, {1}, nil})
	if err != nil {
		t.Fatal(err)
	}
	shares := Shares(g, sparse.Row{{Index: 3, Value: 1}, {Index: 4, Value: 3}})
	got := Prune(g, shares, []treecut.Candidate{{Concept: 4, Share: 0.75}}, []int32{5}, 10)
	want := []Node{
		{Place{Concept: 1}, -1, 1, false},
		{Place{Concept: 4}, 0, 0.75, true},
		{Place{Concept: 3}, 0, 0.25, false},
		{Place{Concept: 5}, -1, 0, false},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPruneGivesATrueTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parents := make([][]int32, rapid.IntRange(1, 40).Draw(t, "concepts"))
		some := func(below, most int, label string) []int32 {
			return rapid.SliceOfNDistinct(rapid.Int32Range(0, int32(below-1)), 0, min(most, below), rapid.ID).Draw(t, label)
		}
		for c := 1; c < len(parents); c++ {
			parents[c] = some(c, 2, "parents")
		}
		g, err := taxonomy.New(parents)
		if err != nil {
			t.Fatal(err)
		}
		var counts sparse.Row
		for _, noun := range some(g.Len(), 30, "nouns") {
			counts = append(counts, sparse.Cell{Index: noun, Value: float32(rapid.IntRange(1, 9).Draw(t, "count"))})
		}
		var cut []treecut.Candidate
		for _, c := range some(g.Len(), 10, "cut") {
			cut = append(cut, treecut.Candidate{Concept: c, WordOnly: rapid.Bool().Draw(t, "word only")})
		}
		marked, rows := some(g.Len(), 4, "marked"), rapid.IntRange(0, 20).Draw(t, "rows")

		nodes := Prune(g, Shares(g, counts), cut, marked, rows)
		if least := len(Prune(g, Shares(g, counts), cut, marked, 0)); len(nodes) > max(rows, least) {
			t.Fatalf("%d rows, where %d are allowed and the marked concepts need %d", len(nodes), rows, least)
		}
		seen := map[Place]bool{}
		for i, n := range nodes {
			var share float64
			for _, cell := range counts {
				if g.Subsumes(n.Concept, cell.Index) && !n.WordOnly {
					share += float64(cell.Value) / counts.Sum()
				}
			}
			onCut := slices.Contains(cut, treecut.Candidate{Concept: n.Concept, WordOnly: n.WordOnly})
			if seen[n.Place] || n.OnCut != onCut || math.Abs(n.Share-share) > 1e-9 ||
				n.Parent >= i || n.Parent >= 0 && !g.Subsumes(nodes[n.Parent].Concept, n.Concept) {
				t.Fatalf("row %d is wrong in %v", i, nodes)
			}
			seen[n.Place] = true
		}
		for _, c := range marked {
			if !seen[Place{Concept: c}] {
				t.Fatalf("the marked concept %d is not in %v", c, nodes)
			}
		}
	})
}
