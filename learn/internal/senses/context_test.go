package senses

import (
	"context"
	"math"
	"reflect"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/taxonomy"
)

// The synsets of a small world. Play has two senses, each with a troponym, and
// "bass" is an instrument or a fish.
const (
	thing = iota
	instrument
	game
	fish
	piano
	guitar
	bassInstrument
	chess
	tennis
	trout
	cod
	bassFish
	playMusic
	playGame
	strum
	replay
	catch
	worldSize
)

// Its words, as rows and columns.
const (
	playRow = iota
	strumRow
	replayRow
	catchRow
)

const pianoWord, guitarWord, chessWord, tennisWord, troutWord, codWord, bassWord = 0, 1, 2, 3, 4, 5, 6

func playWorld() ([][]int32, Words) {
	parents := make([][]int32, worldSize)
	for parent, children := range map[int32][]int32{
		thing: {instrument, game, fish}, instrument: {piano, guitar, bassInstrument}, game: {chess, tennis},
		fish: {trout, cod, bassFish}, playMusic: {strum}, playGame: {replay},
	} {
		for _, child := range children {
			parents[child] = []int32{parent}
		}
	}
	row := func(nouns ...int32) (r sparse.Row) {
		for _, noun := range nouns {
			r = append(r, sparse.Cell{Index: noun, Value: 200})
		}
		return r
	}
	return parents, Words{
		Verbs: [][]int32{{playMusic, playGame}, {strum}, {replay}, {catch}},
		Nouns: [][]int32{{piano}, {guitar}, {chess}, {tennis}, {trout}, {cod}, {bassInstrument, bassFish}},
		Counts: sparse.Matrix{
			row(pianoWord, guitarWord, chessWord, tennisWord, bassWord), row(pianoWord, guitarWord),
			row(chessWord, tennisWord), row(troutWord, codWord, bassWord),
		},
	}
}

// noHints is what a wordnet with no tag counts, frames or glosses gives.
func noHints(words Words) Hints {
	open := func(lists [][]int32) [][]Sense {
		senses := make([][]Sense, len(lists))
		for i, list := range lists {
			for range list {
				senses[i] = append(senses[i], Sense{Takes: Somebody | Something})
			}
		}
		return senses
	}
	return Hints{
		Verbs: open(words.Verbs), Nouns: open(words.Nouns), Synsets: make([]Synset, worldSize),
		Idioms: make(sparse.Matrix, len(words.Counts)), Rivals: make(sparse.Matrix, len(words.Counts)),
	}
}

func byContext(t rapid.TB, parents [][]int32, words Words, hints Hints) sparse.Matrix {
	g, err := taxonomy.New(parents)
	if err != nil {
		t.Fatal(err)
	}
	classes, err := lsc.Train(context.Background(), words.Counts, len(words.Nouns), lsc.Options{Classes: 3, Iterations: 30, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	pairs, err := ByContext(context.Background(), g, words, hints, classes)
	if err != nil {
		t.Fatal(err)
	}
	return pairs
}

func TestContextNeedsOnlyTheHierarchy(t *testing.T) {
	parents, words := playWorld()
	pairs := byContext(t, parents, words, noHints(words))
	for _, test := range []struct{ verb, more, less int32 }{
		{playMusic, piano, chess}, {playGame, chess, piano},
		{playMusic, bassInstrument, bassFish}, {catch, bassFish, bassInstrument},
	} {
		if row := pairs[test.verb]; row.Count(test.more) < 1.5*row.Count(test.less) {
			t.Errorf("verb %d should prefer %d to %d: %v", test.verb, test.more, test.less, row)
		}
	}
}

func TestContextFollowsEachHint(t *testing.T) {
	parents, words := playWorld()
	parents[strum], parents[replay] = nil, nil // so that the hierarchy says nothing about play
	plain := byContext(t, parents, words, noHints(words))[playGame].Count(tennis)
	tennisRow := sparse.Row{{Index: tennisWord, Value: 900}}
	for name, test := range map[string]struct {
		hint     func(*Hints)
		from, to float32 // times the plain weight of playing tennis as a game
	}{
		"tag counts":  {func(h *Hints) { h.Verbs[playRow][1].Tagged = 50 }, 1.2, 9},
		"its example": {func(h *Hints) { h.Synsets[playGame].Mentions = []Mention{{Noun: chessWord, Place: Example}} }, 1.5, 30},
		"a shared gloss word": {func(h *Hints) {
			h.Rarity, h.Synsets[playGame].Gloss, h.Synsets[tennis].Gloss = []float32{1}, []int32{0}, []int32{0}
		}, 1.5, 30},
		"a link":           {func(h *Hints) { h.Synsets[playGame].Linked = []int32{replay} }, 1.2, 9},
		"a wrong frame":    {func(h *Hints) { h.Verbs[playRow][1].Takes = Somebody }, 0.1, 0.8},
		"no frame":         {func(h *Hints) { h.Verbs[playRow][1].Takes = 0 }, 0, 0},
		"an idiom":         {func(h *Hints) { h.Idioms[playRow] = tennisRow }, 0, 0},
		"a rival slot":     {func(h *Hints) { h.Rivals[playRow] = tennisRow }, 0.1, 0.8},
		"it is no patient": {func(h *Hints) { h.Synsets[tennis].Barred, h.Synsets[game].Barred = true, true }, 0, 0},
	} {
		hints := noHints(words)
		test.hint(&hints)
		if ratio := byContext(t, parents, words, hints)[playGame].Count(tennis) / plain; ratio < test.from || ratio > test.to {
			t.Errorf("%s: the weight is %v times as much, want %v to %v", name, ratio, test.from, test.to)
		}
	}
}

func TestContextWeighsOnlySeenPairsAndAlikeOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rapid.Check(t, func(t *rapid.T) {
		parents, words := playWorld()
		seen := map[[2]int32]bool{}
		for verb := range words.Counts {
			words.Counts[verb] = nil
			for noun := range int32(len(words.Nouns)) {
				count := rapid.SampledFrom([]float32{0, 0.001, 1, 5, 1e9}).Draw(t, "count")
				if count == 0 && int(noun)%len(words.Counts) != verb {
					continue
				}
				words.Counts[verb] = append(words.Counts[verb], sparse.Cell{Index: noun, Value: max(count, 0.001)})
				for _, v := range words.Verbs[verb] {
					for _, n := range words.Nouns[noun] {
						seen[[2]int32{v, n}] = true
					}
				}
			}
		}
		runtime.GOMAXPROCS(1)
		pairs := byContext(t, parents, words, noHints(words))
		for verb, row := range pairs {
			for _, cell := range row {
				if !seen[[2]int32{int32(verb), cell.Index}] || !(cell.Value > 0 && cell.Value < math.MaxFloat32) {
					t.Fatalf("verb %d has %+v", verb, cell)
				}
			}
		}
		runtime.GOMAXPROCS(3)
		if other := byContext(t, parents, words, noHints(words)); !reflect.DeepEqual(pairs, other) {
			t.Fatalf("one core gives %v, and three %v", pairs, other)
		}
	})
}
