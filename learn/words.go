package learn

import (
	"cmp"
	"slices"

	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
)

// A vocabulary is the corpus words and frames, by their numbers in the file.
type vocabulary struct {
	words, frames []string
	wordOrder     []int32 // the numbers in alphabetical order
}

func loadVocabulary(tx *kb.Tx) (*vocabulary, error) {
	words, err1 := tx.Words()
	frames, err2 := tx.Frames()
	v := &vocabulary{words: words, frames: frames, wordOrder: make([]int32, len(words))}
	for i := range v.wordOrder {
		v.wordOrder[i] = int32(i)
	}
	slices.SortFunc(v.wordOrder, func(a, b int32) int { return cmp.Compare(words[a], words[b]) })
	return v, cmp.Or(err1, err2)
}

// numbersOf returns the number in the file of each word of a lexicon that the file has.
func (v *vocabulary) numbersOf(words *features.Vocabulary) []int32 {
	numbers := make([]int32, len(words.Words))
	for no, word := range words.FindAll(v.words) {
		if word >= 0 {
			numbers[word] = int32(no)
		}
	}
	return numbers
}

// A framedVerb is a verb with a subcategorisation frame, by their numbers in the file.
type framedVerb struct{ word, frame int32 }

// A sample is a role's word counts. Its verbs and nouns are in alphabetical
// order, so that no result depends on the order in which corpora were imported.
type sample struct {
	senses.Words
	verbs   []framedVerb // of each row
	nouns   []int32      // the word of each column
	columns []int32      // the column of each word, or -1
}

// newSample adds up the arguments whose words the wordnet has.
func newSample(w *Wordnet, v *vocabulary, arguments []kb.Argument) *sample {
	s := &sample{columns: slices.Repeat([]int32{-1}, len(v.words))}
	isNoun, byVerb := make([]bool, len(v.words)), byVerb(arguments, len(v.words))
	for _, a := range arguments {
		isNoun[a.Noun] = true
	}

	for _, word := range v.wordOrder {
		if !isNoun[word] {
			continue
		}
		if synsets := w.Index.Senses(v.words[word], wordnet.Noun); len(synsets) > 0 {
			s.columns[word] = int32(len(s.nouns))
			s.nouns, s.Nouns = append(s.nouns, word), append(s.Nouns, synsets)
		}
	}

	sum := sparse.NewAccumulator(len(s.nouns))
	for _, word := range v.wordOrder {
		own, synsets := byVerb[word], w.Index.Senses(v.words[word], wordnet.Verb)
		if len(synsets) == 0 {
			continue
		}
		if slices.ContainsFunc(own, func(a kb.Argument) bool { return a.Frame != 0 }) {
			own = slices.SortedStableFunc(slices.Values(own), func(a, b kb.Argument) int { return cmp.Compare(v.frames[a.Frame], v.frames[b.Frame]) })
		}
		for i, a := range own {
			s.add(sum, a)
			if (i+1 == len(own) || own[i+1].Frame != a.Frame) && len(sum.Touched()) > 0 {
				s.verbs, s.Verbs = append(s.verbs, framedVerb{word, a.Frame}), append(s.Verbs, synsets)
				s.Counts = append(s.Counts, sum.Take())
			}
		}
	}
	return s
}

// add counts an argument in its noun's column, if the sample has one.
func (s *sample) add(sum *sparse.Accumulator, a kb.Argument) {
	if column := s.columns[a.Noun]; column >= 0 {
		sum.Add(column, float64(a.Count))
	}
}

// byVerb groups arguments by the number of their verb.
func byVerb(arguments []kb.Argument, words int) [][]kb.Argument {
	groups := make([][]kb.Argument, words)
	for start, end := 0, 0; start < len(arguments); start = end {
		verb := arguments[start].Verb
		for end < len(arguments) && arguments[end].Verb == verb {
			end++
		}
		if run := arguments[start:end:end]; groups[verb] == nil {
			groups[verb] = run
		} else {
			groups[verb] = append(groups[verb], run...)
		}
	}
	return groups
}
