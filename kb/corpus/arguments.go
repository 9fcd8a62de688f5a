package corpus

import "cmp"

// maxConjuncts is the most fillers taken from one coordination, and maxClimb
// the most clauses that an argument is passed through. They keep the work on
// any tree in proportion to its size.
const (
	maxConjuncts = 32
	maxClimb     = 16
)

// An argument is a word that fills a slot of a verb.
type argument struct {
	slot   string
	filler *token
}

// An analyser finds the arguments of a sentence's verbs, in the slots of the
// active voice, and allocates nothing once it has warmed up.
type analyser struct {
	sentence
	vocabulary Vocabulary // may be nil
	*grammar
	english bool // which has gaps, stranded prepositions and raised objects

	found   []argument
	room    int // conjuncts that the argument in hand may still add
	scratch []byte
	slots   map[string]string
	phrases map[string]string
}

func newAnalyser(vocabulary Vocabulary, language string) *analyser {
	g := grammarOf(language)
	return &analyser{vocabulary: vocabulary, grammar: g, english: g == &englishGrammar, slots: map[string]string{}, phrases: map[string]string{}}
}

// lexical reports whether t is a verb with arguments of its own, as opposed to
// an auxiliary, a copula or a preposition such as "including".
func (t *token) lexical() bool {
	return t.class == verbClass && t.label&(aux|auxPass|cop|caseMarker|mark|fixed|prep) == 0
}

// arguments returns the arguments of a verb. The next call reuses the slice.
func (a *analyser) arguments(verb *token) []argument {
	a.found = a.found[:0]
	if head := a.headOf(verb); verb.label == cop && head != nil {
		a.add(Subject, a.subject(head, maxClimb))
		if head.below&caseMarker != 0 {
			a.addOblique(head, "")
		}
		return a.found
	}
	passive, gap := a.passive(verb, maxClimb), a.gap(verb)
	slot := Subject
	switch {
	case passive && verb.below&(obj|explPass) == obj: // she was given a book
		slot = Recipient
	case passive && gap == nil: // the bed was slept in
		slot = cmp.Or(a.strandedSlot(verb), Object)
	case passive:
		slot = Object
	}
	a.add(slot, a.subject(verb, maxClimb))
	for d := range a.dependents(verb) {
		a.room = maxConjuncts
		switch {
		case d.label&(prep|agent|iobj) != 0 && (d.label == prep || d.below&pobj != 0):
			a.addPrepositional(d, d.label == agent)
		case d.label == obj:
			a.add(Object, d)
		case d.label == agent:
			a.add(Subject, d)
		case d.label&(obl|nmod) != 0 || d.label == iobj && d.below&caseMarker != 0:
			if passive && a.unlabelledAgent(verb, d) {
				a.add(Subject, d)
			} else {
				a.addOblique(d, "")
			}
		case d.label == iobj:
			a.add(Recipient, d)
		case d.label == ccomp:
			a.add(Object, a.raisedObject(d))
		}
	}
	if gap != nil && a.strandedSlot(verb) != "" {
		a.add(a.strandedSlot(verb), gap)
	} else if !passive && verb.below&(obj|reflexive) == 0 {
		a.add(Object, cmp.Or(gap, a.sharedObject(verb)))
	}
	return a.found
}

// add puts a filler and its conjuncts in a slot. The filler may be nil.
func (a *analyser) add(slot string, filler *token) {
	if filler != nil {
		a.room = maxConjuncts
		a.addConjuncts(slot, a.referent(filler))
	}
}

func (a *analyser) addConjuncts(slot string, filler *token) {
	a.addOne(slot, filler)
	if filler.below&conj == 0 {
		return
	}
	for d := range a.dependents(filler) {
		if a.room <= 0 {
			break
		}
		if d.label == conj && !d.clausal() {
			a.addConjuncts(slot, d)
		}
	}
}

func (a *analyser) addOne(slot string, filler *token) {
	if a.room--; filler.class != punctuationClass && filler.class != adpositionClass {
		a.found = append(a.found, argument{slot, filler})
	}
}

// clausal reports whether t heads a clause, and so is no conjunct of a noun.
func (t *token) clausal() bool {
	return t.class == verbClass || t.class == auxiliaryClass || t.below&(cop|anySubject) != 0
}

// frames are the subcategorisation frames, indexed by a bit for each part after the subject.
var frames = func() []string {
	frames := []string{Subject}
	for _, part := range []string{Object, Recipient, "pp", "clause"} {
		for _, frame := range frames {
			frames = append(frames, frame+":"+part)
		}
	}
	return frames
}()

// frame names what a verb combines with, in the active voice.
func frame(verb *token, arguments []argument) string {
	parts := 0
	for _, arg := range arguments {
		switch arg.slot {
		case Subject:
		case Object:
			parts |= 1
		case Recipient:
			parts |= 2
		default:
			parts |= 4
		}
	}
	if verb.below&(xcomp|ccomp) != 0 {
		parts |= 8
	}
	return frames[parts]
}
