// Package collocation ranks the words that go with a verb or a noun in each slot, by logDice.
// It takes the counts as the text has them: under a corpus's weight, its stray pairs would head every list.
package collocation

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Collocate is a noun in a verb's slot, or a verb that has a noun in that slot.
type Collocate struct {
	Word    string
	Count   float64
	LogDice float64
}

// A Slot holds all of a word's collocates in one slot, while its transaction lasts.
type Slot struct {
	Name  string
	Count float64 // of the word in it

	query
	no     int32
	pairs  []pair      // those that have no score yet, the commonest first
	ranked []Collocate // the rest, the best first
}

type pair struct {
	word  int32
	count float64
}

// A query is what the slots of one word have in common.
type query struct {
	tx     *store.Tx
	source string
	other  wordnet.POS
}

// corpora are the one named by ?1, or for an empty name those in use.
const corpora = `
	WITH c AS (SELECT no FROM _corpus WHERE iif(?1 = '', weight > 0, name = ?1))`

// pairsOf has the SQL for the pairs of the word ?2, in the slots in which it has a total.
// Counts have no index by noun, which would add a fifth to the file, so each verb of the slot is tried.
var pairsOf = map[wordnet.POS]string{
	wordnet.Verb: `a.noun_no` + ownSlots + `a.verb_no = w.no`,
	wordnet.Noun: `a.verb_no` + ownSlots + `a.noun_no = w.no AND a.verb_no IN (
		SELECT word_no FROM _total t WHERE (t.corpus_no, t.slot_no, t.pos) = (c.no, s.no, 'v'))`,
}

const ownSlots = `
	FROM _word w CROSS JOIN c CROSS JOIN _slot s CROSS JOIN _argument a ON (a.corpus_no, a.slot_no) = (c.no, s.no)
	WHERE w.word = ?2 AND EXISTS (SELECT 1 FROM _total t WHERE (t.corpus_no, t.slot_no, t.pos, t.word_no) = (c.no, s.no, ?3, w.no))
	  AND `

// Slots returns the slots of a verb or a noun, the fullest first. The source
// is the name of a corpus, or "" for all that are in use.
func Slots(tx *store.Tx, word string, pos wordnet.POS, source string) ([]*Slot, error) {
	names, err := tx.Texts("_slot", "no", "slot")
	if err != nil {
		return nil, err
	}
	found := map[int64]*Slot{}
	var slot, other int64
	var count float64
	err = tx.Scan([]any{&slot, &count, &other}, func() {
		s := found[slot]
		if s == nil {
			s = &Slot{Name: names[slot], no: int32(slot), query: query{tx, source, Other(pos)}}
			found[slot] = s
		}
		s.Count += count
		s.pairs = append(s.pairs, pair{int32(other), count})
	}, corpora+`SELECT s.no, CAST(a.count AS REAL), `+pairsOf[pos], source, word, string(pos))
	for _, s := range found {
		s.mergePairs()
	}
	return slices.SortedFunc(maps.Values(found), func(a, b *Slot) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name))
	}), err
}

// Total returns the count of a word in all slots. The source is as for [Slots].
func Total(tx *store.Tx, word string, pos wordnet.POS, source string) (float64, error) {
	return store.Get[float64](tx, corpora+`
		SELECT total(t.count) FROM _word w CROSS JOIN c CROSS JOIN _slot s
		CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos, t.word_no) = (c.no, s.no, ?3, w.no)
		WHERE w.word = ?2`, source, word, string(pos))
}

// Other returns the part of speech of a word's collocates.
func Other(pos wordnet.POS) wordnet.POS {
	if pos == wordnet.Verb {
		return wordnet.Noun
	}
	return wordnet.Verb
}

// mergePairs adds up each word's corpora and frames.
func (s *Slot) mergePairs() {
	slices.SortFunc(s.pairs, func(a, b pair) int { return cmp.Compare(a.word, b.word) })
	merged := s.pairs[:0]
	for _, p := range s.pairs {
		if last := len(merged) - 1; last >= 0 && merged[last].word == p.word {
			merged[last].count += p.count
		} else {
			merged = append(merged, p)
		}
	}
	slices.SortFunc(merged, func(a, b pair) int { return cmp.Compare(b.count, a.count) })
	s.pairs = merged
}

// Keep drops the collocates but for some words, by their numbers in order. It must come before [Slot.Top].
func (s *Slot) Keep(words []int32) {
	s.pairs = slices.DeleteFunc(s.pairs, func(p pair) bool {
		_, found := slices.BinarySearch(words, p.word)
		return !found
	})
}

// logDice is 14 for two words that have only each other, and 1 less for each halving.
func logDice(both, one, other float64) float64 {
	return 14 + math.Log2(2*both/(one+max(other, both)))
}

// Top returns the n collocates with the highest logDice, or all if there are fewer.
// It looks up a word's total only while the pair's own count leaves it a chance.
func (s *Slot) Top(n int) ([]Collocate, error) {
	for len(s.pairs) > 0 && (len(s.ranked) < n || logDice(s.pairs[0].count, s.Count, 0) >= s.ranked[n-1].LogDice) {
		if err := s.rank(min(len(s.pairs), max(32, len(s.ranked)))); err != nil {
			return nil, err
		}
	}
	return slices.Clone(s.ranked[:min(n, len(s.ranked))]), nil
}

// rank scores the next n pairs.
func (s *Slot) rank(n int) error {
	words := make([]int32, n)
	for i := range words {
		words[i] = s.pairs[i].word
	}
	var i int
	var word string
	var total float64
	err := s.tx.Scan([]any{&i, &word, &total}, func() {
		s.ranked = append(s.ranked, Collocate{word, s.pairs[i].count, logDice(s.pairs[i].count, s.Count, total)})
	}, corpora+`
		SELECT key, w.word, (
			SELECT total(t.count) FROM c CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos, t.word_no) = (c.no, ?2, ?3, w.no)
		) FROM json_each(?4) CROSS JOIN _word w ON w.no = value`, s.source, s.no, string(s.other), store.List(words))
	s.pairs = s.pairs[n:]
	slices.SortFunc(s.ranked, func(a, b Collocate) int {
		return cmp.Or(cmp.Compare(b.LogDice, a.LogDice), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Word, b.Word))
	})
	return err
}
