// Package gloss finds the nouns that an English definition or example gives as
// a verb's arguments.
//
// It is no parser. Dictionary prose is short and regular enough to be read with
// a few lists of function words and the wordnet's own vocabulary: "reduce
// (petroleum) to a simpler compound", "give equal rights to; of women".
package gloss

import (
	"slices"
	"strings"
)

// The slots of a mention, besides "obl:PREPOSITION".
const (
	Subject = "subj"
	Object  = "obj"
	// Topic is what a definition says that the verb is used of. That is the
	// object of a transitive verb and the subject of an intransitive one.
	Topic = "topic"
	// Inner is an object within the paraphrase: the hole of "make a hole in".
	Inner = "inner"
	// Owner is what an object belongs to: the book of "number the pages of a book".
	Owner = "owner"
	// Elsewhere is any other place.
	Elsewhere = ""
)

// A Mention is a noun in a definition or an example.
type Mention struct {
	Noun, Slot string
}

// A Reader reads the glosses of one wordnet.
type Reader struct {
	// Noun returns the wordnet's spelling of a form, and how likely the form is
	// to be a noun: 0 if it cannot be.
	Noun func(form string) (word string, likelihood float64)
	// Verb returns the wordnet's spelling of a verb form, or "".
	Verb func(form string) string
	// Person is the noun that stands for personal pronouns.
	Person string
}

var means = strings.NewReplacer(" by means of ", " with ", " by using ", " with ", " using ", " with ",
	" by the use of ", " with ", " with the help of ", " with ", " with the aid of ", " with ")

// Definition returns the nouns of a verb's definition.
func (r Reader) Definition(text string) []Mention {
	var mentions []Mention
	for _, clause := range split(Tokens(means.Replace(text)), ";", ":") {
		mentions = append(mentions, r.clause(clause)...)
	}
	// If a definition says what the verb is used of, an object of its own is part of the paraphrase.
	if slices.ContainsFunc(mentions, func(m Mention) bool { return m.Slot == Topic }) {
		demote(mentions)
	}
	return mentions
}

func demote(mentions []Mention) {
	for i := range mentions {
		if mentions[i].Slot == Object {
			mentions[i].Slot = Inner
		}
	}
}

// asides reads what stands in parentheses, and returns the rest with a placeholder for each.
func (r Reader) asides(tokens []string) (asides []Mention, rest []string) {
	for open := slices.Index(tokens, "("); open >= 0; open = slices.Index(tokens, "(") {
		end := len(tokens)
		if i := slices.Index(tokens[open:], ")"); i >= 0 {
			end = open + i
		}
		asides = append(asides, r.phrases(skip(tokens[open+1:end], hedges), Topic)...)
		rest = append(append(rest, tokens[:open]...), "something")
		tokens = tokens[min(end+1, len(tokens)):]
	}
	return asides, append(rest, tokens...)
}

func (r Reader) clause(tokens []string) []Mention {
	asides, tokens := r.asides(tokens)
	tokens = skip(tokens, hedges)
	if len(tokens) > 0 && tokens[0] == "of" {
		return append(asides, r.phrases(tokens, Topic)...)
	}
	for i := range len(tokens) - 1 {
		if tokens[i] == "," && tokens[i+1] == "of" { // "grind together, of teeth"
			asides, tokens = append(asides, r.phrases(tokens[i+1:], Topic)...), tokens[:i]
			break
		}
	}
	rest, slot := afterVerbs(tokens), Object
	if len(rest) > 0 && rest[0] == "of" {
		slot = "obl:of" // "deprive of strength"
	}
	mentions := r.phrases(rest, slot)
	// In "make a hole in" and "give a name to something", the verb's object follows the preposition.
	for i, token := range tokens {
		if prepositions[token] && !particles[token] && (i+1 == len(tokens) || placeholders[tokens[i+1]] || tokens[i+1] == ",") {
			demote(mentions)
			break
		}
	}
	return append(asides, mentions...)
}

// afterVerbs skips the verbs with which a definition opens: "gently pull or draw out".
func afterVerbs(tokens []string) []string {
	for len(tokens) > 0 {
		if adverb(tokens[0]) || tokens[0] == "to" || conjunctions[tokens[0]] {
			tokens = tokens[1:]
			continue
		}
		verb := tokens[0]
		for tokens = tokens[1:]; len(tokens) > 0 && (particles[tokens[0]] || adverb(tokens[0]) || verb == "take" && tokens[0] == "in"); {
			tokens = tokens[1:]
		}
		if len(tokens) > 0 && !conjunctions[tokens[0]] || len(tokens) > 1 && hedges[tokens[1]] {
			break
		}
	}
	return tokens
}

