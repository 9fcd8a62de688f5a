package corpus

import "strings"

// A class is a part of speech, as far as arguments depend on it.
type class uint8

const (
	otherClass class = iota
	verbClass
	auxiliaryClass
	nounClass
	nameClass
	pronounClass // determiners too, which are pronouns where they stand alone
	adpositionClass
	adjectiveClass
	punctuationClass
)

func classOf(t *token) class {
	tag := t.field(uposField)
	if tag == "_" {
		tag = t.field(xposField)
	}
	switch tag {
	case "VERB", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ":
		return verbClass
	case "AUX", "MD":
		return auxiliaryClass
	case "NOUN", "NN", "NNS":
		return nounClass
	case "PROPN", "NNP", "NNPS":
		return nameClass
	case "PRON", "DET", "PRP", "WP", "WDT", "DT":
		return pronounClass
	case "ADP", "IN", "TO":
		return adpositionClass
	case "ADJ", "JJ":
		return adjectiveClass
	case "PUNCT":
		return punctuationClass
	}
	return otherClass
}

// A label is a dependency relation of UD v2, UD v1 or spaCy's English models.
// Each is one bit, so that a label can also be a set.
type label uint32

const (
	nsubj label = 1 << iota
	nsubjPass
	otherSubject // a clause, a causer or an outer subject: no argument, but it takes the place
	obj
	iobj
	agent
	obl
	nmod
	caseMarker
	fixed
	prep // spaCy: the preposition is the head of its phrase
	pobj
	pcomp
	predicate // spaCy: what follows "be"
	particle
	compound
	amod
	advmod
	det
	conj
	relcl
	acl
	xcomp
	ccomp
	aux
	auxPass
	cop
	mark
	expl
	explPass  // the clitic of a reflexive passive
	reflexive // any other reflexive clitic

	anySubject = nsubj | nsubjPass | otherSubject
)

func labelOf(deprel string) label {
	switch deprel {
	case "punct", "root", "cc":
		return 0
	case "nsubj":
		return nsubj
	case "nsubj:pass", "nsubjpass":
		return nsubjPass
	case "csubj", "csubjpass", "nsubj:outer", "nsubj:caus", "aux:caus":
		return otherSubject
	case "obj", "dobj":
		return obj
	case "iobj", "dative":
		return iobj
	case "agent", "obl:agent", "nmod:agent", "obj:agent", "iobj:agent":
		return agent
	case "obl":
		return obl
	case "nmod":
		return nmod
	case "nmod:poss", "poss", "det":
		return det
	case "obl:tmod", "obl:npmod", "obl:unmarked", "nmod:tmod", "nmod:npmod", "nmod:unmarked":
		return 0
	case "case":
		return caseMarker
	case "fixed", "mwe":
		return fixed
	case "prep":
		return prep
	case "pobj":
		return pobj
	case "pcomp":
		return pcomp
	case "attr", "acomp":
		return predicate
	case "compound:prt", "prt", "compound:preverb":
		return particle
	case "compound", "nn":
		return compound
	case "amod":
		return amod
	case "advmod":
		return advmod
	case "conj":
		return conj
	case "acl:relcl", "relcl", "rcmod":
		return relcl
	case "acl":
		return acl
	case "xcomp":
		return xcomp
	case "ccomp":
		return ccomp
	case "aux":
		return aux
	case "aux:pass", "auxpass":
		return auxPass
	case "cop":
		return cop
	case "mark":
		return mark
	case "expl":
		return expl
	case "expl:pass":
		return explPass
	case "expl:impers": // a noun beside it is no agent, and none is understood
		return explPass | otherSubject
	case "expl:pv", "compound:reflex":
		return reflexive
	}
	// Only a subtype that is not listed above means the same as its type.
	if i := strings.LastIndexByte(deprel, ':'); i > 0 && len(deprel) < 40 {
		return labelOf(deprel[:i])
	}
	return 0
}
