// Command lsc writes package lsc's kernel for AVX2 and FMA; kernel.go there says
// what each function computes. It is in a module of its own so that rolenet does
// not depend on avo. Run it with "go generate ./learn/internal/lsc".
package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	batch  = 8
	vector = 32 // bytes
	floor  = 1e-15
)

func main() {
	floors := constant("floors", floor)
	updateNoun(floors)
	updateVerbs(floors)
	Generate()
}

// updateNoun takes eight pairs at a time. Their dot products end up in one
// vector, so that they share one horizontal sum, division and logarithm.
func updateNoun(floors Mem) {
	TEXT("updateNounAVX2", NOSPLIT,
		"func(noun, nounSums, prior, verbs, verbSums []float32, verbAt []uint32, weights []float32, logSums *[8]float64)")
	Pragma("noescape")
	nounEnd := AllocLocal(8)
	end := base("noun")
	LEAQ(Mem{Base: end, Index: length("noun"), Scale: 4}, end)
	MOVQ(end, nounEnd)
	logs := zero()
	pair := GP64()
	XORQ(pair, pair)

	Label("batch")
	var at [batch]reg.GPVirtual
	verbAt := base("verbAt")
	for i := range at {
		at[i] = GP64()
		MOVL(Mem{Base: verbAt, Index: pair, Scale: 4, Disp: 4 * i}, at[i].As32())
	}
	weights, ratios := YMM(), YMM()
	joints := dots(at, nounEnd)
	VMOVUPS(Mem{Base: base("weights"), Index: pair, Scale: 4}, weights)
	VDIVPS(joints, weights, ratios)
	scatter(at, ratios, nounEnd)
	VFMADD231PS(logarithm(joints), weights, logs)
	ADDQ(Imm(batch), pair)
	CMPQ(pair, length("weights"))
	JB(LabelRef("batch"))

	Comment("Add the logarithms to logSums, in float64.")
	logSums := Load(Param("logSums"), GP64())
	for half := range 2 {
		x, sums := YMM(), Mem{Base: logSums, Disp: half * vector}
		VEXTRACTF128(Imm(uint64(half)), logs, x.AsX())
		VCVTPS2PD(x.AsX(), x)
		VADDPD(sums, x, x)
		VMOVUPD(x, sums)
	}

	Comment("Update the noun.")
	noun, nounSums, prior, zeros := base("noun"), base("nounSums"), base("prior"), zero()
	loop("update", nounEnd, []reg.Register{noun, nounSums, prior}, func() {
		p := load(Mem{Base: noun})
		VMULPS(Mem{Base: nounSums}, p, p)
		VMAXPS(floors, p, p)
		VMOVUPS(p, Mem{Base: noun})
		VADDPS(Mem{Base: prior}, p, p)
		VMOVUPS(p, Mem{Base: prior})
		VMOVUPS(zeros, Mem{Base: nounSums})
	})
	VZEROUPPER()
	RET()
}

// dots returns the dot products of the noun with a batch of verbs.
func dots(at [batch]reg.GPVirtual, nounEnd Mem) reg.VecVirtual {
	Comment("Find p(v, n) for eight verbs.")
	var sums [batch]reg.VecVirtual
	for i := range sums {
		sums[i] = zero()
	}
	noun, verbs := base("noun"), base("verbs")
	loop("dots", nounEnd, []reg.Register{noun, verbs}, func() {
		p := load(Mem{Base: noun})
		for i, sum := range sums {
			VFMADD231PS(Mem{Base: verbs, Index: at[i], Scale: 4}, p, sum)
		}
	})
	// Shuffles and additions are quicker than VHADDPS.
	fold := func(shuffle func(...Op), low, high uint64, a, b reg.VecVirtual) reg.VecVirtual {
		x, y := YMM(), YMM()
		shuffle(Imm(low), b, a, x)
		shuffle(Imm(high), b, a, y)
		VADDPS(x, y, x)
		return x
	}
	within := func(a, b reg.VecVirtual) reg.VecVirtual {
		return fold(func(o ...Op) { VSHUFPS(o...) }, 0x88, 0xdd, a, b)
	}
	return fold(func(o ...Op) { VPERM2F128(o[0], o[1], o[2], o[3]) }, 0x20, 0x31,
		within(within(sums[0], sums[1]), within(sums[2], sums[3])),
		within(within(sums[4], sums[5]), within(sums[6], sums[7])))
}

