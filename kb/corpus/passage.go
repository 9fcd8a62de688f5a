package corpus

import (
	"cmp"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// A Passage is a run of whole sentences of CoNLL-U, as they were written.
type Passage struct {
	file   string
	line   int // the number of its first line
	text   string
	layout *layout // in force there
}

// Append appends the text with other items in MISC: those with one of the keys
// are taken out, and those that items has for a line's number are put last.
func (p Passage) Append(out []byte, keys []string, items map[int32][]string) ([]byte, error) {
	columns, number := p.layout, int32(p.line)-1
	ours := func(item string) bool {
		key, _, _ := strings.Cut(item, "=")
		return slices.Contains(keys, key)
	}
	for line := range strings.Lines(p.text) {
		number++
		if names, ok := declaredColumns(strings.TrimPrefix(line, byteOrderMark)); ok {
			columns, _ = newLayout(names) // reading has refused a bad one
		}
		place := miscField
		if columns != nil {
			place = columns.places[miscField]
		}
		added := items[number]
		if place < 0 && len(added) > 0 {
			return out, input.Errorf(p.file, int(number), "there is no column MISC to annotate: add one, or choose a format of rows")
		}
		start, end := field(line, place)
		misc := line[start:end]
		if start == end && len(added) == 0 || line[0] == '#' ||
			len(added) == 0 && !slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(misc, key) }) {
			out = append(out, line...)
			continue
		}
		kept := slices.DeleteFunc(strings.Split(misc, "|"), func(item string) bool { return item == "_" || item == "" || ours(item) })
		misc = cmp.Or(strings.Join(append(kept, added...), "|"), "_")
		out = append(append(append(out, line[:start]...), misc...), line[end:]...)
	}
	return out, nil
}

// field returns where a line has one of its fields, or twice the same if it has none such.
func field(line string, place int) (start, end int) {
	for range place {
		tab := strings.IndexByte(line[start:], '\t')
		if tab < 0 {
			return 0, 0
		}
		start += tab + 1
	}
	if end = strings.IndexAny(line[start:], "\t\r\n"); place < 0 {
		return 0, 0
	} else if end < 0 {
		return start, len(line)
	}
	return start, start + end
}

// Size returns the length of the text.
func (p Passage) Size() int { return len(p.text) }
