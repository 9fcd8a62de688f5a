package collocation

import (
	"cmp"
	"math"
	"slices"

	"rolenet/kb/wordnet"
)

type pair struct {
	word  int32
	count float64
}

func wordsOf(pairs []pair) []int32 {
	words := make([]int32, len(pairs))
	for i, p := range pairs {
		words[i] = p.word
	}
	return words
}

const (
	nounsOfVerb = corpora + `
		SELECT a.noun_no, CAST(a.count AS REAL) FROM c CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no) = (c.no, ?2, ?3)`

	// Counts have no index by noun, which would add a fifth to the file, so verbs are
	// tried one by one: those whose total in the slot is from ?4 to ?5, going by any one corpus.
	verbsOfNoun = corpora + `
		SELECT a.verb_no, CAST(a.count AS REAL) FROM c CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.noun_no) = (c.no, ?2, ?3)
		WHERE a.verb_no IN (
			SELECT t.word_no FROM c CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos) = (c.no, ?2, 'v')
			WHERE t.count * (SELECT count(*) FROM c) BETWEEN ?4 AND ?5
		)`
)

// rareVerb is the share of a noun's count below which a verb's own count leaves it a logDice of less than 7.
// Most nouns have enough better verbs, so that half of all need not be tried.
const rareVerb = 1.0 / 256

// read reads more pairs: all of a verb's, and of a noun's first those with the commoner verbs.
func (s *Slot) read() error {
	query, args, least := nounsOfVerb, []any{s.source, s.no, s.word}, 0.0
	if s.pos == wordnet.Noun {
		if math.IsInf(s.unread, 1) && s.Count*rareVerb > 1 && s.keep == nil {
			least = s.Count * rareVerb
		}
		query, args = verbsOfNoun, append(args, least, min(s.unread, math.MaxFloat64))
	}
	earlier := s.verbs
	s.unread, s.verbs = least, map[int32]bool{}
	var word int64
	var count float64
	err := s.tx.Scan([]any{&word, &count}, func() {
		if least > 0 {
			s.verbs[int32(word)] = true
		}
		if !earlier[int32(word)] && (s.keep == nil || s.keep[int32(word)]) {
			s.pairs = append(s.pairs, pair{int32(word), count})
		}
	}, query, args...)
	s.pairs = merge(s.pairs)
	return err
}

// merge adds up each word's corpora and frames, and puts the commonest first.
func merge(pairs []pair) []pair {
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(a.word, b.word) })
	merged := pairs[:0]
	for _, p := range pairs {
		if last := len(merged) - 1; last >= 0 && merged[last].word == p.word {
			merged[last].count += p.count
		} else {
			merged = append(merged, p)
		}
	}
	slices.SortFunc(merged, func(a, b pair) int { return cmp.Compare(b.count, a.count) })
	return merged
}
