package corpus

import (
	"cmp"
	"strings"

	"rolenet/kb/wordnet"
)

// maxPhrases bounds the memory spent on remembering which phrases the wordnet knows.
const maxPhrases = 1 << 16

// verbWord returns a verb's lemma, with its particle and its reflexive clitic if
// the wordnet knows them together.
func (a *analyser) verbWord(verb *token) string {
	if a.vocabulary == nil {
		return verb.lemma()
	}
	lemma := a.lemmaOf(verb, wordnet.Verb)
	if verb.below&(particle|reflexive) == 0 {
		return lemma
	}
	p, clitic := formOf(a.dependent(verb, particle)), formOf(a.dependent(verb, reflexive))
	if verb.below&nsubjPass != 0 { // the clitic only marks the passive
		clitic = ""
	}
	if a.english {
		return cmp.Or(a.phrase(wordnet.Verb, false, lemma, "_", p), lemma)
	}
	return cmp.Or(a.recall('r', wordnet.Verb, func(string) string {
		word, _ := firstKnown(a.vocabulary, a.verbSpellings(wordnet.Word(lemma), wordnet.Word(p), wordnet.Word(clitic)), wordnet.Verb)
		return word
	}, lemma, "\t", p, "\t", clitic), lemma)
}

func formOf(t *token) string {
	if t == nil {
		return ""
	}
	return t.form()
}

// lemmaOf returns a word's lemma, with the help of its form where that is missing or in parts.
func (a *analyser) lemmaOf(t *token, pos wordnet.POS) string {
	lemma := t.field(lemmaField)
	switch {
	case !isLemma(lemma):
		return cmp.Or(a.missingLemma(t, pos), t.form())
	case pos == wordnet.Noun && a.compoundMark != "" && strings.Contains(lemma, a.compoundMark):
		return cmp.Or(a.recall('c', pos, func(string) string {
			word := wordnet.Word(lemma)
			word, _ = firstKnown(a.vocabulary, []string{word, unmarked.Replace(word), a.asInForm(word, wordnet.Word(t.form()))}, pos)
			return word
		}, lemma, "\t", t.form()), lemma)
	}
	return lemma
}

// An inflection is what a tree tells of whether a form is its own lemma.
type inflection byte

const (
	uninflected inflection = iota
	inflected
	perhapsInflected
)

// missingLemma returns the known word of a form, or "". The form may be one word
// and an inflection of another: saw, found, bones.
func (a *analyser) missingLemma(t *token, pos wordnet.POS) string {
	told := a.inflectionOf(t)
	return a.recall(byte(told), pos, func(form string) string {
		if base, commoner := a.vocabulary.Base(form, pos); base != "" && (told == inflected || told == perhapsInflected && commoner) {
			return base
		}
		word, _ := firstKnown(a.vocabulary, []string{form}, pos)
		return word
	}, t.form())
}

func (a *analyser) inflectionOf(t *token) inflection {
	switch cmp.Or(strings.TrimPrefix(t.field(xposField), "_"), t.field(uposField)) {
	case "VB", "VBP", "NN":
		return uninflected
	case "VBD", "VBG", "VBN", "VBZ", "NNS":
		return inflected
	}
	switch {
	case t.class == nounClass && t.has("Number=Plur"), t.has("Tense=Past"), t.has("VerbForm=Part"), t.has("VerbForm=Ger"):
		return inflected
	case t.class == nounClass, t.has("VerbForm=Inf"), t.has("Mood=Imp"), a.english && (t.has("Tense=Pres") || a.infinitive(t)):
		return uninflected
	}
	if auxiliary := a.dependent(t, aux); auxiliary != nil && auxiliary.is(beforeInfinitives...) {
		return uninflected
	}
	return perhapsInflected
}

// isBe reports whether a verb is "be", which prefers nothing.
func (a *analyser) isBe(verb *token) bool {
	return among(verb.lemma(), a.copulas) || a.english && !verb.lemmatised() && verb.is(formsOfBe...)
}

