package sparse

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const nouns = 8

func compress(dense []float64) (row Row) {
	for noun, count := range dense {
		if count > 0 {
			row = append(row, Cell{int32(noun), float32(count)})
		}
	}
	return row
}

func TestRowsEqualDenseOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var m Matrix
		sum, totals := NewAccumulator(nouns), make([]float64, nouns)
		for range 3 {
			dense, size := make([]float64, nouns), 0.0
			for _, noun := range rapid.SliceOf(rapid.Int32Range(0, nouns-1)).Draw(t, "nouns") {
				count := float64(rapid.IntRange(-1, 3).Draw(t, "count"))
				sum.Add(noun, count)
				count = max(count, 0)
				dense[noun], totals[noun], size = dense[noun]+count, totals[noun]+count, size+count
			}
			row := sum.Take()
			if !slices.Equal(row, compress(dense)) || row.Sum() != size {
				t.Fatalf("got %v, want %v", row, dense)
			}
			for noun, count := range dense {
				if float64(row.Count(int32(noun))) != count {
					t.Fatalf("Count(%d) of %v", noun, row)
				}
			}
			sorted, n := slices.Clone(row), rapid.IntRange(1, nouns).Draw(t, "top")
			slices.SortStableFunc(sorted, func(a, b Cell) int { return cmp.Compare(b.Value, a.Value) })
			if !slices.Equal(row.Top(n), sorted[:min(n, len(row))]) {
				t.Fatalf("Top(%d) of %v is %v", n, row, row.Top(n))
			}
			m = append(m, row)
		}
		if !slices.Equal(m.Pooled(nouns), compress(totals)) {
			t.Fatalf("%v pools to %v", m, m.Pooled(nouns))
		}
	})
}

func TestInvert(t *testing.T) {
	got, want := Invert([][]int32{{2, 0}, nil, {2}}, 3), [][]int32{{0}, nil, {0, 2}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}
