package vec

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/mat"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
)

// chunk is how many rows a core takes at a time.
const chunk = 256

// EachRow calls visit for the rows 0 to n-1, on all cores.
func EachRow(ctx context.Context, n int, visit func(row int32)) error {
	return parallel.For(ctx, (n+chunk-1)/chunk, func(i int) {
		for row := i * chunk; row < min(n, (i+1)*chunk); row++ {
			visit(int32(row))
		}
	})
}

// Embed returns a vector for each row of a sparse matrix, such that rows with
// like columns point the same way: its coordinates along the leading singular
// vectors, all weighted equally. The matrix has the given number of columns.
//
// It is the randomised subspace iteration of Halko, Martinsson and Tropp (2011),
// from a fixed start.
func Embed(ctx context.Context, a sparse.Matrix, columns, width, iterations int) (Matrix, error) {
	byRow, byColumn, transposed := New(len(a), width), New(columns, width), a.Transposed(columns)
	random := rand.New(rand.NewPCG(1, 1))
	for i := range byColumn.Data {
		byColumn.Data[i] = random.Float32() - 0.5
	}
	for range iterations {
		err := errors.Join(byRow.SetProduct(ctx, a, byColumn), byColumn.SetProduct(ctx, transposed, byRow), byColumn.orthonormalize(ctx))
		if err != nil {
			return Matrix{}, err
		}
	}
	if err := byRow.SetProduct(ctx, a, byColumn); err != nil {
		return Matrix{}, err
	}
	return byRow, byRow.orthonormalize(ctx)
}

// SetProduct sets m to a × b.
func (m Matrix) SetProduct(ctx context.Context, a sparse.Matrix, b Matrix) error {
	return EachRow(ctx, len(a), func(row int32) {
		clear(m.Row(row))
		b.Gather(m.Row(row), a[row])
	})
}

// orthonormalize makes the columns an orthonormal basis of the space that they
// span. Those past its dimension become zero.
func (m Matrix) orthonormalize(ctx context.Context) error {
	gram, err := m.gram(ctx)
	if err != nil {
		return err
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(gram, true) {
		return errors.New("the word vectors did not converge")
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	values, change := eigen.Values(nil), New(m.Width, m.Width)
	for j, value := range values {
		for i := 0; i < m.Width && value > 1e-7*values[m.Width-1]; i++ {
			change.Row(int32(i))[j] = float32(vectors.At(i, j) / math.Sqrt(value))
		}
	}
	return parallel.Each(ctx, (m.Rows()+chunk-1)/chunk, func() func(int) {
		cells := make([]sparse.Cell, m.Width)
		return func(part int) {
			for row := part * chunk; row < min(m.Rows(), (part+1)*chunk); row++ {
				v := m.Row(int32(row))
				for i, x := range v {
					cells[i] = sparse.Cell{Index: int32(i), Value: x}
				}
				clear(v)
				change.Gather(v, cells)
			}
		}
	})
}

// gram returns the inner products of the columns.
func (m Matrix) gram(ctx context.Context) (*mat.SymDense, error) {
	const parts, rowsInCache = 16, 48
	sums := make([]Matrix, parts)
	err := parallel.For(ctx, parts, func(part int) {
		sums[part] = New(m.Width, m.Width)
		var cells []sparse.Cell
		for start, end := part*m.Rows()/parts, (part+1)*m.Rows()/parts; start < end; start += rowsInCache {
			for column := range m.Width {
				cells = cells[:0]
				for row := start; row < min(end, start+rowsInCache); row++ {
					cells = append(cells, sparse.Cell{Index: int32(row), Value: m.Data[row*m.Width+column]})
				}
				m.Gather(sums[part].Row(int32(column)), cells)
			}
		}
	})
	total := make([]float64, m.Width*m.Width)
	for _, sum := range sums {
		for i, x := range sum.Data {
			total[i] += float64(x)
		}
	}
	return mat.NewSymDense(m.Width, total), err
}
