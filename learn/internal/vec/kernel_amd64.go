package vec

import (
	"golang.org/x/sys/cpu"

	"rolenet/learn/internal/sparse"
)

//go:generate go run -C ../asm ./vec -out ../vec/avx2_amd64.s -stubs ../vec/avx2_amd64.go -pkg vec

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

const noSuchRow = "vec: a cell names a row that the matrix lacks"

func gather(sum *[Block]float32, m Matrix, at int, cells []sparse.Cell) {
	if !hasAVX2 {
		gatherPortable(sum, m, at, cells)
	} else if !gatherAVX2(&sum[0], &m.Data[at], m.Width, m.Rows(), &cells[0].Index, len(cells)) {
		panic(noSuchRow)
	}
}

func scatter(v *[Block]float32, m Matrix, at int, cells []sparse.Cell) {
	if !hasAVX2 {
		scatterPortable(v, m, at, cells)
	} else if !scatterAVX2(&v[0], &m.Data[at], m.Width, m.Rows(), &cells[0].Index, len(cells)) {
		panic(noSuchRow)
	}
}

func dot(a, b []float32) float32 {
	if !hasAVX2 {
		return dotPortable(a, b)
	}
	return dotAVX2(&a[0], &b[0], len(a))
}

func blend(a, b []float32, keep, add float32) {
	if !hasAVX2 {
		blendPortable(a, b, keep, add)
		return
	}
	blendAVX2(&a[0], &b[0], len(a), keep, add)
}
