// Package vec holds dense vectors, and the few operations on them that the
// trained model spends its time in.
//
// A vector's length is a multiple of [Block], which is what fits in a
// processor's registers. Products of a sparse and a dense matrix, the layers of
// a network and their gradients are all sums of weighted rows, so one kernel
// serves them. General libraries have no such operation in single precision.
package vec

import (
	"math"

	"rolenet/learn/internal/sparse"
)

// Block divides the length of every vector.
const Block = 64

// A Matrix is a list of vectors.
type Matrix struct {
	Width int
	Data  []float32
}

// New returns a matrix of zeros.
func New(rows, width int) Matrix { return Matrix{width, make([]float32, rows*width)} }

// Rows returns the number of vectors.
func (m Matrix) Rows() int { return len(m.Data) / m.Width }

// Row returns a vector, which shares the matrix's memory.
func (m Matrix) Row(i int32) []float32 { return m.Data[int(i)*m.Width:][:m.Width:m.Width] }

// Gather adds to sum the rows that the cells name, each times its cell's value.
func (m Matrix) Gather(sum []float32, cells []sparse.Cell) {
	for at := 0; at < m.Width && len(cells) > 0; at += Block {
		gather((*[Block]float32)(sum[at:]), m, at, cells)
	}
}

// Scatter adds v to the rows that the cells name, times each cell's value.
func (m Matrix) Scatter(v []float32, cells []sparse.Cell) {
	for at := 0; at < m.Width && len(cells) > 0; at += Block {
		scatter((*[Block]float32)(v[at:]), m, at, cells)
	}
}

// Dot returns the inner product of two vectors.
func Dot(a, b []float32) float32 { return dot(blocks(a), b[:len(a)]) }

// Blend sets a to keep·a + add·b.
func Blend(a []float32, keep float32, b []float32, add float32) {
	blend(blocks(a), b[:len(a)], keep, add)
}

// Add adds b to a, times a factor.
func Add(a, b []float32, factor float32) { Blend(a, 1, b, factor) }

// Normalize gives v the length 1, unless it is zero, and returns the length that it had.
func Normalize(v []float32) float32 {
	length := Sqrt(Dot(v, v))
	if length < 1e-12 {
		return 0
	}
	Blend(v, 1/length, v, 0)
	return length
}

func blocks(v []float32) []float32 {
	if len(v)%Block != 0 {
		panic("vec: a length is no multiple of the block")
	}
	return v
}

// Sqrt returns the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Log returns the natural logarithm of a positive number, to within 0.0001, in
// a fifth of the time of [math.Log].
func Log(x float32) float32 {
	const halfRootOfTwo = 0x3f3504f3
	bits := int32(math.Float32bits(x)) - halfRootOfTwo
	m := math.Float32frombits(uint32(bits&(1<<23-1) + halfRootOfTwo))
	z := (m - 1) / (m + 1)
	return float32(bits>>23)*math.Ln2 + z*(2+z*z*0.678)
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float32) {
	best := float32(math.Inf(-1))
	for _, s := range scores {
		if s > best {
			best = s
		}
	}
	var sum float32
	for i, s := range scores {
		scores[i] = float32(math.Exp(float64(s - best)))
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}