// nounWord returns the longest compound around a noun that the wordnet knows, or else its lemma.
func (a *analyser) nounWord(noun *token) string {
	if a.vocabulary == nil {
		return noun.lemma()
	}
	if noun.below&(compound|amod|nmod) != 0 {
		if phrase, _, _ := a.nounPhrase(noun); phrase != "" {
			return phrase
		}
	}
	return a.lemmaOf(noun, wordnet.Noun)
}

// nounPhrase returns the longest compound around a noun that the wordnet knows, or "",
// and the IDs of its first and last words.
func (a *analyser) nounPhrase(noun *token) (phrase string, from, to int32) {
	lemma := noun.lemma()
	// near returns the word at that distance if it is a modifier inside the noun's phrase.
	near := func(distance int32, labels label) *token {
		if i := noun.id + distance; i > 0 && int(i) < len(a.tokens) {
			if t := &a.tokens[i]; t.label&labels != 0 && min(i, noun.id) <= t.head && t.head <= max(i, noun.id)+1 {
				return t
			}
		}
		return nil
	}
	from, to = noun.id, noun.id
	try := func(farthest *token, parts ...string) {
		if phrase != "" {
			return
		}
		if phrase = a.phrase(wordnet.Noun, !noun.lemmatised(), parts...); phrase != "" {
			from, to = min(from, farthest.id), max(to, farthest.id)
		}
	}
	if last := near(-1, compound|amod); last != nil && last.head == noun.id {
		if first := near(-2, compound|amod); first != nil {
			try(first, first.form(), "_", last.form(), "_", lemma)
		}
		try(last, last.form(), "_", lemma)
		if last.label == compound {
			try(last, last.lemma(), "_", lemma)
		}
	}
	// English phrases with "of" are mostly literal in text, and idioms in the wordnet: cup of tea.
	if !a.english {
		if link, last := near(1, caseMarker), near(2, nmod); link != nil && last != nil { // pomme de terre
			try(last, lemma, "_", link.form(), "_", last.form())
			try(last, lemma, "_", link.form(), last.form())
		} else if next := near(1, compound|amod); next != nil && next.head == noun.id {
			try(next, lemma, "_", next.form())
			try(next, lemma, "_", next.lemma())
		}
	}
	return phrase, from, to
}

// phrase returns the wordnet's word for the parts put together, or "".
func (a *analyser) phrase(pos wordnet.POS, isForm bool, parts ...string) string {
	if isForm || !a.english {
		return a.recall('i', pos, func(form string) string {
			word, _ := firstKnown(a.vocabulary, []string{form}, pos)
			return word
		}, parts...)
	}
	return a.recall('l', pos, func(word string) string {
		if !a.vocabulary.Known(word, pos) {
			return ""
		}
		return word
	}, parts...)
}

// recall returns what find makes of the parts put together, and asks it once for each question.
func (a *analyser) recall(question byte, pos wordnet.POS, find func(word string) string, parts ...string) string {
	a.scratch = append(a.scratch[:0], pos[0], question)
	for _, part := range parts {
		a.scratch = appendWord(a.scratch, part)
	}
	word, ok := a.phrases[string(a.scratch)]
	if !ok {
		key := string(a.scratch)
		word = strings.Clone(find(wordnet.Word(key[2:]))) // or it might be part of the block
		if len(a.phrases) == maxPhrases {
			clear(a.phrases)
		}
		a.phrases[key] = word
	}
	return word
}

// entityOf returns the entity that a named-entity tag in MISC gives a word, or "".
func entityOf(t *token) string {
	tag := t.misc("NE", "NER", "NamedEntity", "ent_type")
	if tag == "" {
		return ""
	}
	if len(tag) > 2 && tag[1] == '-' { // B-PER
		tag = tag[2:]
	}
	for _, kind := range entityTags {
		if strings.EqualFold(tag, kind.tag) {
			return kind.entity
		}
	}
	return ""
}

// entityTags are those of CoNLL-2003, OntoNotes and SemCor.
var entityTags = []struct{ tag, entity string }{
	{"per", wordnet.Person}, {"person", wordnet.Person},
	{"org", wordnet.Group}, {"organization", wordnet.Group}, {"organisation", wordnet.Group}, {"group", wordnet.Group},
	{"loc", wordnet.Location}, {"location", wordnet.Location}, {"gpe", wordnet.Location},
}
