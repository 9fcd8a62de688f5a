package restrict

import (
	"cmp"
	"math"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/wordnet"
)

// A Classifier chooses the senses of verbs by a lexicon. It is not safe for
// concurrent use.
type Classifier struct {
	concepts *Concepts
	entries  map[string][]lexicon.Entry // by verb
	verbs    map[string]*verbModel      // by form, as they are met

	args      []argument // of the use in hand
	standings []standing // of its verb's senses
	gains     []float64  // from the evidence, in the wordnet's order
}

// A verbModel is the senses of a verb, the likeliest first.
type verbModel struct {
	senses  []candidate
	bySlot  map[string]*slotProbes
	shares  []float64 // the logs of the wordnet's priors, in its order
	trust   float64   // in the model's priors
	entries bool      // some sense has one
}

type candidate struct {
	name   string
	synset int32 // -1 for a user's label
	place  int   // in the wordnet's order, if it is open to evidence; or -1
	prior  float64
	entry  *lexicon.Entry // nil if the lexicon has none
	tests  []test
	strict bool     // it has an entry, and no weights from anywhere
	bare   standing // in a use with no arguments
}

// An Answer is a sense for a use.
type Answer struct {
	Sense  string // "" if the verb is unknown
	Synset int32  // -1 for none, or a user's label
	Chance float64
	Reason string
}

// NewClassifier returns a classifier by the entries. A concept that they name
// and c lacks has no fillers.
func NewClassifier(c *Concepts, entries []lexicon.Entry) *Classifier {
	k := &Classifier{concepts: c, entries: map[string][]lexicon.Entry{}, verbs: map[string]*verbModel{}}
	for _, e := range slices.SortedFunc(slices.Values(entries), lexicon.Compare) {
		k.entries[e.Verb] = append(k.entries[e.Verb], e)
	}
	return k
}

// Fresh returns a classifier that answers as k does, for another goroutine.
func (k *Classifier) Fresh() *Classifier {
	return &Classifier{concepts: k.concepts.fresh(), entries: k.entries, verbs: map[string]*verbModel{}}
}

func (k *Classifier) model(form string) *verbModel {
	if v, ok := k.verbs[form]; ok {
		return v
	}
	verb, examples := k.concepts.Verb(form), 0
	v := &verbModel{senses: k.candidates(verb), bySlot: map[string]*slotProbes{}, entries: len(k.entries[verb]) > 0}
	for _, share := range k.concepts.shares(verb, wordnet.Verb, k.concepts.index.Senses(verb, wordnet.Verb)) {
		v.shares = append(v.shares, math.Log(share))
	}
	for _, e := range k.entries[verb] {
		examples += e.Examples
	}
	tags := 0.0
	for _, synset := range k.concepts.index.Senses(verb, wordnet.Verb) {
		tags += float64(k.concepts.lex.Synsets[synset].Sense(verb).Tagged)
	}
	v.trust = 1 / (1 + float64(examples)/exampleWorth + tags/tagWorth)
	for i := range v.senses {
		s := &v.senses[i]
		s.bare.score = s.prior
		for j := range s.tests {
			p := probe{&s.tests[j], i, s.tests[j].apply(nil)}
			s.bare = standing{s.bare.broken + p.bare.broken, s.bare.score + p.bare.score}
			for _, r := range p.rules {
				if v.bySlot[r.slot] == nil {
					v.bySlot[r.slot] = &slotProbes{filled: make([]float64, len(v.senses))}
				}
				v.bySlot[r.slot].add(p)
			}
		}
	}
	k.verbs[form] = v
	return v
}

// candidates returns a verb's senses. If the lexicon gives it a default, they
// are its entries alone, and get no hints.
func (k *Classifier) candidates(verb string) (senses []candidate) {
	entries, closed := k.entries[verb], false
	var names []string
	for _, e := range entries {
		names, closed = append(names, e.Sense), closed || e.Default
	}
	inventory := k.concepts.inventory(verb, names)
	if closed {
		inventory = inventory[:len(entries)]
	}
	for i, known := range inventory {
		s, examples := candidate{name: known.name, synset: known.synset, place: -1, prior: known.prior(0, usualTrust)}, 0
		if i < len(entries) {
			s.entry, examples = &entries[i], entries[i].Examples
			if s.prior = known.prior(examples, usualTrust); s.entry.Prior != nil {
				s.prior = *s.entry.Prior
			}
			for _, group := range s.entry.Groups {
				s.tests = append(s.tests, k.concepts.compile(group))
			}
			s.strict = (closed || len(s.tests) > 0) && !slices.ContainsFunc(s.tests, func(t test) bool { return !t.strict() })
		}
		if !closed && !s.strict && known.synset >= 0 && len(inventory) > 1 {
			s.tests = append(s.tests, k.concepts.hints(verb, known.synset, examples)...)
			s.place = slices.Index(k.concepts.index.Senses(verb, wordnet.Verb), known.synset)
		}
		senses = append(senses, s)
	}
	slices.SortStableFunc(senses, func(a, b candidate) int { return cmp.Compare(b.prior, a.prior) })
	return senses
}

