// Command vec writes package vec's kernel for AVX2 and FMA; kernel.go there says
// what each function computes. Run it with "go generate ./learn/internal/vec".
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	vector = 32 // bytes
	block  = 8  // vectors, which all stay in registers
)

func main() {
	eachCell("gatherAVX2", true, func(held, value reg.VecVirtual, row Mem) { VFMADD231PS(row, value, held) })
	eachCell("scatterAVX2", false, func(held, value reg.VecVirtual, row Mem) {
		sum := YMM()
		VMOVUPS(row, sum)
		VFMADD231PS(held, value, sum)
		VMOVUPS(sum, row)
	})
	dot()
	blend()
	Generate()
}

// eachCell holds a block in registers, and applies step to it and to the row
// that each cell names. It stops at a row that is out of range.
func eachCell(name string, store bool, step func(held, value reg.VecVirtual, row Mem)) {
	TEXT(name, NOSPLIT, "func(block, data *float32, width, rows int, cells *int32, n int) bool")
	Pragma("noescape")
	at, data, width, rows, cell, n := param("block"), param("data"), param("width"), param("rows"), param("cells"), param("n")
	var held [block]reg.VecVirtual
	for i := range held {
		held[i] = YMM()
		VMOVUPS(Mem{Base: at, Disp: i * vector}, held[i])
	}
	Label("cell")
	row, value := GP64(), YMM()
	MOVL(Mem{Base: cell}, row.As32())
	CMPQ(row, rows)
	JAE(LabelRef("done"))
	IMULQ(width, row)
	LEAQ(Mem{Base: data, Index: row, Scale: 4}, row)
	VBROADCASTSS(Mem{Base: cell, Disp: 4}, value)
	for i := range held {
		step(held[i], value, Mem{Base: row, Disp: i * vector})
	}
	ADDQ(Imm(8), cell)
	DECQ(n)
	JNZ(LabelRef("cell"))
	for i := 0; store && i < block; i++ {
		VMOVUPS(held[i], Mem{Base: at, Disp: i * vector})
	}
	Label("done")
	ok := GP8()
	TESTQ(n, n)
	SETEQ(ok)
	Store(ok, ReturnIndex(0))
	VZEROUPPER()
	RET()
}

func dot() {
	TEXT("dotAVX2", NOSPLIT, "func(a, b *float32, n int) float32")
	Pragma("noescape")
	var sums [4]reg.VecVirtual
	for i := range sums {
		sums[i] = YMM()
		VXORPS(sums[i], sums[i], sums[i])
	}
	eachVector(func(i int, a, b Mem) {
		x := YMM()
		VMOVUPS(a, x)
		VFMADD231PS(b, x, sums[i%len(sums)])
	})
	VADDPS(sums[1], sums[0], sums[0])
	VADDPS(sums[3], sums[2], sums[2])
	VADDPS(sums[2], sums[0], sums[0])
	sum := XMM()
	VEXTRACTF128(Imm(1), sums[0], sum)
	VADDPS(sums[0].AsX(), sum, sum)
	VHADDPS(sum, sum, sum)
	VHADDPS(sum, sum, sum)
	VZEROUPPER()
	Store(sum, ReturnIndex(0))
	RET()
}

func blend() {
	TEXT("blendAVX2", NOSPLIT, "func(a, b *float32, n int, keep, add float32)")
	Pragma("noescape")
	keep, add := YMM(), YMM()
	VBROADCASTSS(Load(Param("keep"), XMM()), keep)
	VBROADCASTSS(Load(Param("add"), XMM()), add)
	eachVector(func(_ int, a, b Mem) {
		x := YMM()
		VMULPS(a, keep, x)
		VFMADD231PS(b, add, x)
		VMOVUPS(x, a)
	})
	VZEROUPPER()
	RET()
}

// eachVector goes through the n numbers at a and b, a block at a time.
func eachVector(step func(i int, a, b Mem)) {
	a, b, n := param("a"), param("b"), param("n")
	Label("block")
	for i := range block {
		step(i, Mem{Base: a, Disp: i * vector}, Mem{Base: b, Disp: i * vector})
	}
	ADDQ(U32(block*vector), a)
	ADDQ(U32(block*vector), b)
	SUBQ(Imm(block*vector/4), n)
	JG(LabelRef("block"))
}

func param(name string) reg.Register { return Load(Param(name), GP64()) }
