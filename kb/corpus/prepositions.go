package corpus

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/wordnet"
)

// contractions are French prepositions that a parser left elided or joined to an article.
var contractions = map[string]string{
	"au": "à", "aux": "à", "du": "de", "des": "de", "d'": "de", "d’": "de", "jusqu'": "jusque", "jusqu’": "jusque",
}

// complexPrepositions are the English ones that parsers read as a phrase around a noun.
var complexPrepositions = map[string]bool{
	"obl:in_front_of": true, "obl:on_top_of": true, "obl:in_spite_of": true, "obl:in_terms_of": true,
	"obl:in_case_of": true, "obl:in_place_of": true, "obl:in_favor_of": true, "obl:in_favour_of": true,
	"obl:by_means_of": true, "obl:by_way_of": true, "obl:on_behalf_of": true, "obl:on_account_of": true,
	"obl:in_addition_to": true, "obl:in_relation_to": true, "obl:with_respect_to": true, "obl:with_regard_to": true,
	"obl:in_accordance_with": true, "obl:in_connection_with": true,
}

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
	return marker != nil && marker.is("by", "par") && verb.below&agent == 0 && !noun.is(timesAndMeans...)
}

// timesAndMeans follow "by" without being agents: done by noon, sent by mail.
var timesAndMeans = strings.Fields(`time end noon midnight morning evening night day tomorrow
	monday tuesday wednesday thursday friday saturday sunday percent means way
	hand mail email phone mistake accident chance default exemple suite hasard`)

// markedSlot returns the slot that a noun's adpositions, or its oblique case, give it.
func (a *analyser) markedSlot(noun *token) string {
	slot := ""
	for d := range a.dependents(noun) {
		if d.label == caseMarker {
			slot = a.extendPhrase(slot, d)
		}
	}
	if slot == "" && !a.english && noun.class == nounClass && noun.label != conj {
		if _, rest, ok := strings.Cut(noun.field(featsField), "Case="); ok {
			if name, _, _ := strings.Cut(rest, "|"); name != "Nom" && name != "Acc" {
				return a.extend("", name)
			}
		}
	}
	return slot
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
	a.scratch = appendWord(a.scratch[:0], preposition.lemma())
	return cmp.Or(contractions[string(a.scratch)], preposition.lemma())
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
		if r == ' ' {
			r = '_'
		}
		to = utf8.AppendRune(to, unicode.ToLower(r))
	}
	return to
}