// Example returns the nouns of a sentence that shows a verb in use. The
// callback tells how many tokens at the start of a list are that verb.
func (r Reader) Example(text string, verbLength func(tokens []string) int) []Mention {
	_, _, before, after := r.example(Tokens(text), verbLength)
	return slices.Concat(before, after)
}

// example returns the verb's place and length, which is 0 if it is not found, and the nouns on each side.
func (r Reader) example(tokens []string, verbLength func(tokens []string) int) (verb, length int, left, right []Mention) {
	for ; verb < len(tokens); verb++ {
		// After an article it is the noun of the same spelling.
		if verb > 0 && (tokens[verb-1] == "the" || tokens[verb-1] == "a") && !strings.HasSuffix(tokens[verb], "ing") && !strings.HasSuffix(tokens[verb], "ed") {
			continue
		}
		if length = verbLength(tokens[verb:]); length > 0 {
			break
		}
	}
	if length == 0 {
		return verb, 0, r.phrases(tokens, Elsewhere), nil
	}
	before, after := tokens[:verb], tokens[verb+length:]
	slot := Subject
	if !strings.HasSuffix(tokens[verb], "ing") && slices.ContainsFunc(before[max(0, verb-2):], func(t string) bool { return passives[t] }) {
		slot = Object
	}
	if len(after) > 0 && particles[after[0]] {
		after = after[1:]
	}
	clause := 0 // where the verb's own begins
	for i, token := range before {
		if subordinators[token] || token == "," && (prepositions[before[0]] || subordinators[before[0]]) {
			clause = i + 1
		}
	}
	return verb, length, slices.Concat(r.phrases(before[:clause], Elsewhere), r.phrases(before[clause:], slot)), r.phrases(after, Object)
}

// phrases reads a run of noun phrases, the first of which is in the given slot.
func (r Reader) phrases(tokens []string, slot string) []Mention {
	var mentions []Mention
	start := 0
	for i := 0; i <= len(tokens); i++ {
		if i < len(tokens) && !boundary(tokens[i]) && (i == start || !determiners[tokens[i]]) {
			continue
		}
		head := r.head(tokens[start:i])
		if i == len(tokens) {
			return add(mentions, head, slot)
		}
		token, opening := tokens[i], i == 0
		if start = i + 1; token == "of" && (opening || partitives[head]) {
			continue // "a piece of music" is music
		}
		mentions = add(mentions, head, slot)
		switch {
		case determiners[token]:
			if start = i; head != r.Person { // or else it is the second of two objects
				slot = Elsewhere
			}
		case conjunctions[token] || hedges[token] && slot != Elsewhere && i > 0 && conjunctions[tokens[i-1]]:
		case token == "of" && i > 0 && hedges[tokens[i-1]]:
			slot = Topic // "take up, as of debts"
		case token == "of" && slot == Object:
			slot = Owner
		case prepositions[token] && token != "of":
			slot = "obl:" + token
		default:
			slot = Elsewhere
		}
	}
	return mentions
}

func add(mentions []Mention, noun, slot string) []Mention {
	if noun == "" {
		return mentions
	}
	return append(mentions, Mention{noun, slot})
}

// head returns the head noun of a phrase, or "".
func (r Reader) head(phrase []string) string {
	for i := len(phrase) - 1; i >= 0; i-- {
		if persons[phrase[i]] {
			return r.Person
		}
		if determiners[phrase[i]] || particles[phrase[i]] {
			continue
		}
		if i > 0 && !determiners[phrase[i-1]] {
			if word, likelihood := r.Noun(phrase[i-1] + "_" + phrase[i]); likelihood > 0 {
				return word
			}
		}
		// Right after a determiner even "fat" and "drive" are nouns.
		word, likelihood := r.Noun(phrase[i])
		if likelihood > 0.15 || likelihood > 0 && i > 0 && determiners[phrase[i-1]] {
			return word
		}
	}
	return ""
}

func split(tokens []string, marks ...string) [][]string {
	var parts [][]string
	start := 0
	for i, token := range tokens {
		if slices.Contains(marks, token) {
			parts, start = append(parts, tokens[start:i]), i+1
		}
	}
	return append(parts, tokens[start:])
}

func skip(tokens []string, words map[string]bool) []string {
	for len(tokens) > 0 && words[tokens[0]] {
		tokens = tokens[1:]
	}
	return tokens
}
