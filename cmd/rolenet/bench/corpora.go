//go:build unix

package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
)

// generate is the argument with which bench has a process of its own write the tenfold corpus.
const generate = "generate"

func wordnetPath() string {
	if *lexicon != "" {
		return *lexicon
	}
	return must(wordnet.Find())
}

// corpusPath returns the input as --corpus takes it.
func corpusPath() string {
	switch *input {
	case "tiny":
		return "testdata/corpora/tiny.tsv"
	case "tenfold":
		return kept("tenfold.tsv", func(path string) {
			execute(context.Background(), nil, must(os.Executable()),
				"-input", *input, "-dir", *folder, "-wordnet", wordnetPath(), generate, path)
		})
	}
	return *input
}

func load(path string) (*indexed, *corpus.Counts) {
	ctx := context.Background()
	w := index(must(wordnet.Read(ctx, wordnetPath(), wordnet.Options{}))[0])
	options := corpus.Options{Vocabulary: w.Index, Language: w.Language}
	if path == "starter" {
		return w, must(corpus.Starter(ctx, options))
	}
	return w, must(corpus.Read(ctx, path, options))
}

// save writes a file, which appears only when it is whole.
func save(path string, write func(io.Writer)) {
	f := must(os.Create(path + ".part"))
	out := bufio.NewWriterSize(f, 1<<16)
	write(out)
	check(cmp.Or(out.Flush(), f.Close()))
	check(os.Rename(f.Name(), path))
}

// writeTenfold writes a corpus with ten times the starter's distinct pairs.
// Each slot of a verb keeps its nouns and draws more: half of them sisters of
// its own, and half from all the wordnet's by Zipf's law.
func writeTenfold(out io.Writer) {
	w, counts := load("starter")
	random := rand.New(rand.NewPCG(1, 1))
	frequency := map[string]float64{}
	for _, s := range w.Synsets {
		for _, sense := range s.Senses {
			if s.POS == wordnet.Noun {
				frequency[wordnet.Word(sense.Lemma)] = 0
			}
		}
	}
	for _, r := range counts.Rows {
		frequency[counts.Words[r.Noun]] += r.Count
	}
	nouns := slices.Sorted(maps.Keys(frequency))
	slices.SortStableFunc(nouns, func(a, b string) int { return cmp.Compare(frequency[b], frequency[a]) })
	rank := make(map[string]int, len(nouns))
	for i, noun := range nouns {
		rank[noun] = i
	}
	pick := func(synsets []int32, otherwise int32) int32 {
		if len(synsets) == 0 {
			return otherwise
		}
		return synsets[random.IntN(len(synsets))]
	}

	fmt.Fprintln(out, "verb\tslot\tnoun\tcount")
	drawn, owed := map[int]float64{}, 0
	for start, end := 0, 0; start < len(counts.Rows); start = end {
		first := counts.Rows[start]
		for ; end < len(counts.Rows) && counts.Rows[end].Verb == first.Verb && counts.Rows[end].Slot == first.Slot; end++ {
			drawn[rank[counts.Words[counts.Rows[end].Noun]]] = 10 * counts.Rows[end].Count
		}
		// What would crowd the commonest verbs passes to the next ones.
		for owed += 10 * (end - start); len(drawn) < min(owed, len(nouns)/3); {
			drawn[int(math.Pow(float64(len(nouns)), random.Float64()))-1]++
			own := pick(w.Index.Senses(counts.Words[counts.Rows[start+random.IntN(end-start)].Noun], wordnet.Noun), 0)
			if sister := w.Synsets[pick(w.children[pick(w.parents[own], own)], own)]; len(sister.Senses) > 0 {
				drawn[rank[wordnet.Word(sister.Lemma())]]++
			}
		}
		for _, noun := range slices.Sorted(maps.Keys(drawn)) {
			fmt.Fprintf(out, "%s\t%s\t%s\t%v\n", counts.Words[first.Verb], counts.Slots[first.Slot], nouns[noun], drawn[noun])
		}
		drawn, owed = map[int]float64{}, owed-len(drawn)
	}
}

type indexed struct {
	*wordnet.Lexicon
	Index             *wordnet.Index
	parents, children [][]int32
}

func index(l *wordnet.Lexicon) *indexed {
	w := &indexed{l, wordnet.NewIndex(l), l.Parents(), make([][]int32, len(l.Synsets))}
	for synset, parents := range w.parents {
		for _, parent := range parents {
			w.children[parent] = append(w.children[parent], int32(synset))
		}
	}
	return w
}
