package corpus

import "strings"

// This file brings the labels on which treebanks differ to one reading.

// each parses the sentences of a block in turn, and relabels them.
func (a *analyser) each(b block, yield func() error) error {
	return a.sentence.each(b, func() error {
		if a.fault == nil {
			a.relabel()
		}
		return yield()
	})
}

func (a *analyser) relabel() {
	changed, doubtful := false, obj|iobj|obl|nmod|expl
	if a.english { // which has no clitics or cases
		doubtful = obj
	}
	for i := range a.tokens {
		t := &a.tokens[i]
		if t.label&doubtful == 0 || a.tokens[t.head].class != verbClass {
			continue
		}
		if meant := a.meantLabel(t); meant != t.label {
			t.label, changed = meant, true
		}
	}
	if !changed {
		return
	}
	for i := range a.tokens {
		a.tokens[i].below = 0
	}
	for i := range a.tokens {
		a.tokens[a.tokens[i].head].below |= a.tokens[i].label
	}
}

// meantLabel returns the label that a dependent of a verb is read by.
func (a *analyser) meantLabel(t *token) label {
	switch {
	case t.below&caseMarker != 0:
		if t.label == obj && a.prepositionalObject(t) {
			return obl
		}
	case a.english:
	case a.reflexiveClitic(t):
		return reflexive
	case t.label == expl:
	case t.class == pronounClass && a.lookUp(a.prepositional, t) != "":
		return obl
	case a.bareDative(t):
		return iobj
	}
	return t.label
}

// prepositionalObject reports whether an object has a true preposition, and not
// the mark of a direct object, as a postposition on one always is.
func (a *analyser) prepositionalObject(object *token) bool {
	marker := a.dependent(object, caseMarker)
	return marker.class == adpositionClass && marker.id < object.id && marker.field(deprelField) != "case:acc" &&
		!among(a.spelling(marker), a.objectMarkers)
}

func (a *analyser) bareDative(t *token) bool {
	name := a.caseOf(t)
	if t.label == obj {
		return name == "Dat" && !a.dativeObjects
	}
	return strings.Contains(name, "Dat") || t.field(featsField) == "_" && t.field(deprelField) == "obl:arg"
}

// caseOf returns the case of a noun, which may show only on its article, or "".
func (a *analyser) caseOf(noun *token) string {
	name := noun.feature("Case=")
	if article := a.dependent(noun, det); name == "" && article != nil && article.field(deprelField) == "det" {
		return article.feature("Case=")
	}
	return name
}

// reflexiveClitic reports whether a dependent of a verb stands for its subject.
func (a *analyser) reflexiveClitic(t *token) bool {
	switch {
	case t.label&(obl|nmod) != 0 && t.field(deprelField) != "obl:arg":
		return false
	case t.has("Reflex=Yes") || t.class != nounClass && among(t.form(), a.reflexives):
		return true
	case !among(t.form(), a.ownReflexives):
		return false
	}
	verb, person := a.headOf(t), t.feature("Person=")
	if !verb.has("Person=") {
		return t.label == expl
	}
	return person == verb.feature("Person=") && t.feature("Number=") == verb.feature("Number=")
}
