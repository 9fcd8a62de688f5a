package corpus

import (
	"strings"

	"rolenet/kb/wordnet"
)

// englishPronouns gives each pronoun's entity. "They" and "them" stand for
// things too often to be evidence of a person. "One" and "mine" are left to
// the nouns that they also are.
var englishPronouns = func() map[string]string {
	pronouns := map[string]string{}
	for _, word := range strings.Fields(`i me myself we us ourselves you yourself yourselves
		thou thee thyself ye he him himself she her herself oneself who whom whoever whomever
		someone somebody anyone anybody everyone everybody nobody no_one no-one`) {
		pronouns[word] = wordnet.Person
	}
	for _, word := range strings.Fields(`it itself they them themselves themself this that these those
		what whatever which whichever whose something anything everything nothing none
		all any both each either neither some another each_other one_another
		his hers its ours yours theirs there -pron-`) {
		pronouns[word] = ""
	}
	return pronouns
}()

// Pronoun reports whether an English word is a pronoun, and so never the noun
// of that spelling (he is not helium). The entity is [wordnet.Person], or "" for
// a pronoun that could stand for anything.
func Pronoun(word string) (entity string, isPronoun bool) {
	entity, isPronoun = englishPronouns[wordnet.Word(word)]
	return entity, isPronoun
}

func isEntity(word string) bool {
	for _, e := range wordnet.Entities {
		if word == e.Word {
			return true
		}
	}
	return false
}
