package learn

import (
	"math"
	"slices"
	"strings"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/gloss"
	"rolenet/learn/internal/senses"
)

// lore is what a wordnet's glosses, lemmas and links say, read once for all roles.
type lore struct {
	synsets []senses.Synset // without what depends on the role
	rarity  []float32

	definitions, examples [][]gloss.Mention // of each verb synset
	idioms                map[string][]gloss.Mention
}

func newLore(w *Wordnet) *lore {
	n := len(w.Synsets)
	l := &lore{
		synsets:     make([]senses.Synset, n),
		definitions: make([][]gloss.Mention, n), examples: make([][]gloss.Mention, n), idioms: map[string][]gloss.Mention{},
	}
	for _, link := range w.Links {
		if w.Synsets[link.From].POS == wordnet.Verb && w.Synsets[link.To].POS == wordnet.Verb &&
			slices.Contains([]string{"similar", "also", "entails", "causes", "antonym"}, link.Type) {
			l.synsets[link.From].Linked = append(l.synsets[link.From].Linked, link.To)
		}
	}
	for i := range l.synsets {
		slices.Sort(l.synsets[i].Linked)
	}
	// WordNet's frames say "somebody" of groups too, at times.
	for _, entity := range []struct {
		word   string
		degree float32
	}{{wordnet.Group, 0.5}, {wordnet.Person, 1}} {
		for _, concept := range w.Index.Senses(entity.word, wordnet.Noun) {
			for synset := range l.synsets {
				if w.Graph.Subsumes(concept, int32(synset)) {
					l.synsets[synset].Somebody = entity.degree
				}
			}
		}
	}
	l.readVocabulary(w)
	if w.English() {
		l.readVerbs(w)
	}
	return l
}

// readVocabulary lists the content words of each noun's and verb's lemmas and gloss.
func (l *lore) readVocabulary(w *Wordnet) {
	numbers := map[string]int32{} // of forms and of their base words alike
	var synsets []float64         // that have each word
	number := func(form string) int32 {
		no, ok := numbers[form]
		if ok {
			return no
		}
		word, ok := w.Index.Resolve(form, wordnet.Verb)
		if !ok {
			word, ok = w.Index.Resolve(form, wordnet.Noun)
		}
		if !ok {
			word = form
		}
		if no, ok = numbers[word]; !ok {
			no, synsets = int32(len(synsets)), append(synsets, 0)
		}
		if w.English() && !gloss.Content(form) {
			no = -1
		} else {
			numbers[word] = no
		}
		numbers[form] = no
		return no
	}
	for i := range w.Synsets {
		s := &w.Synsets[i]
		if s.POS != wordnet.Noun && s.POS != wordnet.Verb {
			continue
		}
		texts := append([]string{s.Definition}, s.Examples...)
		for _, sense := range s.Senses {
			texts = append(texts, sense.Lemma)
		}
		words := &l.synsets[i].Gloss
		for _, token := range gloss.Tokens(strings.Join(texts, " ")) {
			if no := number(token); no >= 0 && len(*words) < maxGlossWords && !slices.Contains(*words, no) {
				*words = append(*words, no)
				synsets[no]++
			}
		}
	}
	for _, count := range synsets {
		l.rarity = append(l.rarity, float32(1-math.Log(max(count, 1))/math.Log(float64(len(w.Synsets)+1))))
	}
}

// maxGlossWords bounds the words that are read of one synset's gloss.
const maxGlossWords = 100

// readVerbs finds the nouns in the verbs' glosses and idioms.
func (l *lore) readVerbs(w *Wordnet) {
	reader := gloss.Reader{Noun: nounReader(w), Person: wordnet.Person}
	for i := range w.Synsets {
		s := &w.Synsets[i]
		if s.POS != wordnet.Verb {
			continue
		}
		var heads []string
		for _, sense := range s.Senses {
			word := wordnet.Word(sense.Lemma)
			verb, mention, ok := reader.Idiom(word)
			if heads = append(heads, verb); ok {
				l.idioms[verb] = append(l.idioms[verb], mention)
			}
		}
		isVerb := func(form string) bool {
			word, _ := w.Index.Resolve(form, wordnet.Verb)
			return slices.Contains(heads, word) || slices.Contains(heads, form) ||
				slices.ContainsFunc(wordnet.BaseForms(form, wordnet.Verb), func(base string) bool { return slices.Contains(heads, base) })
		}
		l.definitions[i] = reader.Definition(s.Definition)
		for k, m := range l.definitions[i] {
			if m.Slot == gloss.Object && slices.Contains(heads, m.Noun) { // to review is to "hold a review"
				l.definitions[i][k].Slot = gloss.Elsewhere
			}
		}
		for _, example := range s.Examples {
			l.examples[i] = append(l.examples[i], reader.Example(example, isVerb)...)
		}
	}
}

// nounReader returns the function that [gloss.Reader] needs. It goes by how
// many senses and tags a word has in each part of speech.
func nounReader(w *Wordnet) func(string) (string, float64) {
	type use struct{ noun, other float64 }
	uses := make(map[string]use, len(w.Synsets))
	for i := range w.Synsets {
		for _, sense := range w.Synsets[i].Senses {
			word, weight := wordnet.Word(sense.Lemma), float64(sense.Tagged+1)
			u := uses[word]
			switch w.Synsets[i].POS {
			case wordnet.Noun:
				u.noun += weight
			case wordnet.Verb:
				u.other += weight / 3 // the gloss's verbs have mostly been passed already
			default:
				u.other += weight
			}
			uses[word] = u
		}
	}
	return func(form string) (string, float64) {
		word, ok := w.Index.Resolve(form, wordnet.Noun)
		if !ok {
			return "", 0
		}
		if singular, plural := strings.CutSuffix(word, "s"); plural && uses[singular].noun > 2*uses[word].noun {
			word = singular // "hands" is a noun of its own, but seldom that one
		}
		if word != form {
			return word, 1
		}
		if verb, ok := w.Index.Resolve(form, wordnet.Verb); ok && verb != form && strings.HasSuffix(form, "ing") {
			return word, uses[word].noun / (uses[word].noun + uses[word].other + uses[verb].other)
		}
		return word, uses[word].noun / (uses[word].noun + uses[word].other)
	}
}
