package corpus

import (
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// minRoom is the rows that a tally holds before it first merges them.
const minRoom = 1 << 12

// A tally adds up pairs. It resolves each distinct spelling once, and merges
// equal rows whenever its room is full, so memory follows the distinct pairs.
type tally struct {
	words, slots, frames          names
	verbs, nouns, slotOf, frameOf spellings
	rows, spare                   []Row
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
	t := &tally{}
	t.frames.id("")
	resolve := func(word string, pos wordnet.POS) int32 {
		if known, ok := opt.Vocabulary.Resolve(word, pos); ok {
			return t.words.id(known)
		}
		return -1
	}
	t.slotOf.read = func(text string) (int32, kind) { return t.slots.id(Slot(text)), wordKind }
	t.frameOf.read = func(text string) (int32, kind) { return t.frames.id(strings.ToLower(text)), wordKind }
	t.verbs.read = func(text string) (int32, kind) { return resolve(wordnet.Word(text), wordnet.Verb), wordKind }
	t.nouns.read = func(text string) (int32, kind) {
		word := wordnet.Word(text)
		entity, pronoun := englishPronouns[word]
		switch {
		case isEntity(word):
			return t.words.id(word), nameKind
		case !pronoun || !opt.English:
			return resolve(word, wordnet.Noun), wordKind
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
		t.push(Row{t.slotOf.get(slot).id, verb.id, noun.id, t.frameOf.get(frame).id, count})
	}
}

func (t *tally) push(row Row) {
	if len(t.rows) == cap(t.rows) {
		t.compact()
		t.rows = slices.Grow(t.rows, max(minRoom, len(t.rows)))
	}
	t.rows = append(t.rows, row)
}

// merge adds another tally to t.
func (t *tally) merge(other *tally) {
	words, slots, frames := t.words.adopt(other.words), t.slots.adopt(other.slots), t.frames.adopt(other.frames)
	for _, r := range other.rows {
		t.push(Row{slots[r.Slot], words[r.Verb], words[r.Noun], frames[r.Frame], r.Count})
	}
	other.rows, other.spare = nil, nil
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

// compact sorts the rows and merges equal ones. The sort is stable, so a pair's
// counts are summed in the order of the input, however often this runs.
func (t *tally) compact() {
	t.sortBy(len(t.frames.list), func(r *Row) int32 { return r.Frame })
	t.sortBy(len(t.words.list), func(r *Row) int32 { return r.Noun })
	t.sortBy(len(t.words.list), func(r *Row) int32 { return r.Verb })
	t.sortBy(len(t.slots.list), func(r *Row) int32 { return r.Slot })
	merged := t.rows[:0]
	for _, r := range t.rows {
		if n := len(merged) - 1; n >= 0 && merged[n] == (Row{r.Slot, r.Verb, r.Noun, r.Frame, merged[n].Count}) {
			merged[n].Count += r.Count
		} else {
			merged = append(merged, r)
		}
	}
	t.rows = merged
}

// sortBy is one pass of a radix sort, on a key from 0 to keys-1.
func (t *tally) sortBy(keys int, key func(*Row) int32) {
	if keys < 2 {
		return
	}
	starts := make([]int, keys+1)
	for i := range t.rows {
		starts[key(&t.rows[i])+1]++
	}
	for k := range keys {
		starts[k+1] += starts[k]
	}
	if cap(t.spare) < cap(t.rows) {
		t.spare = make([]Row, cap(t.rows))
	}
	sorted := t.spare[:len(t.rows)]
	for i := range t.rows {
		k := key(&t.rows[i])
		sorted[starts[k]] = t.rows[i]
		starts[k]++
	}
	t.rows, t.spare = sorted, t.rows
}

// counts returns the result, and spends the tally.
func (t *tally) counts() *Counts {
	words, slots, frames := make([]int32, len(t.words.list)), make([]int32, len(t.slots.list)), make([]int32, len(t.frames.list))
	frames[0] = 1
	for _, r := range t.rows {
		slots[r.Slot], words[r.Verb], words[r.Noun], frames[r.Frame] = 1, 1, 1, 1
	}
	c := &Counts{Words: t.words.renumber(words), Slots: t.slots.renumber(slots), Frames: t.frames.renumber(frames), Report: t.report}
	for i, r := range t.rows {
		t.rows[i] = Row{slots[r.Slot], words[r.Verb], words[r.Noun], frames[r.Frame], r.Count}
	}
	t.compact()
	c.Rows = t.rows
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
