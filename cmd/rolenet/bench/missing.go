//go:build unix

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"rolenet/kb/wordnet"
	"rolenet/learn/missing"
)

// Of the nouns with at least leastCount occurrences and at most mostSenses, one
// in nounHoldOut is taken out. Nouns that a wordnet lacks seldom have many senses.
const leastCount, mostSenses, nounHoldOut = 3, 2, 12

// missingNouns takes nouns out of the wordnet, and asks how often the concept
// that is suggested for one is its own synset or a near ancestor.
func missingNouns() {
	w, counts := load(corpusPath())
	totals, random := make([]float64, len(counts.Words)), rand.New(rand.NewPCG(*seed, 1))
	for _, r := range counts.Rows {
		totals[r.Noun] += r.Count
	}
	var nouns []missing.Noun
	near, above := map[string][]int32{}, map[string][]int32{}
	for i, word := range counts.Words {
		senses := w.Index.Senses(word, wordnet.Noun)
		if totals[i] >= leastCount && len(senses) <= mostSenses && w.isCommon(word) && random.IntN(nounHoldOut) == 0 {
			nouns = append(nouns, missing.Noun{Word: word, Count: totals[i]})
			near[word], above[word] = w.ancestors(senses, missing.Near), w.ancestors(senses, len(w.Synsets))
		}
	}
	for i := range w.Synsets {
		if s := &w.Synsets[i]; s.POS == wordnet.Noun {
			s.Senses = slices.DeleteFunc(s.Senses, func(sense wordnet.Sense) bool { return near[wordnet.Word(sense.Lemma)] != nil })
		}
	}
	w = index(w.Lexicon)
	check(missing.Place(context.Background(), w.Lexicon, counts, nouns))

	constant := commonestConcept(nouns, near)
	header("nouns", "number", "always "+w.Synsets[constant].Lemma(), "head word, or else that", "suggested", "suggested is any ancestor")
	for _, part := range []struct {
		name string
		has  func(missing.Noun) bool
	}{
		{"all", func(missing.Noun) bool { return true }},
		{"3 to 9 occurrences", func(n missing.Noun) bool { return n.Count < 10 }},
		{"10 to 99", func(n missing.Noun) bool { return 10 <= n.Count && n.Count < 100 }},
		{"100 or more", func(n missing.Noun) bool { return n.Count >= 100 }},
		{"written as one word", func(n missing.Noun) bool { return !strings.ContainsAny(n.Word, "_-") }},
		{"support of 0.3 or more", func(n missing.Noun) bool { return n.Support >= 0.3 }},
	} {
		some := slices.DeleteFunc(slices.Clone(nouns), func(n missing.Noun) bool { return !part.has(n) })
		share := func(right map[string][]int32, guess func(missing.Noun) *wordnet.Synset) string {
			hits := 0
			for _, n := range some {
				if s := guess(n); slices.ContainsFunc(right[n.Word], func(no int32) bool { return &w.Synsets[no] == s }) {
					hits++
				}
			}
			return fmt.Sprintf("%.2f", float64(hits)/float64(max(1, len(some))))
		}
		suggested := func(n missing.Noun) *wordnet.Synset { return n.Concept }
		row(part.name, strconv.Itoa(len(some)),
			share(near, func(missing.Noun) *wordnet.Synset { return &w.Synsets[constant] }),
			share(near, func(n missing.Noun) *wordnet.Synset { return &w.Synsets[w.headSense(n.Word, constant)] }),
			share(near, suggested), share(above, suggested))
	}
}

// isCommon reports whether a noun is written in lower case in all its senses.
func (w *indexed) isCommon(word string) bool {
	senses := w.Index.Senses(word, wordnet.Noun)
	return !slices.ContainsFunc(senses, func(no int32) bool { return w.Synsets[no].Sense(word).Lemma != word })
}

// ancestors returns some synsets, and those up to so many levels above them.
func (w *indexed) ancestors(synsets []int32, levels int) []int32 {
	all := slices.Clone(synsets)
	for ; levels > 0 && len(synsets) > 0; levels-- {
		var next []int32
		for _, synset := range synsets {
			next = append(next, w.parents[synset]...)
		}
		all, synsets = append(all, next...), next
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// commonestConcept returns the one answer that is right for most nouns.
func commonestConcept(nouns []missing.Noun, right map[string][]int32) (best int32) {
	counts := map[int32]int{}
	for _, n := range nouns {
		for _, concept := range right[n.Word] {
			if counts[concept]++; counts[concept] > counts[best] {
				best = concept
			}
		}
	}
	return best
}

// headSense returns the first sense of the longest noun that ends a word: a part of its own, or four letters or more.
func (w *indexed) headSense(word string, otherwise int32) int32 {
	for i := 1; i < len(word); i++ {
		senses := w.Index.Senses(word[i:], wordnet.Noun)
		if len(senses) > 0 && (word[i-1] == '_' || word[i-1] == '-' || i >= 2 && len(word)-i >= 4) {
			return senses[0]
		}
	}
	return otherwise
}
