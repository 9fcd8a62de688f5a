package corpus

import (
	"errors"
	"io"
	"strings"

	"rolenet/kb/table"
)

// MaxCount is the largest count in one row of a table. It keeps every sum finite.
const MaxCount = 1e15

var countColumns = []table.Column{
	{Name: "verb", Aliases: []string{"predicate", "verb_lemma"}, Filled: true},
	{Name: "slot", Aliases: []string{"relation", "deprel", "rel", "dep", "dependency", "function", "role", "gramrel", "grammatical_relation", "grammatical_function"}, Optional: true, Filled: true},
	{Name: "noun", Aliases: []string{"object", "argument", "filler", "noun_lemma"}, Filled: true},
	{Name: "count", Aliases: []string{"counts", "frequency", "freq", "occurrences", "n"}, Filled: true},
	{Name: "frame", Optional: true},
}

// countTable adds the rows of a count table to t.
func countTable(r io.Reader, name string, t *tally) error {
	rows, err := table.NewReader(r, name, countColumns...)
	if err != nil {
		return err
	}
	slotted := rows.Has("slot")
	others := otherColumns(rows)
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return rows.CheckCounts()
		} else if err != nil {
			return err
		}
		verb, slot, noun, frame := row[0], row[1], row[2], row[4]
		if !slotted {
			verb, slot, frame = splitPattern(verb, frame)
			if verb == row[0] {
				if err := checkNoSlots(rows, others); err != nil {
					return err
				}
			}
		}
		if isNumber(frame) || slotted && isNumber(noun) && isNumber(row[3]) && rows.SplitsNumbers() && !rows.Headed() && !isSlot(slot) {
			return rows.Errorf("a count seems to be split over two fields; write 1250 with no thousands mark, and 2.5 with a point")
		}
		if verb == "" || slot == "" {
			return rows.Errorf("expected verb#frame/slot, as in drink#subj:obj/obj, not %.40q", row[0])
		}
		count, err := rows.Count(3)
		if err != nil {
			return err
		}
		if count < 0 || count > MaxCount {
			return rows.Errorf("the count %.40s is out of range; it must be from 0 to %g", row[3], MaxCount)
		}
		t.add(verb, slot, noun, frame, count)
	}
}

// isNumber reports whether a field is digits, perhaps with a fraction.
func isNumber(field string) bool {
	return field != "" && '0' <= field[0] && field[0] <= '9' && strings.Trim(field, "0123456789.,") == ""
}

// An otherColumn is one that a count table has and we do not read.
type otherColumn struct {
	place        int
	last         string
	object, rest bool // it has held the slot obj; it has held something else
}

func otherColumns(rows *table.Reader) (others []otherColumn) {
	for _, place := range rows.Unread() {
		others = append(others, otherColumn{place: place})
	}
	return others
}

// checkNoSlots refuses to take a row for an object if a column that is not read holds slots.
func checkNoSlots(rows *table.Reader, others []otherColumn) error {
	for i := range others {
		c := &others[i]
		field := rows.Record()[c.place]
		if field == "" || field == c.last || isNumber(field) {
			continue
		}
		c.last = field
		object := Slot(field) == Object
		c.object, c.rest = c.object || object, c.rest || !object
		if c.object && c.rest || !object && isSlot(field) {
			return rows.Errorf("column %d (%.40q) seems to hold slots, such as %.40q; call it slot, or remove it if every noun is an object",
				c.place+1, rows.Header()[c.place], field)
		}
	}
	return nil
}

// splitPattern reads Wagner's "drink#subj:obj:adv/obj". A bare verb takes an object.
func splitPattern(pattern, frame string) (verb, slot, verbFrame string) {
	verb, rest, _ := strings.Cut(pattern, "#")
	if slash := strings.LastIndexByte(rest, '/'); slash >= 0 {
		return verb, rest[slash+1:], rest[:slash]
	}
	return pattern, Object, frame
}
