package gloss

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/wordnet"
)

// A Place is the characters of a text from Start up to End, counted from 0.
type Place struct{ Start, End int }

// An Argument is a mention with its place.
type Argument struct {
	Mention
	Place
}

// An Analysis is where an example has its verb and that verb's arguments.
type Analysis struct {
	Verb      Place
	Particle  Place // if it stands apart from the verb; or else zero
	Arguments []Argument
}

// Analyse reads one of a verb synset's examples. It finds no arguments in one that lacks the verb.
func (r Reader) Analyse(s *wordnet.Synset, example string) (a Analysis) {
	tokens := Tokens(example)
	verb, length, left, right := r.example(tokens, r.verbLength(s))
	places, ok := placesOf(tokens, example)
	if length == 0 || !ok {
		return a
	}
	a.Verb = Place{places[verb].Start, places[verb+length-1].End}
	if p := r.particle(s, tokens[verb:], length); p > 0 {
		a.Particle = places[verb+p]
	}
	// find looks from a token onward or backward for a mention, and returns the next token to look at.
	find := func(m Mention, from, step int) int {
		for i := from; 0 <= i && i < len(tokens); i += step {
			if n := r.named(tokens[:i+1], m.Noun); n > 0 && (i < verb || i-n+1 >= verb+length) {
				if m.Slot != Elsewhere {
					a.Arguments = append(a.Arguments, Argument{m, Place{places[i-n+1].Start, places[i].End}})
				}
				return i + step
			}
		}
		return from
	}
	next := verb - 1
	for _, m := range slices.Backward(left) {
		// A phrase before the verb mostly belongs to its subject.
		if m.Slot != Subject && m.Slot != Object {
			m.Slot = Elsewhere
		}
		next = find(m, next, -1)
	}
	next = verb + length
	for _, m := range right {
		// What follows a passive is seldom an object: "was weaned and fed".
		if m.Slot == Object && slices.ContainsFunc(left, func(o Mention) bool { return o.Slot == Object }) {
			m.Slot = Elsewhere
		}
		next = find(m, next, 1)
	}
	return a
}

// named returns how many tokens at the end of a list are a noun.
func (r Reader) named(tokens []string, noun string) int {
	last := len(tokens) - 1
	if last > 0 {
		if word, _ := r.Noun(tokens[last-1] + "_" + tokens[last]); word == noun {
			return 2
		}
	}
	if word, _ := r.Noun(tokens[last]); persons[tokens[last]] && noun == r.Person || !persons[tokens[last]] && word == noun {
		return 1
	}
	return 0
}

// particle returns the place of the "off" in "turn it off", or 0. The tokens start with the verb.
func (r Reader) particle(s *wordnet.Synset, tokens []string, length int) int {
	for i := 2; length == 1 && i < len(tokens); i++ {
		for _, sense := range s.Senses {
			if verb, ok := strings.CutSuffix(wordnet.Word(sense.Lemma), "_"+tokens[i]); ok && particles[tokens[i]] && r.spells(tokens, verb) == 1 {
				return i
			}
		}
	}
	return 0
}

// placesOf finds a text's tokens in it. It fails where one is not spelled as in the text.
func placesOf(tokens []string, text string) (places []Place, ok bool) {
	rest, end := strings.Map(unicode.ToLower, text), 0
	for _, token := range tokens {
		var gap string
		if gap, rest, ok = strings.Cut(rest, token); !ok {
			return nil, false
		}
		start := end + utf8.RuneCountInString(gap)
		end = start + utf8.RuneCountInString(token)
		places = append(places, Place{start, end})
	}
	return places, true
}
