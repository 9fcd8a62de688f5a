package corpus

import (
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// A tally adds up the pairs of a corpus, and resolves each distinct spelling once.
type tally struct {
	words, slots, frames          names
	verbs, nouns, slotOf, frameOf spellings
	pairs                         pairs
	report                        Report
}

// names numbers strings as they come.
type names struct {
	list []string
	ids  map[string]int32
}

func (n *names) id(name string) int32 {
	id, ok := n.ids[name]
	if !ok {
		if n.ids == nil {
			n.ids = map[string]int32{}
		}
		id = int32(len(n.list))
		n.list, n.ids[name] = append(n.list, name), id
	}
	return id
}

// A kind tells pronouns and names from other words, for the report.
type kind uint8

const (
	wordKind kind = iota
	pronounKind
	nameKind
)

// A reading is what a spelling stands for.
type reading struct {
	text   string
	id     int32 // -1 if nothing
	kind   kind
	missed float64 // occurrences of an unknown word
}

// spellings remembers readings. Sorted tables mostly repeat the last one.
type spellings struct {
	read func(text string) (int32, kind)
	seen map[string]*reading
	last *reading
}

// get keeps no reference to text, which may be part of a large buffer.
func (s *spellings) get(text string) *reading {
	if s.last != nil && s.last.text == text {
		return s.last
	}
	if s.last = s.seen[text]; s.last == nil {
		if s.seen == nil {
			s.seen = map[string]*reading{}
		}
		r := &reading{text: strings.Clone(text)}
		r.id, r.kind = s.read(r.text)
		s.seen[r.text], s.last = r, r
	}
	return s.last
}

func newTally(opt Options) *tally {
	t := &tally{pairs: pairs{buckets: map[place]*bucket{}}}
	t.frames.id("")
	g := grammarOf(opt.Language)
	resolve := func(lemma string, pos wordnet.POS) int32 {
		if known, ok := g.resolve(opt.Vocabulary, lemma, pos); ok {
			return t.words.id(known)
		}
		return -1
	}
	t.slotOf.read = func(text string) (int32, kind) { return t.slots.id(Slot(text)), wordKind }
	t.frameOf.read = func(text string) (int32, kind) { return t.frames.id(strings.ToLower(text)), wordKind }
	t.verbs.read = func(text string) (int32, kind) { return resolve(text, wordnet.Verb), wordKind }
	t.nouns.read = func(text string) (int32, kind) {
		word := wordnet.Word(text)
		entity, pronoun := g.pronouns[word]
		switch {
		case isEntity(word):
			return t.words.id(word), nameKind
		case !pronoun:
			return resolve(text, wordnet.Noun), wordKind
		case entity == "":
			return -1, pronounKind
		}
		return t.words.id(entity), pronounKind
	}
	return t
}

// add counts a pair as the corpus spells it.
func (t *tally) add(verb, slot, noun, frame string, count float64) {
	t.addReadings(t.verbs.get(verb), slot, t.nouns.get(noun), frame, count)
}

func (t *tally) addReadings(verb *reading, slot string, noun *reading, frame string, count float64) {
	t.report.Rows++
	t.report.Occurrences += count
	if verb.id < 0 {
		verb.missed += count
	}
	switch {
	case noun.id < 0 && noun.kind == pronounKind:
		t.report.PronounsDropped += count
	case noun.id < 0 && noun.kind == nameKind:
		t.report.NamesDropped += count
	case noun.id < 0:
		noun.missed += count
	case verb.id >= 0 && count > 0:
		t.report.MatchedRows++
		t.report.MatchedOccurrences += count
		switch noun.kind {
		case pronounKind:
			t.report.PronounsAsPerson += count
		case nameKind:
			t.report.NamesAsEntity += count
		}
		t.pairs.add(place{t.slotOf.get(slot).id, verb.id, t.frameID(frame)}, noun.id, count)
	}
}

func (t *tally) frameID(frame string) int32 {
	if frame == "" {
		return 0
	}
	return t.frameOf.get(frame).id
}

// merge adds another tally to t, and spends it.
func (t *tally) merge(other *tally) {
	ids := renumbering{t.words.adopt(other.words), t.slots.adopt(other.slots), t.frames.adopt(other.frames)}
	for _, b := range other.pairs.drain() {
		for _, e := range b.entries {
			t.pairs.add(ids.place(b.place), ids.words[e.noun], e.count)
		}
		b.entries = nil
	}
	t.verbs.addMissed(other.verbs)
	t.nouns.addMissed(other.nouns)
	t.report.add(other.report)
}

// adopt returns the id in n of each name in other.
func (n *names) adopt(other names) []int32 {
	ids := make([]int32, len(other.list))
	for i, name := range other.list {
		ids[i] = n.id(name)
	}
	return ids
}

func (s *spellings) addMissed(other spellings) {
	for text, r := range other.seen {
		if r.missed > 0 {
			s.get(text).missed += r.missed
		}
	}
}

// counts returns the result, and spends the tally.
func (t *tally) counts() *Counts {
	buckets := t.pairs.drain()
	ids := renumbering{make([]int32, len(t.words.list)), make([]int32, len(t.slots.list)), make([]int32, len(t.frames.list))}
	ids.frames[0] = 1
	for _, b := range buckets {
		ids.slots[b.slot], ids.words[b.verb], ids.frames[b.frame] = 1, 1, 1
		for _, e := range b.entries {
			ids.words[e.noun] = 1
		}
	}
	c := &Counts{Words: t.words.renumber(ids.words), Slots: t.slots.renumber(ids.slots), Frames: t.frames.renumber(ids.frames), Report: t.report}
	c.Rows = sortedRows(buckets, ids)
	c.Report.UnmatchedVerbs, c.Report.UnmatchedNouns = t.verbs.commonestMissed(), t.nouns.commonestMissed()
	return c
}

// renumber sorts the names whose mark is not 0, and replaces each such mark with the name's new id.
func (n *names) renumber(marks []int32) []string {
	var sorted []string
	for id, name := range n.list {
		if marks[id] != 0 {
			sorted = append(sorted, name)
		}
	}
	slices.Sort(sorted)
	for id, name := range sorted {
		marks[n.ids[name]] = int32(id)
	}
	return sorted
}
