package corpus

import "rolenet/kb/wordnet"

// Pronoun reports whether an English word is a pronoun, and so never the noun
// of that spelling (he is not helium). The entity is [wordnet.Person], or "" for
// a pronoun that could stand for anything.
func Pronoun(word string) (entity string, isPronoun bool) {
	entity, isPronoun = englishGrammar.pronouns[wordnet.Word(word)]
	return entity, isPronoun
}

// PronounIn is [Pronoun] for a language, given as a BCP 47 tag.
func PronounIn(language, word string) (entity string, isPronoun bool) {
	entity, isPronoun = grammarOf(language).pronouns[wordnet.Word(word)]
	return entity, isPronoun
}

// personal reports whether a pronoun in this slot is taken to be a person.
func (a *analyser) personal(pronoun *token, slot string) bool {
	if a.english {
		a.scratch = appendWord(a.scratch[:0], pronoun.form())
		return a.pronouns[string(a.scratch)] == wordnet.Person
	}
	switch {
	case pronoun.has("Reflex=Yes") || pronoun.has("Poss=Yes"):
		return false
	case pronoun.has("Person=1") || pronoun.has("Person=2") || pronoun.has("Animacy=Hum"):
		return true
	case a.lookUp(a.pronouns, pronoun) == wordnet.Person:
		return slot != Object || !pronoun.is(a.gendered...)
	case !pronoun.has("PronType=Prs") && pronoun.has("PronType="):
		return pronoun.is("man") // in Scandinavian, as in German
	}
	// Where nouns have gender, "le" and "la" stand for things as often as not.
	// Subjects and recipients mostly are people.
	return slot == Recipient && pronoun.has("Number=") ||
		slot != Object && pronoun.has("Person=3") && pronoun.has("Number=Sing") && (pronoun.has("Gender=Masc") || pronoun.has("Gender=Fem"))
}

func isEntity(word string) bool {
	for _, e := range wordnet.Entities {
		if word == e.Word {
			return true
		}
	}
	return false
}
