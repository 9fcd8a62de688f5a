package senses

import (
	"math"

	"rolenet/learn/internal/lsc"
)

// classVectors places each noun by the square roots of p(c|n), centred and of
// length 1, so that a dot product says how alike two nouns' verbs are.
func classVectors(m *lsc.Model, share []float64) [][]float32 {
	vectors, mean := make([][]float32, len(share)), make([]float32, m.Classes)
	for noun := range vectors {
		v := make([]float32, m.Classes)
		for class, p := range m.Noun(int32(noun)) {
			v[class] = float32(math.Sqrt(float64(p) * float64(m.Prior[class])))
		}
		vectors[noun] = shorten(v, 0)
		addScaled(mean, share[noun], v)
	}
	for _, v := range vectors {
		addScaled(v, -1, mean)
		shorten(v, 0)
	}
	return vectors
}

func dot(a, b []float32) float64 {
	var even, odd float32 // two sums, so that one addition need not wait for the last
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		even += a[i-1] * b[i-1]
		odd += a[i] * b[i]
	}
	if last := len(a) - 1; last%2 == 0 {
		even += a[last] * b[last]
	}
	return float64(even + odd)
}

func addScaled(to []float32, factor float64, v []float32) {
	for i, x := range v {
		to[i] += float32(factor) * x
	}
}

// shorten divides a vector by its length plus slack, so that one made of little stays short.
func shorten(v []float32, slack float64) []float32 {
	if length := math.Sqrt(dot(v, v)); length > 0 {
		for i := range v {
			v[i] /= float32(length + slack)
		}
	}
	return v
}
