package restrict

import "math"

// pooled is how many fillers of any slot a rare slot's own are mixed with.
const pooled = 100

// A background is how the examples of all verbs together fill their slots.
type background struct {
	examples float64
	slots    map[string]*slotCounts
	pool     slotCounts // of every slot
}

type slotCounts struct {
	filled  float64 // examples
	fillers float64
	under   map[term]float64
}

func newBackground(samples []*sample) *background {
	b := &background{slots: map[string]*slotCounts{}, pool: slotCounts{under: map[term]float64{}}}
	bySlot := map[string][]example{}
	var slots []string
	for _, s := range samples {
		b.examples += float64(len(s.examples))
		for _, slot := range s.slots {
			if bySlot[slot] == nil {
				slots = append(slots, slot)
			}
			bySlot[slot] = append(bySlot[slot], s.filling[slot]...)
		}
	}
	for _, slot := range slots {
		counts := &slotCounts{filled: float64(len(bySlot[slot])), under: map[term]float64{}}
		for _, v := range values(bySlot[slot], slot) {
			counts.fillers += v.count
			for i, t := range v.terms {
				counts.under[t] += v.count * v.mass(v.under[i])
			}
		}
		for t, n := range counts.under {
			b.pool.under[t] += n
		}
		b.pool.fillers += counts.fillers
		b.slots[slot] = counts
	}
	return b
}

// share returns the chance that a filler of the slot is under a term.
func (b *background) share(slot *slotCounts, t term) float64 {
	return (slot.under[t] + pooled*b.pool.under[t]/b.pool.fillers) / (slot.fillers + pooled)
}

// shrink estimates a rate from hits in n trials, and a base rate that is worth
// the given number of trials. One time in twenty the base is instead worth a
// single trial, so that a few examples that all agree are believed.
func shrink(hits, n, base, worth float64) float64 {
	const oddsAgainstSharp = 19
	hits = min(max(hits, 0), n)
	lgamma := func(x float64) float64 { y, _ := math.Lgamma(x); return y }
	evidence := func(worth float64) float64 { // beta-binomial
		a, b := worth*base, worth*(1-base)
		return lgamma(a+hits) - lgamma(a) + lgamma(b+n-hits) - lgamma(b) + lgamma(worth) - lgamma(worth+n)
	}
	sharp := 1 / (1 + oddsAgainstSharp*math.Exp(evidence(worth)-evidence(1)))
	return sharp*(hits+base)/(n+1) + (1-sharp)*(hits+worth*base)/(n+worth)
}

// logRatios returns the log of how much likelier than at the base rate a hit
// and a miss are.
func logRatios(hits, n, base, worth float64) (hit, miss float64) {
	base = proper(base)
	rate := shrink(hits, n, base, worth)
	return math.Log(rate / base), math.Log((1 - rate) / (1 - base))
}

// proper keeps a rate away from 0 and 1.
func proper(rate float64) float64 { return min(max(rate, 1e-5), 1-1e-3) }
