package corpus

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/wordnet"
)

// This file offers each sentence as an attestation of its pairs, at a cost
// that says how poor an example it makes.

// What is kept of a corpus's text, at most.
const (
	SentenceBudget = 16_000_000 // bytes of sentences, ids and attestations
	KeptPerPair    = 3          // sentences
	MaxKeptWords   = 40         // in a sentence
	MaxKeptBytes   = 400        // in its text

	maxIDBytes = 120
)

// A Sentence is the text of one, on one line and with no control characters.
type Sentence struct {
	ID   string // its sent_id, or else its file's name and line
	Text string
}

// An Attestation is a sentence in which a noun fills a slot of a verb.
type Attestation struct {
	Slot, Verb, Noun int32 // as in a [Row]
	Sentence         int32
	Object           int32 // the verb's, which tells its senses apart: a word, [NoObject] or [OtherObject]
	Cost             int16 // 0 for a short, whole sentence with the two words side by side
	Marks
}

// The objects that are no words of the counts.
const (
	NoObject    = -1
	OtherObject = -2 // a pronoun, a name or an unknown noun
)

// Marks are the places of a pair's words. They do not overlap.
type Marks struct {
	VerbAt, NounAt Span
	ParticleAt     Span // a part of the verb that stands apart from it; zero if none
}

// A use is a counted pair of the sentence in hand.
type use struct {
	verb, noun *token
	pair       pairKey // by the worker's own numbers
	object     int32
}

// An attester is a worker's means of offering sentences.
type attester struct {
	keeper           *keeper
	uses             []use
	offers           []offer
	spelled          spelling
	wordIDs, slotIDs []int32 // the keeper's numbers for the worker's
}

// noteObject tells the uses from first on, which are of one verb, what its object is.
func (w *worker) noteObject(first int, verb *token, arguments []argument) {
	object := int32(NoObject)
	if verb.below&(obj|nsubjPass) != 0 || slices.ContainsFunc(arguments, func(a argument) bool { return a.slot == Object }) {
		object = OtherObject
	}
	slot := w.tally.slotOf.get(Object).id
	for _, u := range w.uses[first:] {
		if u.pair.slot == slot && object < 0 {
			object = u.pair.noun
		}
	}
	for i := range w.uses[first:] {
		w.uses[first+i].object = object
	}
}

// attest offers the sentence in hand. It is spelled only if some pair has use for it.
func (w *worker) attest(of *parsedFile) {
	k, cost, line := w.keeper, w.sentenceCost(), w.tokens[1].line
	w.offers = w.offers[:0]
	k.Lock()
	w.wordIDs, w.slotIDs = k.words.extend(w.wordIDs, w.tally.words), k.slots.extend(w.slotIDs, w.tally.slots)
	for i, u := range w.uses {
		o := offer{pair: pairKey{w.slotIDs[u.pair.slot], w.wordIDs[u.pair.verb], w.wordIDs[u.pair.noun]}, object: u.object}
		o.merit = merit{cost: cost + w.useCost(u), use: int16(i), file: of.number, line: line}
		if o.object >= 0 {
			o.object = w.wordIDs[o.object]
		}
		if k.wants(&o) {
			w.offers = append(w.offers, o)
		}
	}
	k.Unlock()
	if len(w.offers) == 0 || !w.spelled.spell(&w.sentence) {
		return
	}
	id := w.id
	if id == "" {
		id = filepath.Base(of.name) + ":" + strconv.Itoa(line)
	}
	kept := &held{Sentence: Sentence{strings.Clone(strings.Map(plain, id[:min(len(id), maxIDBytes)])), string(w.spelled.text)}}
	for i := range w.offers {
		o := &w.offers[i]
		if marks, ok := w.marks(w.uses[o.use]); ok {
			o.Marks, o.sentence = marks, kept
		}
	}
	k.Lock()
	defer k.Unlock()
	for i := range w.offers {
		if o := &w.offers[i]; o.sentence != nil {
			k.add(o)
		}
	}
}

// sentenceCost prefers what lexicographers do in an example: a whole sentence
// of some ten plain words.
func (s *sentence) sentenceCost() int16 {
	words := len(s.tokens) - 1
	cost := max(0, words-12) + 3*max(0, 6-words)
	if first, _ := utf8.DecodeRuneInString(s.tokens[1].form()); unicode.IsLower(first) {
		cost += 6
	}
	if last, _ := utf8.DecodeLastRuneInString(s.tokens[words].form()); !unicode.Is(unicode.Sentence_Terminal, last) {
		cost += 6
	}
	for i := 1; i <= words; i++ {
		switch t := &s.tokens[i]; t.class {
		case nameClass:
			cost++
		case otherClass, punctuationClass, nounClass:
			if strings.ContainsAny(t.form(), `0123456789[](){}<>@/\|*_=#~`) {
				cost += 3
			}
		}
	}
	return int16(cost)
}

// useCost prefers a noun that is near its verb, and plainly its argument.
func (a *analyser) useCost(u use) int16 {
	cost := max(0, u.verb.id-u.noun.id-3, u.noun.id-u.verb.id-3)
	if head := &a.tokens[u.noun.head]; head != u.verb && (u.noun.label != pobj || head.head != u.verb.id) {
		cost += 5
	}
	if u.verb.label&(amod|compound) != 0 { // baked bread
		cost += 8
	}
	return int16(cost)
}

// marks finds a use's words in the spelled sentence. It fails if they are fused
// in one token, or if the treebank withholds its text.
func (w *worker) marks(u use) (m Marks, ok bool) {
	at := w.spelled.words
	first, last := w.extent(u.noun)
	m.VerbAt, m.NounAt = at[u.verb.id], Span{at[first].Start, at[last].End}
	if p := w.particleOf(u.verb, w.tally.words.list[u.pair.verb]); p != nil {
		switch span := at[p.id]; {
		case span.overlaps(m.NounAt):
		case p.id == u.verb.id+1 || p.id == u.verb.id-1 || span.overlaps(m.VerbAt):
			m.VerbAt = Span{min(span.Start, m.VerbAt.Start), max(span.End, m.VerbAt.End)}
		case span.Start < span.End:
			m.ParticleAt = span
		}
	}
	written := func(t *token) bool { return t.form() != "_" && at[t.id].Start < at[t.id].End }
	return m, written(u.verb) && written(u.noun) && !m.VerbAt.overlaps(m.NounAt)
}

// extent returns the first and last words of the name or known compound that a noun heads.
func (a *analyser) extent(noun *token) (first, last int32) {
	if noun.class == nounClass && entityOf(noun) == "" {
		_, first, last = a.nounPhrase(noun)
		return first, last
	}
	inName := func(id int32) bool {
		return noun.class == nameClass && int(id) < len(a.tokens) && a.tokens[id].class == nameClass && a.tokens[id].head == noun.id
	}
	first, last = noun.id, noun.id
	for inName(first - 1) {
		first--
	}
	for inName(last + 1) {
		last++
	}
	return first, last
}

// particleOf returns the particle or else the reflexive clitic that was counted as part of a verb's word, or nil.
func (a *analyser) particleOf(verb *token, word string) *token {
	if verb.below&(particle|reflexive) == 0 {
		return nil
	}
	lemma := wordnet.Word(a.lemmaOf(verb, wordnet.Verb))
	p := a.dependent(verb, particle)
	if p != nil && !strings.Contains(word, wordnet.Word(p.form())) {
		p = nil
	}
	switch {
	case word != lemma:
		return cmp.Or(p, a.dependent(verb, reflexive))
	case !a.english: // where a lemma may have its particle already
		return p
	}
	return nil
}