// Best returns the sense that breaks no strict restriction and has the highest
// score. If each breaks one, it returns the verb's default, or else the sense
// that breaks the fewest.
func (k *Classifier) Best(use corpus.Use, evidence Evidence) Answer {
	v := k.model(use.Verb)
	if len(v.senses) == 0 {
		return Answer{Synset: -1, Reason: "unknown verb"}
	}
	best := k.rank(v, use, evidence)
	if k.standings[best].broken == 0 {
		return k.answer(v, best, k.reason(v, best, use, evidence))
	}
	for i, s := range v.senses {
		if s.entry != nil && s.entry.Default {
			return k.answer(v, i, "fall-back: no sense matches, and this is the default")
		}
	}
	return k.answer(v, best, "fall-back: no sense matches, and this is the nearest")
}

func (k *Classifier) answer(v *verbModel, sense int, reason string) Answer {
	return Answer{v.senses[sense].name, v.senses[sense].synset, k.chance(sense), reason}
}

// matchMargin is how far below the best a sense with weights may score and
// still match: it is then about a third as likely.
const matchMargin = 1

// Matches returns every sense that matches, the best first; there may be none.
// A sense with only strict restrictions matches when they all hold, and any
// other must also score near the best.
func (k *Classifier) Matches(use corpus.Use, evidence Evidence) []Answer {
	v := k.model(use.Verb)
	best := k.rank(v, use, evidence)
	var order []int
	for i, s := range k.standings {
		if s.broken == 0 && (v.senses[i].strict || s.score >= k.standings[best].score-matchMargin) {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(k.standings[b].score, k.standings[a].score) })
	answers := make([]Answer, len(order))
	for n, i := range order {
		answers[n] = k.answer(v, i, "nothing rules it out")
		if i == best {
			answers[n].Reason = k.reason(v, i, use, evidence)
		} else if t, _ := k.weightiest(&v.senses[i], +1); t != nil {
			answers[n].Reason = k.text(t)
		}
	}
	return answers
}

// Likeliest returns the sense that a verb has by the priors alone, or "".
func (k *Classifier) Likeliest(verb string) string {
	if v := k.model(verb); len(v.senses) > 0 {
		return v.senses[0].name
	}
	return ""
}

// rank fills k.standings, and returns the best sense.
func (k *Classifier) rank(v *verbModel, use corpus.Use, evidence Evidence) (best int) {
	if k.args, k.standings = k.args[:0], k.standings[:0]; v.entries {
		k.args = k.concepts.arguments(k.args, use)
	} else {
		for _, a := range use.Args {
			k.args = append(k.args, argument{a.Slot, something}) // which is all that hints ask
		}
	}
	for i := range v.senses {
		k.standings = append(k.standings, v.senses[i].bare)
	}
	for i, a := range k.args {
		if probes := v.bySlot[a.slot]; probes != nil && !(example{args: k.args[:i]}).fills(a.slot) {
			probes.apply(k.standings, k.args, i)
		}
	}
	k.weigh(v, evidence)
	for i, s := range k.standings {
		if s.beats(k.standings[best]) {
			best = i
		}
	}
	return best
}

// slight is the least weight that is cited for a sense that leads by its prior.
const slight = 0.25

// reason names what weighs most for the best sense: a test that speaks for it,
// or one that speaks twice as strongly against the sense with the highest prior.
func (k *Classifier) reason(v *verbModel, best int, use corpus.Use, evidence Evidence) string {
	support, weight := k.weightiest(&v.senses[best], +1)
	arg, gain := k.telling(v, best, use, evidence)
	if best > 0 {
		if against, loss := k.weightiest(&v.senses[0], -1); loss > 2*max(weight, gain/discount) {
			return "not " + v.senses[0].name + ", by " + k.text(against)
		}
	}
	switch entry := v.senses[best].entry; {
	case gain/discount > weight && (best > 0 || gain >= slight):
		return "model: " + arg.Slot + "=" + arg.Filler
	case support != nil && (best > 0 || weight >= slight):
		return k.text(support)
	case len(v.senses) == 1:
		return "fall-back: the only sense"
	case entry != nil && entry.Examples > 0:
		return "fall-back: the commonest sense"
	}
	return "fall-back: the first sense"
}

// discount divides the weight of hints and evidence, so that the lexicon is cited if it can be.
const discount = 3

// weightiest returns the test that does most for a sense (+1) or against it
// (-1), or nil.
func (k *Classifier) weightiest(s *candidate, sign float64) (best *test, weight float64) {
	for i := range s.tests {
		result := s.tests[i].apply(k.args)
		w := sign * (result.score - float64(result.broken)*strictFit)
		if s.tests[i].source != "" {
			w /= discount
		}
		if w > weight {
			best, weight = &s.tests[i], w
		}
	}
	return best, weight
}

func (k *Classifier) text(t *test) string {
	if t.text == "" {
		t.text = t.source + k.concepts.group(t.rules).Rule()
	}
	return t.text
}
