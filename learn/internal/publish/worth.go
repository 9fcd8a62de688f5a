package publish

import "math"

// The constants of this file were tuned on half of SyntagNet's verb senses,
// except those of confidence, which were fitted to model-labelled relations.
const (
	cost = 0.0045 // of a relation, in worth

	// A list is as good as its worth plus soundness times its mean chance,
	// which is about usualChance.
	soundness   = 0.116
	usualChance = 0.5

	thinSample = 26 // the size of sample below which precision matters more than coverage
)

// appraise judges a concept by what it would add to the list.
func (c *chooser) appraise(n *node) {
	n.worth = 0
	// Part of any count is luck, the more so if one noun makes up most of it.
	share := (n.left - 0.1*n.largest - 0.12*min(n.largest, 1)) / c.size
	base := c.BaseRates[n.concept]
	if !n.eligible || share <= base || n.left < 0.3*c.under.Sum(n.concept) {
		return
	}
	logShare, logAssociation := math.Log(share), math.Log(share/base)

	// A thin sample cannot show how far its nouns generalise, so information counts there too.
	thin := 1 / (1 + (c.size/thinSample)*(c.size/thinSample))
	information := max(0, (thin+0.25)/c.Generality-0.25)
	worth := (share - 1.15*base + information*share*logAssociation) / (1 + 5*information)
	if worth <= 0 {
		return
	}

	owned := math.Log(n.left / (n.left + n.rivals))
	attested := 0.0
	if n.attested {
		attested = min(1, -math.Log(base)/5) // anything is under a broad enough concept
	}
	n.confidence = logistic(1 + 0.25*math.Log(min(n.left, 30)) + 0.38*logShare + 0.07*logAssociation + 0.33*owned +
		1.4*n.named + 0.7*attested)
	n.chance = logistic(-0.95 + 0.45*math.Log(c.size) + 1.15*logShare + 3.5*share - 14.5*base + 0.08*owned +
		0.55*n.named + 0.35*attested)
	if n.confidence >= c.MinConfidence {
		n.worth = worth + 3*n.named*math.Sqrt(worth)
	}
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// mayFollow reports whether a concept may be a verb sense's second or later
// relation. The smaller the sample, the surer it must be. And where corpus and
// definition agree on the first, little else is more than noise.
func (c *chooser) mayFollow(first, n *node) bool {
	if first.named > 0 && n.named == 0 && first.left > 0.4*c.size && n.left < 0.1*first.left {
		return false
	}
	return n.confidence*(c.size*c.size+85) >= 330*(1-n.confidence)
}

// clarity is how clearly a gloss names the concept that its noun means.
var clarity = [...]float64{Topic: 1, Definition: 0.18, Example: 0}
