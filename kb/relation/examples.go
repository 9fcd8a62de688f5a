package relation

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"rolenet/kb/corpus"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Examples chooses among verb synsets' own examples the one that best shows a relation.
type Examples struct {
	verbs     map[int32]exemplified
	english   bool
	irregular map[inflection][]string
	senses    map[string][]nounSense // of the words in the examples
	parents   [][]int32
}

type exemplified struct {
	examples []string
	words    []string // the synset's, or the first part of each
}

type inflection struct {
	form string
	pos  wordnet.POS
}

type nounSense struct{ synset, number int32 }

// LoadExamples reads the examples of some verb synsets of the main lexicon; for nil, of all.
func LoadExamples(tx *store.Tx, verbs []int32) (*Examples, error) {
	x := &Examples{verbs: map[int32]exemplified{}, irregular: map[inflection][]string{}, senses: map[string][]nounSense{}}
	language, err1 := store.All[string](tx, `SELECT language FROM lexicons WHERE main`)
	x.english = wordnet.BaseLanguage(cmp.Or(language...)) == "en"
	var no, number int32
	var form inflection
	var word, examples string
	err2 := tx.Scan([]any{&form.form, &form.pos, &word}, func() { x.irregular[form] = append(x.irregular[form], word) },
		`SELECT form, pos, word FROM _form WHERE lexicon_no = 0 AND pos IN ('n', 'v')`)
	err3 := tx.Scan([]any{&no, &examples, &word}, func() {
		first, _, _ := strings.Cut(word, "_")
		x.verbs[no] = exemplified{store.Lines(examples), append(x.verbs[no].words, first)}
	}, `
		SELECT s.no, s.examples, coalesce(e.word, '') FROM _synset s LEFT JOIN _sense e ON e.synset_no = s.no
		WHERE s.no < ? AND s.pos = 'v' AND s.examples NOTNULL AND (? OR s.no IN (SELECT value FROM json_each(?)))`,
		wordnet.MaxSynsets, verbs == nil, store.List(verbs))
	err4 := tx.Scan([]any{&word, &no, &number}, func() { x.senses[word] = append(x.senses[word], nounSense{no, number}) }, `
		SELECT word, synset_no, number FROM word_senses WHERE pos = 'n' AND word IN (SELECT value FROM json_each(?))`, store.List(x.allNouns()))
	var err5 error
	x.parents, err5 = tx.Parents()
	return x, cmp.Or(err1, err2, err3, err4, err5)
}

// allNouns returns the nouns that may stand in the examples among which there is a choice.
func (x *Examples) allNouns() []string {
	nouns := map[string]bool{}
	for _, v := range x.verbs {
		for i := 0; len(v.examples) > 1 && i < len(v.examples); i++ {
			for _, token := range tokens(v.examples[i]) {
				for _, noun := range x.nouns(token) {
					nouns[noun] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(nouns))
}

// For returns the example with the likeliest filler of a relation, or else the first, or "" if there is none.
func (x *Examples) For(verb int32, role string, concept int32) string {
	v := x.verbs[verb]
	best, most := cmp.Or(v.examples...), 0.0
	for i := 0; len(v.examples) > 1 && i < len(v.examples); i++ {
		for _, token := range x.inPlace(v, tokens(v.examples[i]), role) {
			if fit := x.fit(token, concept); fit > most {
				best, most = v.examples[i], fit
			}
		}
	}
	return best
}

func tokens(example string) []string {
	return strings.FieldsFunc(wordnet.Word(example), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '-' })
}

// inPlace returns the tokens that could fill a role. In English an agent comes before the verb, and the others after it.
func (x *Examples) inPlace(v exemplified, tokens []string, role string) []string {
	at := slices.IndexFunc(tokens, func(token string) bool {
		return slices.ContainsFunc(x.words(token, wordnet.Verb), func(word string) bool { return slices.Contains(v.words, word) })
	})
	switch {
	case at < 0:
		return tokens
	case !x.english:
		return slices.Delete(tokens, at, at+1)
	case role == "agent":
		return tokens[:at]
	}
	return tokens[at+1:]
}

// words returns what a token may be a form of.
func (x *Examples) words(token string, pos wordnet.POS) []string {
	words := append([]string{token}, x.irregular[inflection{token, pos}]...)
	if x.english {
		words = append(words, wordnet.BaseForms(token, pos)...)
	}
	return words
}

// nouns keeps "he" from being helium, and "in" an inch.
func (x *Examples) nouns(token string) []string {
	if entity, isPronoun := corpus.Pronoun(token); x.english && isPronoun {
		return []string{entity}
	} else if x.english && len(token) < 3 {
		return nil
	}
	return x.words(token, wordnet.Noun)
}

// fit is greater the commoner the sense in which a token falls under a concept.
func (x *Examples) fit(token string, concept int32) (fit float64) {
	for _, noun := range x.nouns(token) {
		for _, sense := range x.senses[noun] {
			if x.subsumes(concept, sense.synset) {
				fit = max(fit, 1/float64(sense.number))
			}
		}
	}
	return fit
}

func (x *Examples) subsumes(concept, synset int32) bool {
	for queue, i := []int32{synset}, 0; i < len(queue); i++ {
		if queue[i] == concept {
			return true
		}
		for _, parent := range x.parents[queue[i]] {
			if !slices.Contains(queue, parent) {
				queue = append(queue, parent)
			}
		}
	}
	return false
}
