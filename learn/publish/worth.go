package publish

import "math"

var (
	cost      = 0.006
	alpha     = 0.5
	discRel   = 0.15
	discAbs   = 0.0667
	bonus     = 1.5
	lam       = 1.0
	namedPow  = 0.75
	slotW     = 0.35
	p0        = 0.65
	lambda    = 0.22
	w0        = 1.4
	wShare    = 1.06
	wBase     = 0.29
	wN        = 0.32
	wLin      = 4.4
	wBLin     = 12.0
	wNamed    = 0.5
	wKinds    = 0.06
	ownW      = 0.05
	baseN     = 100.0
	basePow   = 0.13
	least     = 0.004
	c0        = 0.3
	cCount    = 0.4
	cOwn      = 0.5
	cShare    = 0.3
	cNamed    = 2.0
	cAtt      = 1.0
	cAssoc    = 0.1
	wOwn      = 0.1
	wAtt      = 0.3
	exW       = 0.02
	likely    = 0.6
	ample     = 900.0
	ampleP    = 2.0
	nearlyAll = 0.75
	called    = 0.01
	beta      = 0.0
	fresh     = 0.4
	minCount  = 0.0
	Only      func(v int) bool
)

// appraise sets a concept's worth and confidence from what it would newly cover.
func (c *chooser) appraise(n *node) {
	n.worth, n.confidence = 0, 0
	base := c.BaseRates[n.concept]
	share := (n.left - discRel*n.largest - discAbs*min(n.largest, 1)) / c.size
	if !n.eligible || share <= base || n.left < fresh*c.under.Sum(n.concept) {
		return
	}
	n.worth = share * ((1-math.Pow(share/base/lam, -alpha))/alpha + beta*math.Log(share/base))
	if n.worth <= 0 {
		n.worth = 0
		return
	}
	n.worth += math.Sqrt(n.worth) * (n.named*bonus + ownW*math.Sqrt(n.own/c.size))
	owned := math.Log(n.left / (n.left + n.rivals))
	attested := 0.0
	if n.attested {
		attested = min(1, -math.Log(base)/5)
	}
	n.confidence = 1 / (1 + math.Exp(c0-cCount*math.Log(n.left)-cOwn*owned-cShare*math.Log(share)-cNamed*n.named-cAtt*attested-cAssoc*math.Log(share/base)))
	n.chance = 1 / (1 + math.Exp(w0-wOwn*owned-wAtt*attested-wShare*math.Log(share)+wBase*math.Log(base)-wN*math.Log(c.size)-wLin*share+wBLin*base-wNamed*n.named-wKinds*math.Log(n.left/n.largest)))
	if n.confidence < c.MinConfidence {
		n.worth = 0
	}
}
