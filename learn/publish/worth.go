package publish

import "math"

var (
	cost     = 0.0075
	alpha    = 0.5
	discRel  = 0.15
	discAbs  = 0.1
	bonus    = 1.5
	lam      = 1.0
	namedPow = 0.5
	slotW    = 0.35
	p0       = 0.65
	lambda = 0.24
	w0       = 1.2
	wShare   = 1.06
	wBase    = 0.29
	wN       = 0.32
	wLin     = 4.4
	wBLin    = 12.0
	wNamed   = 0.5
	wKinds   = 0.06
	ownW     = 0.02
	baseN    = 100.0
	basePow  = 0.13
	least    = 0.005
	minCount = 0.0
	Only     func(v int) bool
)

// appraise sets a concept's worth and confidence from what it would newly cover.
func (c *chooser) appraise(n *node) {
	n.worth, n.confidence = 0, 0
	base := c.BaseRates[n.concept]
	share := (n.left - discRel*n.largest - discAbs*min(n.largest, 1)) / c.size
	if !n.eligible || share <= base || n.left < minCount {
		return
	}
	n.worth = share * (1 - math.Pow(share/base/lam, -alpha)) / alpha
	if n.worth <= 0 {
		n.worth = 0
		return
	}
	n.worth += math.Sqrt(n.worth) * (n.named*bonus + ownW*math.Sqrt(n.own/c.size))
	n.confidence = 1 / (1 + math.Exp(w0-wShare*math.Log(share)+wBase*math.Log(base)-wN*math.Log(c.size)-wLin*share+wBLin*base-wNamed*n.named-wKinds*math.Log(n.left/n.largest)))
	if n.confidence < c.MinConfidence {
		n.worth = 0
	}
}
