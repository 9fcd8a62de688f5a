package features

import (
	"strconv"

	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A Row holds the features of one example that are not zero. Features are
// numbered in the order in which they are added, which must not depend on the
// example. So the code that computes a feature is all that defines it.
type Row struct {
	Cells sparse.Row
	next  int32

	naming bool
	names  []string
}

func (r *Row) reset() { r.Cells, r.next, r.names = r.Cells[:0], 0, r.names[:0] }

func (r *Row) add(name string, value float32) {
	if r.naming {
		r.names = append(r.names, name)
	}
	if value != 0 {
		r.Cells = append(r.Cells, sparse.Cell{Index: r.next, Value: value})
	}
	r.next++
}

func (r *Row) flag(name string, holds bool) { r.add(name, number(holds)) }

// block numbers n features, and returns the first. They are given values by set.
func (r *Row) block(name string, n int) int32 {
	for i := 0; r.naming && i < n; i++ {
		r.names = append(r.names, name+" "+strconv.Itoa(i))
	}
	r.next += int32(n)
	return r.next - int32(n)
}

func (r *Row) set(feature int32, value float32) {
	if value != 0 {
		r.Cells = append(r.Cells, sparse.Cell{Index: feature, Value: value})
	}
}

// each adds a block of features with the given values.
func (r *Row) each(name string, values []float32) {
	first := r.block(name, len(values))
	for i, value := range values {
		r.set(first+int32(i), value)
	}
}

// Dot returns the sum of the features, each times its weight.
func Dot(features sparse.Row, weights []float32) float32 {
	var sum float32
	for _, c := range features {
		sum += c.Value * weights[c.Index]
	}
	return sum
}

func number(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

func log1p(x float32) float32 {
	if x == 0 {
		return 0
	}
	return vec.Log(1 + x)
}

// ratio returns a/b, or 0 if b is not positive.
func ratio(a, b float32) float32 {
	if b <= 0 {
		return 0
	}
	return a / b
}

// saturate maps 0 to 0, half to a half, and large numbers to nearly 1.
func saturate(x, half float32) float32 { return x / (x + half) }

// A table holds a value for some of the numbers below its size, and is emptied
// in time that follows how many.
type table[T any] struct {
	places []int32 // in values, by key
	keys   []int32
	values []T // the first is the zero value, for the keys that it lacks
}

func newTable[T any](size int) *table[T] {
	return &table[T]{places: make([]int32, size), values: make([]T, 1)}
}

// get returns the value of a key, which must not be changed.
func (t *table[T]) get(key int32) *T { return &t.values[t.places[key]] }

// at returns the value of a key for changing, until another key is added.
func (t *table[T]) at(key int32) *T {
	if t.places[key] == 0 {
		var zero T
		t.places[key], t.keys, t.values = int32(len(t.values)), append(t.keys, key), append(t.values, zero)
	}
	return t.get(key)
}

func (t *table[T]) reset() {
	for _, key := range t.keys {
		t.places[key] = 0
	}
	t.keys, t.values = t.keys[:0], t.values[:1]
}
