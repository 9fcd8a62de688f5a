package senses

// This file is Resnik's disambiguation of the words in a class, with the two
// changes of the paper's section 3.2.
//
// By equations 12 to 14, sim(s, t) = p(s)/p(a) × p(t)/p(a) for the most
// informative subsumer a, and any other common subsumer gives less. Call the
// greatest p(s)/p(a) among a word's senses under a its closeness to a. The
// similarity of two words' best pair of senses is then the greatest product of
// their closenesses to any concept. So no pair of senses is ever formed: each
// concept lists the words under it, and a word runs through the lists of the
// concepts above it. That is done once, since it is the same in every class.

import (
	"context"
	"fmt"
	"math"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/taxonomy"
)

// MaxComparisons bounds the work of [ByClasses], which grows with the square of
// the vocabulary. All the nouns of WordNet 3.0 take about 10 billion.
const MaxComparisons = 300_000_000_000

// A resnikMatch is a similarity whose lowest bits are replaced by the index of
// the subsumer that gave it, so that one integer maximum keeps both.
type resnikMatch uint64

const (
	resnikIndexMask = 1<<24 - 1
	resnikTolerance = 1 << 27 // about 2 parts in 10⁸: sums that differ only by rounding tie
)

func (m resnikMatch) subsumer() int       { return int(m & resnikIndexMask) }
func (m resnikMatch) similarity() float64 { return math.Float64frombits(uint64(m)) }

func (m resnikMatch) ties(other resnikMatch) bool {
	return m-other+resnikTolerance < 2*resnikTolerance
}

// A resnikWord stands for all the words that have the same synsets: a verb in
// its several frames, or a word in two spellings. They would otherwise support
// all of each other's senses, perfectly and to no purpose.
type resnikWord struct {
	synsets    []int32   // in ascending order
	membership []float32 // p(word|c)
	senses     []float32 // p(sense|word, c), at c*len(synsets)+sense
}

type resnikEntry struct {
	word  int32
	value float64
}

// A resnikSubsumer is a concept above some sense of a word.
type resnikSubsumer struct {
	concept   int32
	closeness float64
	senses    []int // those that are so close
}

// A resnikVocabulary is the nouns or the verbs of a model.
type resnikVocabulary struct {
	graph     *taxonomy.Graph
	words     []*resnikWord
	frequency []float64       // of each concept, with all below it
	under     [][]resnikEntry // each concept's words, with their closeness
	members   [][]resnikEntry // each class's words, with p(word|c)
}

// resnikSenses disambiguates words in every class, given each word's synsets,
// its count, and p(word|c) at word*classes+c. A word that lacks synsets or a
// count gets nil.
func resnikSenses(ctx context.Context, g *taxonomy.Graph, synsets [][]int32, counts []float64, membership []float32, classes int) ([]*resnikWord, error) {
	v := &resnikVocabulary{graph: g, frequency: make([]float64, g.Len())}
	words, own := make([]*resnikWord, len(synsets)), make([]float64, g.Len())
	bySynsets := map[string]*resnikWord{}
	for i, count := range counts {
		if count == 0 || len(synsets[i]) == 0 {
			continue
		}
		sorted := slices.Compact(slices.Sorted(slices.Values(synsets[i])))
		key := fmt.Sprint(sorted)
		if bySynsets[key] == nil {
			bySynsets[key] = &resnikWord{synsets: sorted, membership: make([]float32, classes)}
			v.words = append(v.words, bySynsets[key])
		}
		words[i] = bySynsets[key]
		for c, p := range membership[i*classes:][:classes] {
			words[i].membership[c] += p
		}
		for _, s := range sorted {
			own[s] += count / float64(len(sorted))
		}
	}
	for s, count := range own {
		for _, a := range g.Subsumers(int32(s)) {
			v.frequency[a] += count
		}
	}
	if n := v.index(classes); n > MaxComparisons {
		return nil, fmt.Errorf("disambiguating %d words within classes takes %d comparisons, and the limit is %d; use a smaller vocabulary or another method",
			len(v.words), n, int64(MaxComparisons))
	}
	return words, parallel.Each(ctx, len(v.words), func() func(int) {
		best := make([]resnikMatch, len(v.words))
		return func(w int) { v.disambiguate(int32(w), best) }
	})
}

