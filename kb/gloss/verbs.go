package gloss

import (
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// Genus returns the verbs by which a verb is defined: cook and stir, in "cook
// quickly or stir in a pan".
func (r Reader) Genus(definition string) []string {
	var verbs []string
	for _, clause := range split(Tokens(definition), ";", ":") {
		_, tokens := r.asides(clause)
		tokens = skip(tokens, hedges)
		for i, token := range tokens {
			opening := i < len(tokens)-len(afterVerbs(tokens))
			if i > 0 && (opening || tokens[i-1] == "to" || tokens[i-1] == "by" && strings.HasSuffix(token, "ing")) || i == 0 {
				if verb := r.Verb(token); verb != "" && Content(token) && !particles[token] {
					verbs = append(verbs, verb)
				}
			}
		}
	}
	return verbs
}

// A Tie is how a noun's name or definition connects it with a verb.
type Tie uint8

// The ties.
const (
	Purpose   Tie = iota // "a tool for cutting", "used to cut"
	Doer                 // "someone who bakes", "a device that cuts"
	Site                 // "a shop where bread is baked"
	Undergoer            // "food that is baked", "meat baked in a dish"
	Namesake             // "baking dish"

	// Ties is the number of the above.
	Ties = iota
)

// A Use is a verb in the name or definition of a noun.
type Use struct {
	Verb string
	Tie  Tie
}

// Uses returns what a noun synset's words and definition say that it is for, does or undergoes.
func (r Reader) Uses(s *wordnet.Synset) []Use {
	var uses []Use
	for _, sense := range s.Senses {
		if first, _, ok := strings.Cut(sense.Lemma, "_"); ok && strings.HasSuffix(first, "ing") && r.Verb(first) != "" {
			uses = append(uses, Use{r.Verb(first), Namesake})
		}
	}
	tokens := Tokens(s.Definition)
	site, last := false, -9 // the place of the last verb
	for i := 1; i < len(tokens); i++ {
		token, before := tokens[i], tokens[i-1]
		if adverb(before) && i > 1 {
			before = tokens[i-2]
		}
		site = site && token != ";" || token == "where" || token == "which" && (before == "in" || before == "on" || before == "at")
		if !Content(token) {
			continue
		}
		gerund, past := strings.HasSuffix(token, "ing"), strings.HasSuffix(token, "ed") || passives[before]
		var tie Tie
		switch {
		case conjunctions[before] && i-last <= 3:
			tie = uses[len(uses)-1].Tie
		case site && !determiners[before] && !prepositions[before]:
			tie = Site
		case before == "to" || gerund && (before == "for" || before == "in"):
			tie = Purpose
		case before == "who" || before == "that" || before == "which":
			tie = Doer
		case past && !gerund:
			tie = Undergoer
		default:
			continue
		}
		if verb := r.Verb(token); verb != "" {
			uses, last = append(uses, Use{verb, tie}), i
		}
	}
	return uses
}

// Nominal returns the nouns that follow the first verb in the definition of a
// derived noun: "the act of cooking food in an oven", "one who repairs shoes".
func (r Reader) Nominal(definition string) []Mention {
	clause, _, _ := strings.Cut(definition, ";")
	_, tokens := r.asides(Tokens(means.Replace(clause)))
	for i, token := range tokens {
		after := i > 0 && slices.Contains([]string{"who", "that", "to"}, tokens[i-1])
		if (after || strings.HasSuffix(token, "ing")) && Content(token) && r.Verb(token) != "" {
			return r.phrases(afterVerbs(tokens[i:]), Object)
		}
	}
	return nil
}
