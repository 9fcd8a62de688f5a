// Package collocation ranks the words that go with a verb or a noun in each slot, by logDice.
// It takes the counts as the text has them: under a corpus's weight, its stray pairs would head every list.
package collocation

import (
	"cmp"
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

	tx       *store.Tx
	source   string
	pos      wordnet.POS
	no, word int32
	keep     map[int32]bool // nil for all

	unread float64        // the count of a pair that has not been read is below this
	verbs  map[int32]bool // the commoner ones, whose pairs were read first
	pairs  []pair         // those that have been read and have no score yet, the commonest first
	ranked []Collocate    // those that have one, the best first
}

// corpora are the one named by ?1, or for an empty name those in use.
const corpora = `
	WITH c AS (SELECT no FROM _corpus WHERE iif(?1 = '', weight > 0, name = ?1))`

// Slots returns the slots of a verb or a noun, the fullest first. The source
// is the name of a corpus, or "" for all that are in use.
func Slots(tx *store.Tx, word string, pos wordnet.POS, source string) ([]*Slot, error) {
	var slots []*Slot
	s := Slot{tx: tx, source: source, pos: pos, unread: math.Inf(1)}
	err := tx.Scan([]any{&s.Name, &s.no, &s.word, &s.Count}, func() { slots = append(slots, new(s)) }, corpora+`
		SELECT s.slot, s.no, w.no, total(t.count) FROM _word w CROSS JOIN c CROSS JOIN _slot s
		CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos, t.word_no) = (c.no, s.no, ?3, w.no)
		WHERE w.word = ?2 GROUP BY s.no ORDER BY 4 DESC, 1`, source, word, string(pos))
	return slots, err
}

// Other returns the part of speech of a word's collocates.
func Other(pos wordnet.POS) wordnet.POS {
	if pos == wordnet.Verb {
		return wordnet.Noun
	}
	return wordnet.Verb
}

// Keep drops the collocates but for some words, by their numbers. It must come before [Slot.Top].
func (s *Slot) Keep(words []int32) {
	s.keep = map[int32]bool{}
	for _, word := range words {
		s.keep[word] = true
	}
	s.pairs = slices.DeleteFunc(s.pairs, func(p pair) bool { return !s.keep[p.word] })
}

// Commonest drops all but n collocates, the commonest of those that are
// read first, and returns their numbers. It must come before [Slot.Top].
func (s *Slot) Commonest(n int) ([]int32, error) {
	for len(s.pairs) < n && s.unread > 0 {
		if err := s.read(); err != nil {
			return nil, err
		}
	}
	s.pairs, s.unread = s.pairs[:min(n, len(s.pairs))], 0
	return wordsOf(s.pairs), nil
}

// logDice is 14 for two words that have only each other, and 1 less for each halving.
func logDice(both, one, other float64) float64 {
	return 14 + math.Log2(2*both/(one+max(other, both)))
}

// Top returns the n collocates with the highest logDice, or all if there are fewer.
// It reads and scores pairs only while their counts leave them a chance.
func (s *Slot) Top(n int) ([]Collocate, error) {
	chance := func(count float64) bool {
		return len(s.ranked) < n || logDice(count, s.Count, 0) >= s.ranked[n-1].LogDice
	}
	for {
		var err error
		switch {
		case len(s.pairs) > 0 && chance(s.pairs[0].count):
			err = s.rank(min(len(s.pairs), max(32, len(s.ranked))))
		case s.unread > 0 && chance(s.unread):
			err = s.read()
		default:
			return slices.Clone(s.ranked[:min(n, len(s.ranked))]), nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// rank scores the next n pairs.
func (s *Slot) rank(n int) error {
	var i int
	var word string
	var total float64
	err := s.tx.Scan([]any{&i, &word, &total}, func() {
		s.ranked = append(s.ranked, Collocate{word, s.pairs[i].count, logDice(s.pairs[i].count, s.Count, total)})
	}, corpora+`
		SELECT key, w.word, (
			SELECT total(t.count) FROM c CROSS JOIN _total t ON (t.corpus_no, t.slot_no, t.pos, t.word_no) = (c.no, ?2, ?3, w.no)
		) FROM json_each(?4) CROSS JOIN _word w ON w.no = value`, s.source, s.no, string(Other(s.pos)), store.List(wordsOf(s.pairs[:n])))
	s.pairs = s.pairs[n:]
	slices.SortFunc(s.ranked, func(a, b Collocate) int {
		return cmp.Or(cmp.Compare(b.LogDice, a.LogDice), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Word, b.Word))
	})
	return err
}
