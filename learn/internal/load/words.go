package load

import (
	"cmp"
	"slices"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
)

// A Vocabulary is the corpus words and frames, by their numbers in the file.
type Vocabulary struct {
	Words, frames []string
	wordOrder     []int32 // the numbers in alphabetical order
}

func loadVocabulary(tx *store.Tx) (*Vocabulary, error) {
	words, err1 := stage.Words(tx)
	frames, err2 := stage.Frames(tx)
	v := &Vocabulary{Words: words, frames: frames, wordOrder: make([]int32, len(words))}
	for i := range v.wordOrder {
		v.wordOrder[i] = int32(i)
	}
	slices.SortFunc(v.wordOrder, func(a, b int32) int { return cmp.Compare(words[a], words[b]) })
	return v, cmp.Or(err1, err2)
}

// NumbersOf returns the number in the file of each word of a lexicon that the file has.
func (v *Vocabulary) NumbersOf(words *features.Vocabulary) []int32 {
	numbers := make([]int32, len(words.Words))
	for no, word := range words.FindAll(v.Words) {
		if word >= 0 {
			numbers[word] = int32(no)
		}
	}
	return numbers
}

// A FramedVerb is a verb with a subcategorisation frame, by their numbers in the file.
type FramedVerb struct{ Word, Frame int32 }

// A Sample is a role's word counts. Its verbs and nouns are in alphabetical
// order, so that no result depends on the order in which corpora were imported.
type Sample struct {
	senses.Words
	Rows    []FramedVerb // of each row
	Columns []int32      // the word of each column
	places  []int32      // the column of each word, or -1
}

// newSample adds up the arguments whose words the wordnet has.
func newSample(w *Wordnet, v *Vocabulary, arguments []stage.Argument) *Sample {
	s := &Sample{places: slices.Repeat([]int32{-1}, len(v.Words))}
	isNoun, byVerb := make([]bool, len(v.Words)), byVerb(arguments, len(v.Words))
	for _, a := range arguments {
		isNoun[a.Noun] = true
	}

	for _, word := range v.wordOrder {
		if !isNoun[word] {
			continue
		}
		if synsets := w.Index.Senses(v.Words[word], wordnet.Noun); len(synsets) > 0 {
			s.places[word] = int32(len(s.Columns))
			s.Columns, s.Nouns = append(s.Columns, word), append(s.Nouns, synsets)
		}
	}

	sum := sparse.NewAccumulator(len(s.Columns))
	for _, word := range v.wordOrder {
		own, synsets := byVerb[word], w.Index.Senses(v.Words[word], wordnet.Verb)
		if len(synsets) == 0 {
			continue
		}
		if slices.ContainsFunc(own, func(a stage.Argument) bool { return a.Frame != 0 }) {
			own = slices.SortedStableFunc(slices.Values(own), func(a, b stage.Argument) int { return cmp.Compare(v.frames[a.Frame], v.frames[b.Frame]) })
		}
		for i, a := range own {
			s.add(sum, a)
			if (i+1 == len(own) || own[i+1].Frame != a.Frame) && len(sum.Touched()) > 0 {
				s.Rows, s.Verbs = append(s.Rows, FramedVerb{word, a.Frame}), append(s.Verbs, synsets)
				s.Counts = append(s.Counts, sum.Take())
			}
		}
	}
	return s
}

// add counts an argument in its noun's column, if the sample has one.
func (s *Sample) add(sum *sparse.Accumulator, a stage.Argument) {
	if column := s.places[a.Noun]; column >= 0 {
		sum.Add(column, float64(a.Count))
	}
}

// byVerb groups arguments by the number of their verb.
func byVerb(arguments []stage.Argument, words int) [][]stage.Argument {
	groups := make([][]stage.Argument, words)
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