// index fills the lists of words, and returns the number of comparisons ahead.
func (v *resnikVocabulary) index(classes int) (comparisons int64) {
	v.under, v.members = make([][]resnikEntry, v.graph.Len()), make([][]resnikEntry, classes)
	visits := make([]int64, v.graph.Len())
	for i, w := range v.words {
		ambiguous := int64(min(len(w.synsets)-1, 1))
		comparisons += ambiguous * int64(len(v.words))
		for _, a := range v.subsumers(w) {
			v.under[a.concept] = append(v.under[a.concept], resnikEntry{int32(i), a.closeness})
			visits[a.concept] += ambiguous
		}
		for c, p := range w.membership {
			if p > 0 {
				v.members[c] = append(v.members[c], resnikEntry{int32(i), float64(p)})
			}
		}
	}
	for a, n := range visits {
		comparisons += n * int64(len(v.under[a]))
	}
	return comparisons
}

func (v *resnikVocabulary) subsumers(w *resnikWord) []resnikSubsumer {
	var all []resnikSubsumer
	places := map[int32]int{}
	for i, s := range w.synsets {
		for _, a := range v.graph.Subsumers(s) {
			closeness := v.frequency[s] / v.frequency[a]
			at, seen := places[a]
			switch {
			case !seen:
				places[a] = len(all)
				all = append(all, resnikSubsumer{a, closeness, []int{i}})
			case resnikMatch(math.Float64bits(closeness)).ties(resnikMatch(math.Float64bits(all[at].closeness))):
				all[at].senses = append(all[at].senses, i)
			case closeness > all[at].closeness:
				all[at] = resnikSubsumer{a, closeness, []int{i}}
			}
		}
	}
	return all
}

// disambiguate sets a word's p(sense|word, c). best is scratch space.
func (v *resnikVocabulary) disambiguate(word int32, best []resnikMatch) {
	w := v.words[word]
	n := len(w.synsets)
	w.senses = slices.Repeat([]float32{1 / float32(n)}, n*len(v.members))
	if n == 1 {
		return
	}
	subsumers := v.match(word, best)
	bySubsumer, counters := make([]float64, len(subsumers)), make([]float64, n)
	for c, p := range w.membership {
		if p == 0 {
			continue
		}
		clear(bySubsumer)
		clear(counters)
		resnikSupport(bySubsumer, v.members[c], best)
		var total float64
		for a, support := range bySubsumer {
			for _, s := range subsumers[a].senses {
				counters[s] += support
				total += support
			}
		}
		if total > 0 {
			for s, counter := range counters {
				w.senses[c*n+s] = float32(counter / total)
			}
		}
	}
}

// match sets best to a word's best match with each other word, or 0 if they
// have no common subsumer. It returns the subsumers that the matches refer to.
func (v *resnikVocabulary) match(word int32, best []resnikMatch) []resnikSubsumer {
	subsumers := v.subsumers(v.words[word])
	clear(best)
	var ties []resnikTie
	for i, a := range subsumers {
		ties = resnikCompare(best, v.under[a.concept], a.closeness, resnikMatch(i), ties)
	}
	best[word] = 0

	// Where subsumers tie, a stand-in has the senses of them all.
	for _, tie := range ties {
		if winner := best[tie.word]; winner.ties(tie.loser) {
			have := subsumers[winner.subsumer()].senses
			union := slices.Concat(have, subsumers[tie.loser.subsumer()].senses)
			slices.Sort(union)
			if union = slices.Compact(union); len(union) > len(have) {
				best[tie.word] = winner&^resnikIndexMask | resnikMatch(len(subsumers))
				subsumers = append(subsumers, resnikSubsumer{senses: union})
			}
		}
	}
	return subsumers
}

type resnikTie struct {
	word  int32
	loser resnikMatch
}

// resnikCompare improves best with the words under one subsumer.
func resnikCompare(best []resnikMatch, under []resnikEntry, closeness float64, subsumer resnikMatch, ties []resnikTie) []resnikTie {
	for _, e := range under {
		old, match := best[e.word], resnikMatch(math.Float64bits(closeness*e.value))&^resnikIndexMask|subsumer
		best[e.word] = max(old, match)
		if match.ties(old) {
			ties = append(ties, resnikTie{e.word, min(old, match)})
		}
	}
	return ties
}

// resnikSupport adds each member's sim × p(member|c) to the subsumer of its best match.
func resnikSupport(bySubsumer []float64, members []resnikEntry, best []resnikMatch) {
	for _, e := range members {
		match := best[e.word]
		bySubsumer[match.subsumer()] += match.similarity() * e.value
	}
}
