package corpus

import "strings"

// This file finds the arguments that a verb shares with another clause.

func (t *token) pastParticiple() bool {
	if tag := t.field(xposField); strings.HasPrefix(tag, "VB") {
		return tag == "VBN"
	}
	return t.has("VerbForm=Part") && (t.has("Tense=Past") || t.has("Voice=Pass") || t.has("Gender=") && !t.has("Tense=Pres")) && !t.has("Voice=Act")
}

func (t *token) presentParticiple() bool {
	return t.field(xposField) == "VBG" || t.has("VerbForm=Ger") || t.has("VerbForm=Part") && t.has("Tense=Pres")
}

// untagged reports whether nothing tells a verb's form.
func (t *token) untagged() bool { return t.field(featsField) == "_" && t.field(xposField) == "_" }

// infinitive reports whether a verb has English "to".
func (a *analyser) infinitive(verb *token) bool {
	for d := range a.dependents(verb) {
		if d.label&(aux|mark) != 0 && d.is("to") {
			return true
		}
	}
	return false
}

func (a *analyser) passive(verb *token, climb int) bool {
	switch head := a.headOf(verb); {
	case verb.below&(nsubjPass|auxPass|explPass) != 0 || verb.below&(agent|otherSubject) == agent:
		return true
	case verb.below&(aux|anySubject|reflexive) != 0 || climb == 0:
		return false
	case verb.label == conj && head != nil && head.class == verbClass: // was washed and dried
		// German and Dutch participles have no tense.
		participle := verb.pastParticiple() || verb.has("VerbForm=Part") && !verb.has("Tense=") && !verb.has("Voice=Act") && !a.english
		return (participle || verb.untagged() && verb.below&obj == 0) && a.passive(head, climb-1)
	}
	return verb.below&obj == 0 && verb.pastParticiple() && !verb.is(a.unaccusatives...) // the bread baked today
}

// subject returns the grammatical subject of a predicate, or nil.
func (a *analyser) subject(t *token, climb int) *token {
	if own := a.dependent(t, nsubj|nsubjPass); own != nil || t.below&otherSubject != 0 {
		return own
	}
	if t.below&expl != 0 { // there is a cat
		return a.dependent(t, predicate)
	}
	head := a.headOf(t)
	if head == nil || climb == 0 {
		return nil
	}
	switch t.label {
	case conj:
		if !t.has("Mood=Imp") && head.clausal() {
			return a.subject(head, climb-1)
		}
	case predicate:
		return a.subject(head, climb-1)
	case xcomp:
		return a.controller(head, climb-1)
	case acl, amod: // a dog barking, baked beans; but not the idea of eating
		if t.label == amod && head.class == nameClass { // United Nations
			return nil
		}
		if t.below&(mark|caseMarker|aux) == 0 && (t.pastParticiple() || t.presentParticiple() || t.below&(agent|auxPass) != 0) && !a.infinitive(t) {
			return head
		}
	case relcl:
		// Where subjects may be dropped, the verb's person shows that one was.
		if dropped := !a.english && (t.has("Person=1") || t.has("Person=2")); !dropped && !a.infinitive(t) && !a.hasRelativeWord(t) {
			return head
		}
	}
	return nil
}

// controller returns the understood subject of an open complement of t, or nil.
func (a *analyser) controller(t *token, climb int) *token {
	if !t.is(a.subjectControl...) {
		if t.class != verbClass && t.class != auxiliaryClass {
			return nil
		}
		if object := a.dependent(t, obj|iobj); object != nil && (a.english || !object.is("en", "y")) {
			return object
		}
		// The controller may be in the phrase: permettre à Jean de partir.
		if phrase := a.dependent(t, obl); phrase != nil && phrase.field(deprelField) == "obl:arg" {
			return nil
		}
	}
	return a.subject(t, climb)
}

// raisedObject returns the subject of an English complement with no tense ("want
// him to go", "make it safe"). UD makes that the object of the verb above, and spaCy does not.
func (a *analyser) raisedObject(clause *token) *token {
	if !a.english || clause.below&(mark|cop) != 0 {
		return nil
	}
	bare := clause.below&(aux|auxPass) == 0 && (clause.class == adjectiveClass || clause.class == nounClass || clause.field(xposField) == "VB")
	if subject := a.dependent(clause, nsubj|nsubjPass); subject != nil && subject.id > clause.head && (bare || a.infinitive(clause)) {
		return subject
	}
	return nil
}

// sharedObject returns the bread of "cut and ate the bread", which hangs from
// the first verb but follows the second.
func (a *analyser) sharedObject(verb *token) *token {
	if head := a.headOf(verb); verb.label == conj && head != nil {
		if object := a.dependent(head, obj); object != nil && object.id > verb.id {
			return object
		}
	}
	return nil
}

func (a *analyser) relativeWord(t *token) bool {
	if t.label == mark && t.is("that") || t.has("PronType=Dem") && !t.has("Rel") {
		return false
	}
	if a.english || !t.has("PronType=") {
		return t.is(a.relatives...)
	}
	return t.has("PronType=Rel") || t.has(",Rel")
}

// relativeClause reports whether a clause that holds a relative pronoun is a relative
// one. Under a plain acl, a conjunction or a question word makes it the noun's content.
func relativeClause(clause, pronoun *token) bool {
	return clause.label == relcl || clause.label == acl && clause.below&mark == 0 && pronoun.feature("PronType=") != "Int"
}

// maxOpening is how many words before its verb a relative clause is taken to start, at most.
const maxOpening = 30

// hasRelativeWord reports whether a relative clause opens with a word such as "which" or "where".
func (a *analyser) hasRelativeWord(clause *token) bool {
	for i := max(clause.head+1, clause.id-maxOpening); i < clause.id; i++ {
		if a.relativeWord(&a.tokens[i]) {
			return true
		}
	}
	return false
}

// referent returns the noun that a relative pronoun stands for, and any other word as it is.
func (a *analyser) referent(t *token) *token {
	if t.class != pronounClass || !a.relativeWord(t) {
		return t
	}
	clause := a.headOf(t)
	for climb := maxClimb; clause != nil && climb > 0; climb-- {
		noun := a.headOf(clause)
		if relativeClause(clause, t) && noun != nil && noun.id < t.id && t.id < clause.id {
			// "Who" says more than "those", or a name of unknown kind.
			if noun.class != nounClass && entityOf(noun) == "" && t.is("who", "whom") || noun.class == verbClass {
				return t
			}
			return noun
		}
		clause = noun
	}
	return t
}

// gap returns the noun that an English relative clause with no pronoun leaves
// out after this verb: the book I read, the book I want to read.
func (a *analyser) gap(verb *token) *token {
	if !a.english || verb.label&(relcl|xcomp) == 0 || verb.below&(xcomp|ccomp|predicate) != 0 {
		return nil
	}
	clause := verb
	for climb := maxClimb; clause.label == xcomp && clause.head != 0 && climb > 0; climb-- {
		clause = a.headOf(clause)
	}
	noun := a.headOf(clause)
	if clause.label != relcl || noun == nil || clause.below&(nsubj|nsubjPass) == 0 || a.hasRelativeWord(clause) || a.isBe(verb) {
		return nil
	}
	if noun.is(adverbialNouns...) {
		return nil
	}
	return noun
}