// scatter adds ratio × verb to the noun's sums, and ratio × noun to each verb's.
func scatter(at [batch]reg.GPVirtual, ratios reg.VecVirtual, nounEnd Mem) {
	Comment("Add the eight pairs to the sums.")
	var ratio [batch]reg.VecVirtual
	for half := range 2 {
		four := YMM()
		VPERM2F128(Imm(uint64(0x11*half)), ratios, ratios, four)
		for i := range 4 {
			ratio[4*half+i] = YMM()
			VSHUFPS(Imm(uint64(0x55*i)), four, four, ratio[4*half+i])
		}
	}
	noun, nounSums, verbs, verbSums := base("noun"), base("nounSums"), base("verbs"), base("verbSums")
	loop("scatter", nounEnd, []reg.Register{noun, nounSums, verbs, verbSums}, func() {
		p, sum := load(Mem{Base: noun}), load(Mem{Base: nounSums})
		for i, r := range ratio {
			VFMADD231PS(Mem{Base: verbs, Index: at[i], Scale: 4}, r, sum)
			place := Mem{Base: verbSums, Index: at[i], Scale: 4}
			x := load(place)
			VFMADD231PS(p, r, x)
			VMOVUPS(x, place)
		}
		VMOVUPS(sum, Mem{Base: nounSums})
	})
}

// logarithm returns ln x, to float32's precision. With x = m × 2^e and m within
// a factor √2 of 1, it is e ln 2 + 2 (z + z³/3 + z⁵/5 + z⁷/7), z = (m-1)/(m+1).
func logarithm(x reg.VecVirtual) reg.VecVirtual {
	Comment("Take the logarithms.")
	e, m, z, square := YMM(), YMM(), YMM(), YMM()
	VPSUBD(constant("halfRoot", math.Sqrt2/2), x, e)
	VPSRAD(Imm(23), e, e)
	VPSLLD(Imm(23), e, m)
	VPSUBD(m, x, m)
	ones := constant("ones", 1)
	VSUBPS(ones, m, z)
	VADDPS(ones, m, m)
	VDIVPS(m, z, z)
	VMULPS(z, z, square)
	sum := load(constant("term7", 2.0/7))
	VFMADD213PS(constant("term5", 2.0/5), square, sum)
	VFMADD213PS(constant("term3", 2.0/3), square, sum)
	VFMADD213PS(constant("term1", 2), square, sum)
	VMULPS(z, sum, sum)
	VCVTDQ2PS(e, e)
	VFMADD231PS(constant("ln2", math.Ln2), e, sum)
	return sum
}

func updateVerbs(floors Mem) {
	TEXT("updateVerbsAVX2", NOSPLIT, "func(verbs, verbSums []float32, stride int, scale []float32)")
	Pragma("noescape")
	verbs, verbSums, stride := base("verbs"), base("verbSums"), Load(Param("stride"), GP64())
	verbsEnd, sumsEnd, scaleEnd, zeros := GP64(), GP64(), GP64(), zero()
	LEAQ(Mem{Base: verbs, Index: length("verbs"), Scale: 4}, verbsEnd)
	LEAQ(Mem{Base: verbSums, Index: length("verbSums"), Scale: 4}, sumsEnd)
	LEAQ(Mem{Base: base("scale"), Index: length("scale"), Scale: 4}, scaleEnd)

	Label("verb")
	scale := base("scale")
	loop("classes", scaleEnd, []reg.Register{scale, verbs, verbSums}, func() {
		total, shard := zero(), GP64()
		MOVQ(verbSums, shard)
		Label("shard")
		VADDPS(Mem{Base: shard}, total, total)
		VMOVUPS(zeros, Mem{Base: shard})
		LEAQ(Mem{Base: shard, Index: stride, Scale: 4}, shard)
		CMPQ(shard, sumsEnd)
		JB(LabelRef("shard"))
		VMULPS(Mem{Base: scale}, total, total)
		VMULPS(Mem{Base: verbs}, total, total)
		VMAXPS(floors, total, total)
		VMOVUPS(total, Mem{Base: verbs})
	})
	CMPQ(verbs, verbsEnd)
	JB(LabelRef("verb"))
	VZEROUPPER()
	RET()
}

// loop runs body, at least once, and moves the pointers on by a vector until
// the first of them reaches end.
func loop(label string, end Op, pointers []reg.Register, body func()) {
	Label(label)
	body()
	for _, p := range pointers {
		ADDQ(Imm(vector), p)
	}
	CMPQ(pointers[0], end)
	JB(LabelRef(label))
}

func base(slice string) reg.Register   { return Load(Param(slice).Base(), GP64()) }
func length(slice string) reg.Register { return Load(Param(slice).Len(), GP64()) }

func load(from Mem) reg.VecVirtual {
	x := YMM()
	VMOVUPS(from, x)
	return x
}

func zero() reg.VecVirtual {
	x := YMM()
	VXORPS(x, x, x)
	return x
}

// constant returns a vector with the value in every lane.
func constant(name string, value float32) Mem {
	mem, bits := GLOBL(name, RODATA|NOPTR), uint64(math.Float32bits(value))
	for offset := 0; offset < vector; offset += 8 {
		DATA(offset, U64(bits<<32|bits))
	}
	return mem
}
