package corpus

import (
	"cmp"
	"slices"
)

// A place is a slot of a verb in a frame.
type place struct{ slot, verb, frame int32 }

// A bucket holds the nouns seen in one place, perhaps with repeats.
type bucket struct {
	place
	entries []entry
}

type entry struct {
	noun  int32
	count float64
}

// pairs sums counts by place and noun. A count is appended to its bucket, and
// repeats are merged when the bucket is full: memory follows the distinct pairs,
// as with a hash table, but a sorted table is read with few cache misses.
type pairs struct {
	buckets map[place]*bucket
	recent  [1 << 14]*bucket // by a hash of the place that is cheaper than the map's
	seenAt  []int32          // by noun, one more than its index in the bucket being merged; 0 at rest
	waiting []placedEntry
}

type placedEntry struct {
	place
	entry
}

// add lets counts wait, since in a tight loop their buckets are fetched from memory several at once.
func (p *pairs) add(at place, noun int32, count float64) {
	if p.waiting = append(p.waiting, placedEntry{at, entry{noun, count}}); len(p.waiting) == 1<<14 {
		p.settle()
	}
}

func (p *pairs) settle() {
	for _, e := range p.waiting {
		p.put(e.place, e.entry)
	}
	p.waiting = p.waiting[:0]
}

func (p *pairs) put(at place, e entry) {
	recent := &p.recent[uint32(at.verb*31+at.slot+at.frame*257)%uint32(len(p.recent))]
	b := *recent
	if b == nil || b.place != at {
		if b = p.buckets[at]; b == nil {
			b = &bucket{place: at}
			p.buckets[at] = b
		}
		*recent = b
	}
	for int(e.noun) >= len(p.seenAt) {
		p.seenAt = append(p.seenAt, 0)
	}
	if len(b.entries) == cap(b.entries) {
		p.mergeRepeats(b)
		b.entries = slices.Grow(b.entries, 2+len(b.entries)/2)
	}
	b.entries = append(b.entries, e)
}

// mergeRepeats sums each noun's counts in the order of the input, so a sum does
// not depend on how often this runs.
func (p *pairs) mergeRepeats(b *bucket) {
	merged := b.entries[:0]
	for _, e := range b.entries {
		if at := p.seenAt[e.noun]; at > 0 {
			merged[at-1].count += e.count
		} else {
			merged = append(merged, e)
			p.seenAt[e.noun] = int32(len(merged))
		}
	}
	for _, e := range merged {
		p.seenAt[e.noun] = 0
	}
	b.entries = merged
}

// drain returns the buckets, with no repeats and in no fixed order, and lets go of them.
func (p *pairs) drain() []*bucket {
	p.settle()
	buckets := make([]*bucket, 0, len(p.buckets))
	for _, b := range p.buckets {
		p.mergeRepeats(b)
		buckets = append(buckets, b)
	}
	p.buckets = map[place]*bucket{}
	clear(p.recent[:])
	return buckets
}

// A renumbering gives new ids for old.
type renumbering struct{ words, slots, frames []int32 }

func (r renumbering) place(old place) place {
	return place{r.slots[old.slot], r.words[old.verb], r.frames[old.frame]}
}

// sortedRows returns the buckets' rows under new ids, and spends the buckets.
func sortedRows(buckets []*bucket, ids renumbering) []Row {
	size := 0
	for _, b := range buckets {
		b.place = ids.place(b.place)
		size += len(b.entries)
	}
	order := func(a, b *bucket) int { return cmp.Or(cmp.Compare(a.slot, b.slot), cmp.Compare(a.verb, b.verb)) }
	slices.SortFunc(buckets, order)
	rows, start := make([]Row, 0, size), 0
	for i, b := range buckets {
		for _, e := range b.entries {
			rows = append(rows, Row{b.slot, b.verb, ids.words[e.noun], b.frame, e.count})
		}
		b.entries = nil
		if i+1 == len(buckets) || order(b, buckets[i+1]) != 0 {
			slices.SortFunc(rows[start:], func(a, b Row) int {
				if a.Noun != b.Noun {
					return int(a.Noun - b.Noun)
				}
				return int(a.Frame - b.Frame)
			})
			start = len(rows)
		}
	}
	return rows
}
