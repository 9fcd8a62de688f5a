package lsc

import "math"

const (
	lanes = 8 // classes in a vector
	batch = 8 // pairs that share a division

	// No probability falls below floor, so that the product of two is far from
	// float32's denormal range, where arithmetic is slow.
	floor = 1e-15
)

// A kernel is the pair of inner loops. The portable one defines them.
type kernel struct {
	updateNoun  func(noun, nounSums, prior, verbs, verbSums []float32, verbAt []uint32, weights []float32, logSums *[lanes]float64)
	updateVerbs func(verbs, verbSums []float32, stride int, scale []float32)
}

var portable = kernel{updateNoun, updateVerbs}

// updateNoun replaces a noun's p(n, c) with the next iteration's. It adds the
// noun's part to prior, verbSums and logSums. nounSums is zero before and after.
func updateNoun(noun, nounSums, prior, verbs, verbSums []float32, verbAt []uint32, weights []float32, logSums *[lanes]float64) {
	nounSums = nounSums[:len(noun)]
	for i, weight := range weights {
		if weight == 0 {
			break
		}
		verb, sums := verbs[verbAt[i]:][:len(noun)], verbSums[verbAt[i]:][:len(noun)]
		var joint float32
		for c, p := range noun {
			joint += p * verb[c]
		}
		logSums[i%lanes] += float64(weight) * math.Log(float64(joint))
		ratio := weight / joint
		for c, p := range noun {
			nounSums[c] += ratio * verb[c]
			sums[c] += ratio * p
		}
	}
	for c := range noun {
		noun[c] = max(noun[c]*nounSums[c], floor)
		prior[c] += noun[c]
		nounSums[c] = 0
	}
}

// updateVerbs replaces some verbs' p(v|c) with the next iteration's, and zeroes
// their sums, which recur in verbSums every stride. scale is 1/p(c).
func updateVerbs(verbs, verbSums []float32, stride int, scale []float32) {
	for first := 0; first < len(verbs); first += len(scale) {
		for c, s := range scale {
			var total float32
			for i := first + c; i < len(verbSums); i += stride {
				total += verbSums[i]
				verbSums[i] = 0
			}
			verbs[first+c] = max(total*s*verbs[first+c], floor)
		}
	}
}
