package vec

import "rolenet/learn/internal/sparse"

// These are the kernels in plain Go. The first two work on the block of each
// row that starts at the column at.

func gatherPortable(sum *[Block]float32, m Matrix, at int, cells []sparse.Cell) {
	for _, c := range cells {
		for i, x := range (*[Block]float32)(m.Row(c.Index)[at:]) {
			sum[i] += c.Value * x
		}
	}
}

func scatterPortable(v *[Block]float32, m Matrix, at int, cells []sparse.Cell) {
	for _, c := range cells {
		row := (*[Block]float32)(m.Row(c.Index)[at:])
		for i, x := range v {
			row[i] += c.Value * x
		}
	}
}

func dotPortable(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	return s0 + s1 + s2 + s3
}

func blendPortable(a, b []float32, keep, add float32) {
	for i, x := range b {
		a[i] = keep*a[i] + add*x
	}
}
