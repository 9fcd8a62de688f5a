package corpus

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/wordnet"
)

// addOblique adds a noun under the adposition that depends on it, as UD has it.
// A conjunct with none of its own keeps the slot of the one before.
func (a *analyser) addOblique(noun *token, slot string) {
	if own := a.markedSlot(noun); own != "" {
		slot = own
	}
	if slot == "" {
		return
	}
	a.addInPhrase(slot, noun)
	for d := range a.dependents(noun) {
		if d.label == conj && a.room > 0 && !d.clausal() {
			a.room--
			a.addOblique(d, slot)
		}
	}
}

// unlabelledAgent reports whether a phrase on a passive verb is its agent. UD v1
// has no label for one, and many UD v2 parsers do not use theirs.
func (a *analyser) unlabelledAgent(verb, noun *token) bool {
	marker := a.dependent(noun, caseMarker)
	if marker == nil || verb.below&(agent|explPass) != 0 || noun.field(deprelField) == "obl:mod" || noun.field(deprelField) == "obl:arg" {
		return false
	}
	return among(a.spelling(marker), a.agentMarkers) && !noun.is(a.notAgents...)
}

// markedSlot returns the slot that a noun's adpositions, or its oblique case, give it.
func (a *analyser) markedSlot(noun *token) string {
	slot := ""
	for d := range a.dependents(noun) {
		if d.label == caseMarker {
			slot = a.extendPhrase(slot, d)
		}
	}
	switch {
	case a.english:
	case slot != "":
		if among(slot[len(Oblique):], a.twoWay) && a.caseOf(noun) == "Acc" {
			a.scratch = append(append(a.scratch[:0], slot...), ":acc"...)
			return a.intern()
		}
	case noun.label != conj:
		return a.extend("", a.bareMarker(noun))
	}
	return slot
}

// bareMarker returns what stands for the adposition of a noun that has none, or "".
func (a *analyser) bareMarker(noun *token) string {
	switch {
	case noun.class == pronounClass:
		if preposition := a.lookUp(a.prepositional, noun); preposition != "" || !a.relativeWord(noun) && !a.personal(noun, Oblique) {
			return preposition
		}
	case noun.class != nounClass && entityOf(noun) == "":
		return ""
	}
	if name := noun.feature("Case="); !strings.Contains(name, "Nom") && !strings.Contains(name, "Acc") {
		return name
	}
	return ""
}

// addPrepositional adds the nouns that depend on a preposition, as spaCy has it.
func (a *analyser) addPrepositional(preposition *token, isAgent bool) {
	slot, last := a.extendPhrase("", preposition), preposition
	for range maxClimb { // out of, from under
		inner := a.dependent(last, prep)
		if inner == nil || last.below&pobj != 0 {
			break
		}
		slot, last = a.extendPhrase(slot, inner), inner
	}
	if isAgent {
		slot = Subject
	}
	if noun := a.dependent(last, pobj); noun != nil && slot != "" {
		a.addOblique(noun, slot)
	}
	for d := range a.dependents(preposition) {
		if d.label == conj && a.room > 0 && d.below&(pobj|prep) != 0 {
			a.room--
			a.addPrepositional(d, isAgent)
		}
	}
}

// addInPhrase adds the house, not the front, of "in front of the house".
func (a *analyser) addInPhrase(slot string, noun *token) {
	if inner := a.dependent(noun, nmod|prep); a.english && inner != nil && noun.below&(det|amod|compound) == 0 && int(noun.id)+1 < len(a.tokens) {
		a.scratch = appendWord(append(appendWord(append(append(a.scratch[:0], slot...), '_'), noun.form()), '_'), a.tokens[noun.id+1].form())
		if inner.label == prep {
			inner = a.dependent(inner, pobj)
		}
		if inner != nil && complexPrepositions[string(a.scratch)] {
			a.addConjuncts(a.intern(), a.referent(inner))
			return
		}
	}
	if referent := a.referent(noun); referent != noun {
		a.addConjuncts(slot, referent)
	} else {
		a.addOne(slot, noun)
	}
}

// strandedSlot returns the slot of a preposition that has lost its noun ("the
// knife I cut with"), or "".
func (a *analyser) strandedSlot(verb *token) string {
	for d := range a.dependents(verb) {
		if a.english && d.class == adpositionClass && d.label&(prep|obl|nmod) != 0 && d.child == 0 && d.id > verb.id {
			return a.extendPhrase("", d)
		}
	}
	return ""
}

// extendPhrase adds to a slot's name a preposition and the words fixed to it.
func (a *analyser) extendPhrase(slot string, preposition *token) string {
	if before := a.dependent(preposition, advmod); before != nil && before.is("instead") {
		slot = a.extend(slot, "instead")
	}
	slot = a.extend(slot, a.spelling(preposition))
	for d := range a.dependents(preposition) {
		// An article is left out, so that "au" and "à le" agree.
		if d.label == fixed && (a.english || d.field(uposField) != "DET") || d.label == pcomp && d.class == adpositionClass && d.child == 0 {
			slot = a.extend(slot, a.spelling(d))
		}
	}
	return slot
}

// spelling keeps "according" from becoming "accord".
func (a *analyser) spelling(preposition *token) string {
	if a.english || preposition.class != adpositionClass {
		return preposition.form()
	}
	return cmp.Or(a.lookUp(a.contractions, preposition), preposition.lemma())
}

// lookUp returns a table's entry for a token's form, or else for its lemma, or "".
func (a *analyser) lookUp(table map[string]string, t *token) string {
	if len(table) == 0 {
		return ""
	}
	a.scratch = appendWord(a.scratch[:0], t.form())
	entry, ok := table[string(a.scratch)]
	if !ok {
		a.scratch = appendWord(a.scratch[:0], t.lemma())
		entry = table[string(a.scratch)]
	}
	return entry
}

// maxSlot is the length in bytes past which a slot's name takes no more words.
const maxSlot = 64

// extend adds a word to the name of an oblique slot, which starts as "".
func (a *analyser) extend(slot, word string) string {
	if first, _ := utf8.DecodeRuneInString(word); !unicode.IsLetter(first) || len(slot)+len(word) > maxSlot {
		return slot
	}
	if slot == "" {
		a.scratch = append(a.scratch[:0], Oblique...)
	} else {
		a.scratch = append(append(a.scratch[:0], slot...), '_')
	}
	a.scratch = appendWord(a.scratch, word)
	return a.intern()
}

// intern returns the slot spelled in scratch.
func (a *analyser) intern() string {
	slot, ok := a.slots[string(a.scratch)]
	if !ok {
		slot = wordnet.Word(string(a.scratch))
		a.slots[string(a.scratch)] = slot
	}
	return slot
}

// appendWord appends word in lower case, with underscores for spaces.
func appendWord(to []byte, word string) []byte {
	for _, r := range word {
		switch {
		case 'a' <= r && r <= 'z':
			to = append(to, byte(r))
		case r == ' ':
			to = append(to, '_')
		default:
			to = utf8.AppendRune(to, unicode.ToLower(r))
		}
	}
	return to
}
