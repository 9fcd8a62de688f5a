package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/sparse"
)

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }

func TestKernelsAgainstLoops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		m := New(6, Block*rapid.IntRange(1, 3).Draw(t, "blocks"))
		for i := range m.Data {
			m.Data[i] = random.Float32() - 0.5
		}
		v, before := slices.Clone(m.Row(5)), slices.Clone(m.Data)
		cells := make([]sparse.Cell, random.IntN(9))
		for i := range cells {
			cells[i] = sparse.Cell{Index: random.Int32N(5), Value: random.Float32()}
		}
		gathered, blended, scattered := slices.Clone(v), slices.Clone(v), slices.Clone(before)
		var dot float32
		for i, x := range v {
			dot, blended[i] = dot+x*before[i], 2*x+3*before[i]
			for _, c := range cells {
				gathered[i] += c.Value * before[int(c.Index)*m.Width+i]
				scattered[int(c.Index)*m.Width+i] += c.Value * x
			}
		}
		sum, blend, portable := slices.Clone(v), slices.Clone(v), slices.Clone(v)
		m.Gather(sum, cells)
		gatherPortable((*[Block]float32)(portable), m, 0, cells)
		Blend(blend, 2, m.Row(0), 3)
		if !near(Dot(v, m.Row(0)), dot) || !near(dotPortable(v, m.Row(0)), dot) {
			t.Fatal("the inner products differ")
		}
		m.Scatter(v, cells)
		for name, pair := range map[string][2][]float32{
			"gather": {sum, gathered}, "portable gather": {portable[:Block], gathered[:Block]}, "blend": {blend, blended}, "scatter": {m.Data, scattered},
		} {
			if !slices.EqualFunc(pair[0], pair[1], near) {
				t.Fatalf("%s: got %v, want %v", name, pair[0], pair[1])
			}
		}
	})
}

func TestLog(t *testing.T) {
	for x := 1e-20; x < 1e20; x *= 1.013 {
		if got := Log(float32(x)); math.Abs(float64(got)-math.Log(x)) > 1e-4 {
			t.Fatalf("the logarithm of %v is not %v", x, got)
		}
	}
}

func TestEmbedTellsGroupsOfRowsApart(t *testing.T) {
	const groups, rows, columns = Block, 10, 12
	random := rand.New(rand.NewPCG(1, 2))
	a := make(sparse.Matrix, groups*rows)
	for i := range a {
		for column := range columns {
			a[i] = append(a[i], sparse.Cell{Index: int32(i/rows*columns + column), Value: 1 + random.Float32()/4})
		}
	}
	m, err := Embed(t.Context(), a, groups*columns, Block, 3)
	if err != nil {
		t.Fatal(err)
	}
	for i := range int32(len(a)) {
		Normalize(m.Row(i))
	}
	for i := range int32(len(a)) {
		if cosine := Dot(m.Row(0), m.Row(i)); (i < rows) != (cosine > 0.9) {
			t.Fatalf("rows 0 and %d have the cosine %v", i, cosine)
		}
	}
}
