// Package sparse holds matrices that are mostly zeros. Most are counts of verbs
// with nouns, by word or by synset, and the comments speak of those.
package sparse

import (
	"cmp"
	"slices"
)

// A Cell is an entry of a row: the count of one noun.
type Cell struct {
	Index int32
	Value float32
}

// A Row is a verb's positive counts, in order of noun.
type Row []Cell

// A Matrix has a row for every verb.
type Matrix []Row

// Sum returns the row's total count.
func (r Row) Sum() float64 {
	var sum float64
	for _, c := range r {
		sum += float64(c.Value)
	}
	return sum
}

// Merge sorts cells and adds up those of each noun, in their own memory.
func Merge(cells []Cell) Row {
	slices.SortFunc(cells, func(a, b Cell) int { return cmp.Or(int(a.Index-b.Index), cmp.Compare(a.Value, b.Value)) })
	row := cells[:0]
	for _, c := range cells {
		if last := len(row) - 1; last >= 0 && row[last].Index == c.Index {
			row[last].Value += c.Value
		} else {
			row = append(row, c)
		}
	}
	return row
}

// Find returns the place of a noun in the row, and whether it is there.
func (r Row) Find(noun int32) (int, bool) {
	low, high := 0, len(r) // written out, as a comparison by a function takes three times as long
	for low < high {
		if middle := int(uint(low+high) >> 1); r[middle].Index < noun {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(r) && r[low].Index == noun
}

// Count returns the count of a noun, or 0.
func (r Row) Count(noun int32) float32 {
	if i, ok := r.Find(noun); ok {
		return r[i].Value
	}
	return 0
}

// Top returns the row's n largest cells, the largest first.
func (r Row) Top(n int) []Cell {
	top := make([]Cell, 0, min(n, len(r))+1)
	for _, c := range r {
		if len(top) == n && c.Value <= top[n-1].Value {
			continue
		}
		i, _ := slices.BinarySearchFunc(top, c, func(a, b Cell) int {
			return cmp.Or(cmp.Compare(b.Value, a.Value), int(a.Index-b.Index))
		})
		top = slices.Insert(top, i, c)
		top = top[:min(n, len(top))]
	}
	return top
}

// Invert returns, for each of the numbers 0 to n-1, the lists that have it.
func Invert(lists [][]int32, n int) [][]int32 {
	inverse := make([][]int32, n)
	for i, list := range lists {
		for _, item := range list {
			inverse[item] = append(inverse[item], int32(i))
		}
	}
	return inverse
}

// Cells returns the number of cells in the matrix.
func (m Matrix) Cells() int {
	n := 0
	for _, row := range m {
		n += len(row)
	}
	return n
}

// Totals returns the total count of each of the nouns 0 to nouns-1.
func (m Matrix) Totals(nouns int) []float64 {
	totals := make([]float64, nouns)
	for _, row := range m {
		for _, c := range row {
			totals[c.Index] += float64(c.Value)
		}
	}
	return totals
}

// Pooled returns the sum of all rows, whose nouns are 0 to nouns-1.
func (m Matrix) Pooled(nouns int) Row {
	var row Row
	for noun, total := range m.Totals(nouns) {
		if total > 0 {
			row = append(row, Cell{int32(noun), float32(total)})
		}
	}
	return row
}

// An Accumulator adds up one row at a time, in time that follows the number of
// nouns touched.
type Accumulator struct {
	sums    []float64
	touched []int32
}

// NewAccumulator returns an empty accumulator for the nouns 0 to nouns-1.
func NewAccumulator(nouns int) *Accumulator {
	return &Accumulator{sums: make([]float64, nouns)}
}

// Add adds to a noun's count. Counts that are not positive are ignored.
func (a *Accumulator) Add(noun int32, count float64) {
	if count > 0 {
		if a.sums[noun] == 0 {
			a.touched = append(a.touched, noun)
		}
		a.sums[noun] += count
	}
}

// AddAll adds the same count to several nouns.
func (a *Accumulator) AddAll(nouns []int32, count float64) {
	for _, noun := range nouns {
		a.Add(noun, count)
	}
}

// AddRow adds a row's counts, each times a factor.
func (a *Accumulator) AddRow(row Row, factor float64) {
	for _, c := range row {
		a.Add(c.Index, factor*float64(c.Value))
	}
}

// Sum returns a noun's count so far.
func (a *Accumulator) Sum(noun int32) float64 { return a.sums[noun] }

// Touched returns the nouns that have a count, in the order first added. It is
// valid until the accumulator is emptied.
func (a *Accumulator) Touched() []int32 { return a.touched }

// Reset empties the accumulator.
func (a *Accumulator) Reset() {
	for _, noun := range a.touched {
		a.sums[noun] = 0
	}
	a.touched = a.touched[:0]
}

// Take returns the row, and empties the accumulator.
func (a *Accumulator) Take() Row {
	if len(a.touched) == 0 {
		return nil
	}
	slices.Sort(a.touched)
	row := make(Row, len(a.touched))
	for i, noun := range a.touched {
		row[i] = Cell{noun, float32(a.sums[noun])}
	}
	a.Reset()
	return row
}

// Transposed returns the matrix by its columns, of which it has n.
func (m Matrix) Transposed(n int) Matrix {
	sizes := make([]int, n)
	for _, row := range m {
		for _, c := range row {
			sizes[c.Index]++
		}
	}
	transposed, cells := make(Matrix, n), make(Row, m.Cells())
	for i, size := range sizes {
		transposed[i], cells = cells[:0:size], cells[size:]
	}
	for i, row := range m {
		for _, c := range row {
			transposed[c.Index] = append(transposed[c.Index], Cell{int32(i), c.Value})
		}
	}
	return transposed
}
