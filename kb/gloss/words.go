package gloss

import (
	"strings"
	"unicode"
)

var (
	prepositions = set(`about across after against along among around as at before behind between by down during for from
		in into like of off on onto out over than through to toward towards under up upon with within without`)
	particles     = set(`apart away back down forth off out together up`)
	determiners   = set(`a all an another any each every her his its many much my no one's our several some such the their these this those your`)
	conjunctions  = set(`, and or`)
	hedges        = set(`also as chiefly eg especially mostly often only said typically used usually`)
	passives      = set(`are be been being is was were`)
	persons       = set(`he him i me she somebody someone us we you`)
	subordinators = set(`; : because but if that until when while`)
	placeholders  = set(`somebody someone something`)
	partitives    = set(`amount bit bottle cup end glass kind liter lot number part piece portion pound quantity sort type`)
	others        = set(`( ) . : ; am because but can could did do does don't had has have if it may might must not oneself shall
		should so something that them there they until what when where which while who will would`)
)

func set(words string) map[string]bool {
	s := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		s[word] = true
	}
	return s
}

// boundary reports whether a token ends a noun phrase.
func boundary(token string) bool {
	return prepositions[token] || conjunctions[token] || hedges[token] || passives[token] || others[token]
}

func adverb(token string) bool {
	return len(token) > 5 && strings.HasSuffix(token, "ly") && !strings.HasSuffix(token, "ply")
}

// Content reports whether a token is a content word.
func Content(token string) bool { return !boundary(token) && !determiners[token] && !persons[token] }

// maxTokens is far more than a real gloss has. Reading one costs its length times its synset's words.
const maxTokens = 1000

// Tokens returns a text's first words in lower case, and its punctuation marks.
func Tokens(text string) []string {
	var tokens []string
	text = strings.ReplaceAll(strings.ToLower(text), "e.g.", "eg") + " "
	start := -1
	for i, r := range text {
		if len(tokens) >= maxTokens {
			break
		}
		if unicode.IsLetter(r) || unicode.IsMark(r) || start >= 0 && (r == '-' || r == '\'') {
			if start < 0 {
				start = i
			}
			continue
		}
		if start >= 0 {
			tokens, start = append(tokens, text[start:i]), -1
		}
		if strings.ContainsRune("(),.:;", r) {
			tokens = append(tokens, text[i:i+1])
		}
	}
	return tokens
}

// Idiom reads a verb like "take_place" or "keep_in_mind" as a simple verb with
// a noun in one of its slots.
func (r Reader) Idiom(lemma string) (verb string, mention Mention, ok bool) {
	words := strings.Split(lemma, "_")
	verb, words, mention.Slot = words[0], words[1:], Object
	if len(words) > 1 && prepositions[words[0]] {
		mention.Slot, words = "obl:"+words[0], words[1:]
	}
	words = skip(words, determiners)
	if len(words) == 0 || len(words) > 1 && !prepositions[words[1]] || !Content(words[0]) {
		return verb, mention, false
	}
	noun, likelihood := r.Noun(words[0])
	mention.Noun = noun
	return verb, mention, likelihood > 0
}
