package store

import "rolenet/kb/wordnet"

type total struct {
	pairs int32
	count float64
}

// slotTotals adds up a corpus's rows, which come slot by slot, for the view slot_totals.
type slotTotals struct {
	out          *Bulk
	corpus, slot int32
	nouns, verbs []total // of that slot, by word
}

func (tx *Tx) newSlotTotals(corpus, lastWord int32) *slotTotals {
	return &slotTotals{
		out:    tx.Bulk("_total", "corpus_no", "slot_no", "pos", "word_no", "pairs", "count"),
		corpus: corpus, nouns: make([]total, lastWord+1), verbs: make([]total, lastWord+1),
	}
}

func (t *slotTotals) add(slot, verb, noun int32, count float64) {
	if slot != t.slot {
		t.flush()
		t.slot = slot
	}
	t.verbs[verb] = total{t.verbs[verb].pairs + 1, t.verbs[verb].count + count}
	t.nouns[noun] = total{t.nouns[noun].pairs + 1, t.nouns[noun].count + count}
}

func (t *slotTotals) flush() {
	t.write(wordnet.Noun, t.nouns)
	t.write(wordnet.Verb, t.verbs)
}

func (t *slotTotals) write(pos wordnet.POS, totals []total) {
	for word, sum := range totals {
		if sum.pairs > 0 {
			t.out.Int(t.corpus).Int(t.slot).Text(string(pos)).Int(int32(word)).Int(sum.pairs).Float(sum.count)
		}
	}
	clear(totals)
}

func (t *slotTotals) close() error {
	t.flush()
	return t.out.Close()
}
