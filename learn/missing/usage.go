package missing

import (
	"math"
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/sparse"
)

// A place is a slot of a verb.
type place struct{ verb, slot string }

// A suggester knows how nouns are used: first the wordnet's, and after them the unknown ones.
type suggester struct {
	*load.Wordnet
	screen *publish.Screen

	words   []string
	numbers map[string]int32
	senses  [][]features.Sense // of the wordnet's nouns
	endings map[string][]int32 // those of them that have each ending

	places       []place
	placeNumbers map[place]int32
	counts       sparse.Matrix // place × noun
	usage        sparse.Matrix // noun × place: the positive associations, scaled to a length below 1
	users        sparse.Matrix // its transpose, for the wordnet's nouns
}

func newSuggester(w *load.Wordnet) *suggester {
	s := &suggester{
		Wordnet: w, screen: publish.NewScreen(w.Lexicon, w.Graph),
		numbers: map[string]int32{}, endings: map[string][]int32{}, placeNumbers: map[place]int32{},
	}
	for _, word := range w.Index.Words(wordnet.Noun) {
		if first := &w.Synsets[w.Index.Senses(word, wordnet.Noun)[0]]; first.Sense(word).Lemma == word || !w.English() { // a name's ending says nothing
			for _, ending := range endings(word) {
				s.endings[ending] = append(s.endings[ending], int32(len(s.words)))
			}
		}
		s.addWord(word)
		s.senses = append(s.senses, load.Senses(w.Lexicon, word, wordnet.Noun, w.Index.Senses(word, wordnet.Noun)))
	}
	return s
}

func (s *suggester) addWord(word string) {
	s.numbers[word], s.words = int32(len(s.words)), append(s.words, word)
}

// adder returns what adds a count whose words and slots are numbered in some lists.
func (s *suggester) adder(words, slots []string) func(slot, verb, noun int32, count float64) {
	nouns := slices.Repeat([]int32{-1}, len(words))
	for i, word := range words {
		if no, ok := s.numbers[word]; ok {
			nouns[i] = no
		}
	}
	last, row := [2]int32{-1, -1}, int32(0)
	return func(slot, verb, noun int32, count float64) {
		if nouns[noun] < 0 {
			return
		}
		if last != [2]int32{slot, verb} {
			last, row = [2]int32{slot, verb}, s.placeNumber(place{words[verb], slots[slot]})
		}
		s.counts[row] = append(s.counts[row], sparse.Cell{Index: nouns[noun], Value: float32(count)})
	}
}

func (s *suggester) placeNumber(p place) int32 {
	no, ok := s.placeNumbers[p]
	if !ok {
		no = int32(len(s.places))
		s.placeNumbers[p], s.places, s.counts = no, append(s.places, p), append(s.counts, nil)
	}
	return no
}

// digest turns the counts into vectors, whose parts are pointwise mutual
// information drawn towards 0 where a pair is rare.
func (s *suggester) digest() {
	const smoothing = 0.25
	const thin = 200 // shortens the vector of a rare noun, which one verb would make like any other
	byPlace, byNoun, total := make([]float64, len(s.places)), make([]float64, len(s.words)), 0.0
	for p := range s.counts {
		s.counts[p] = sparse.Merge(s.counts[p])
		for _, cell := range s.counts[p] {
			weight := float64(features.Weight(cell.Value))
			byPlace[p], byNoun[cell.Index], total = byPlace[p]+weight, byNoun[cell.Index]+weight, total+weight
		}
	}
	s.usage = s.counts.Transposed(len(s.words))
	for noun, row := range s.usage {
		var squares float64
		for i, cell := range row {
			pmi := max(0, math.Log((float64(features.Weight(cell.Value))+smoothing)/(byPlace[cell.Index]*byNoun[noun]/total+smoothing)))
			row[i].Value, squares = float32(pmi), squares+pmi*pmi
		}
		row = slices.DeleteFunc(row, func(cell sparse.Cell) bool { return cell.Value == 0 })
		for i := range row {
			row[i].Value /= float32(math.Sqrt(squares + thin))
		}
		s.usage[noun] = row
	}
	s.users = s.usage[:len(s.senses)].Transposed(len(s.places))
}

// An ending has from so many letters to so many, and leaves some before it.
const shortestEnding, longestEnding, shortestStem = 3, 8, 2

// endings returns a word's endings, the longest first.
func endings(word string) (list []string) {
	letters := []rune(word)
	for n := min(longestEnding, len(letters)-shortestStem); n >= shortestEnding; n-- {
		list = append(list, string(letters[len(letters)-n:]))
	}
	return list
}
