package corpus

import (
	"cmp"
	"strings"

	"rolenet/kb/wordnet"
)

// maxPhrases bounds the memory spent on remembering which phrases the wordnet knows.
const maxPhrases = 1 << 16

// verbWord returns a verb's lemma, with its particle if the wordnet knows the two together.
func (a *analyser) verbWord(verb *token) string {
	lemma := verb.lemma()
	p := a.dependent(verb, particle)
	if p == nil || a.vocabulary == nil {
		return lemma
	}
	if verb.field(lemmaField) == "_" {
		lemma = cmp.Or(a.phrase(wordnet.Verb, true, lemma), lemma)
	}
	if phrase := a.phrase(wordnet.Verb, false, lemma, "_", p.form()); phrase != "" || a.english {
		return cmp.Or(phrase, lemma)
	}
	return cmp.Or(a.phrase(wordnet.Verb, false, p.form(), lemma), lemma) // steht auf: aufstehen
}

// isBe reports whether a verb is "be", which prefers nothing.
func (a *analyser) isBe(verb *token) bool {
	if a.english && verb.field(lemmaField) == "_" {
		return verb.is("be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m")
	}
	return a.english && verb.is("be") || verb.lemma() == "être"
}

// nounWord returns the longest compound around a noun that the wordnet knows, or else its lemma.
func (a *analyser) nounWord(noun *token) string {
	lemma := noun.lemma()
	if noun.below&(compound|amod|nmod) == 0 || a.vocabulary == nil {
		return lemma
	}
	inflected := noun.field(lemmaField) == "_"
	// near returns the word at that distance if it is a modifier inside the noun's phrase.
	near := func(distance int32, labels label) *token {
		if i := noun.id + distance; i > 0 && int(i) < len(a.tokens) {
			if t := &a.tokens[i]; t.label&labels != 0 && min(i, noun.id) <= t.head && t.head <= max(i, noun.id)+1 {
				return t
			}
		}
		return nil
	}
	phrase := ""
	try := func(parts ...string) {
		if phrase == "" {
			phrase = a.phrase(wordnet.Noun, inflected, parts...)
		}
	}
	if last := near(-1, compound|amod); last != nil && last.head == noun.id {
		if first := near(-2, compound|amod); first != nil {
			try(first.form(), "_", last.form(), "_", lemma)
		}
		try(last.form(), "_", lemma)
		if last.label == compound {
			try(last.lemma(), "_", lemma)
		}
	}
	// English phrases with "of" are mostly literal in text, and idioms in the wordnet: cup of tea.
	if !a.english {
		if link, last := near(1, caseMarker), near(2, nmod); link != nil && last != nil { // pomme de terre
			try(lemma, "_", link.form(), "_", last.form())
			try(lemma, "_", link.form(), last.form())
		} else if next := near(1, compound|amod); next != nil && next.head == noun.id {
			try(lemma, "_", next.form())
			try(lemma, "_", next.lemma())
		}
	}
	return cmp.Or(phrase, lemma)
}

// phrase returns the wordnet's word for the parts put together, or "".
func (a *analyser) phrase(pos wordnet.POS, inflected bool, parts ...string) string {
	a.scratch = append(a.scratch[:0], pos[0], 'l')
	if inflected {
		a.scratch[1] = 'i'
	}
	for _, part := range parts {
		a.scratch = appendWord(a.scratch, part)
	}
	word, ok := a.phrases[string(a.scratch)]
	if !ok {
		key := string(a.scratch)
		if word = wordnet.Word(key[2:]); inflected {
			word, ok = a.vocabulary.Resolve(word, pos)
		} else {
			ok = a.vocabulary.Known(word, pos)
		}
		if !ok {
			word = ""
		}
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

// personal reports whether a pronoun in this slot is taken to be a person.
func (a *analyser) personal(pronoun *token, slot string) bool {
	if a.english {
		a.scratch = appendWord(a.scratch[:0], pronoun.form())
		return englishPronouns[string(a.scratch)] == wordnet.Person
	}
	switch {
	case pronoun.has("Reflex=Yes") || pronoun.has("Poss=Yes"):
		return false
	case pronoun.has("Person=1") || pronoun.has("Person=2") || pronoun.has("Animacy=Hum") || pronoun.is("quelqu'un", "jemand", "alguien"):
		return true
	case !pronoun.has("PronType=Prs") && pronoun.has("PronType="):
		return pronoun.is("on", "man")
	}
	// Where nouns have gender, "le" and "la" stand for things as often as not.
	// Subjects and recipients mostly are people.
	return slot == Recipient && pronoun.has("Number=") ||
		slot != Object && pronoun.has("Person=3") && pronoun.has("Number=Sing") && (pronoun.has("Gender=Masc") || pronoun.has("Gender=Fem"))
}
