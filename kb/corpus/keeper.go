package corpus

import (
	"cmp"
	"math"
	"slices"
	"sync"
)

// attestationBytes is about what an attestation takes in a file, and a sentence besides its text and id.
const attestationBytes = 32

// leastBytes is about what an attestation takes with its part of a short sentence.
const leastBytes = 80

// nextCost is what each better sentence of a pair adds to a sentence's cost when room is short.
const nextCost = 8

type pairKey struct{ slot, verb, noun int32 }

// A merit orders all the uses of a corpus, the best first, whichever core read them.
type merit struct {
	line      int
	file      int32
	cost, use int16
}

func (m merit) compare(other merit) int {
	if m.cost != other.cost {
		return int(m.cost - other.cost)
	}
	return cmp.Or(cmp.Compare(m.file, other.file), cmp.Compare(m.line, other.line), cmp.Compare(m.use, other.use))
}

// behind returns the merit of an offer that has so many better ones for its pair.
func (m merit) behind(better int) merit {
	m.cost += int16(better * nextCost)
	return m
}

// A held sentence is one that some offer refers to.
type held struct {
	Sentence
	charged bool  // to the budget
	number  int32 // one more than its place among those kept
}

// An offer is a sentence as an attestation of one pair.
type offer struct {
	merit
	sentence *held
	pair     pairKey
	object   int32
	Marks
}

// A keeper holds the best offers for each pair, and a bounded number in all.
//
// What it ends with does not depend on the order of the offers. The n-th best of
// a pair only improves as more come, so the number that are better than any
// given merit only grows: an offer that has once missed the cut would miss the last one too.
type keeper struct {
	sync.Mutex
	words, slots names
	best         map[pairKey][]offer // in order of merit, each text once
	size, room   int                 // in offers
	cut          merit               // the best that has been found to be too poor
	budget       int
}

// newKeeper has room for more offers than fit the budget, so that the last
// choice can go by the pairs' counts.
func newKeeper(budget int) *keeper {
	return &keeper{best: map[pairKey][]offer{}, room: budget / leastBytes, cut: merit{cost: math.MaxInt16 / 2}, budget: budget}
}

// extend appends the id in n of each name of other that ids does not have yet.
func (n *names) extend(ids []int32, other names) []int32 {
	for _, name := range other.list[len(ids):] {
		ids = append(ids, n.id(name))
	}
	return ids
}

// place returns the rank that an offer would have among those of its pair, and whether that is good enough.
func (k *keeper) place(o *offer, best []offer) (rank int, ok bool) {
	for rank < len(best) && best[rank].compare(o.merit) < 0 {
		rank++
	}
	return rank, rank < KeptPerPair && o.behind(rank).compare(k.cut) < 0
}

func (k *keeper) wants(o *offer) bool {
	if o.compare(k.cut) >= 0 {
		return false
	}
	_, ok := k.place(o, k.best[o.pair])
	return ok
}

func (k *keeper) add(o *offer) {
	best := k.best[o.pair]
	rank, ok := k.place(o, best)
	loser := slices.IndexFunc(best, func(old offer) bool { return old.sentence.Text == o.sentence.Text })
	if loser < 0 && len(best) == KeptPerPair {
		loser = len(best) - 1
	}
	switch {
	case !ok:
	case loser < 0:
		k.best[o.pair] = slices.Insert(best, rank, *o)
		if k.size++; k.size > k.room+k.room/2 {
			k.prune()
		}
	case loser >= rank:
		copy(best[rank+1:loser+1], best[rank:])
		best[rank] = *o
	}
}

// prune drops the offers for which there is no room.
func (k *keeper) prune() {
	if k.size <= k.room {
		return
	}
	merits := make([]merit, 0, k.size)
	for _, best := range k.best {
		for rank := range best {
			merits = append(merits, best[rank].behind(rank))
		}
	}
	slices.SortFunc(merits, merit.compare)
	k.cut, k.size = merits[k.room], k.room
	for pair, best := range k.best {
		n := len(best)
		for n > 0 && best[n-1].behind(n-1).compare(k.cut) >= 0 {
			n--
		}
		if n == 0 {
			delete(k.best, pair)
		} else if n < len(best) {
			k.best[pair] = slices.Delete(best, n, len(best))
		}
	}
}
