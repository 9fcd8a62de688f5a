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
	{Name: "slot", Aliases: []string{"relation", "deprel", "rel", "dep", "dependency", "function", "role"}, Optional: true, Filled: true},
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
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		verb, slot, noun, frame := row[0], row[1], row[2], row[4]
		if !slotted {
			verb, slot, frame = splitPattern(verb, frame)
		}
		if verb == "" || slot == "" {
			return rows.Errorf("expected verb#frame/slot, as in drink#subj:obj/obj, not %.40q", row[0])
		}
		count, err := rows.Number(row[3])
		if err != nil {
			return err
		}
		if count < 0 || count > MaxCount {
			return rows.Errorf("the count %.40s is out of range; it must be from 0 to %g", row[3], MaxCount)
		}
		t.add(verb, slot, noun, frame, count)
	}
}

// splitPattern reads Wagner's "drink#subj:obj:adv/obj". A bare verb takes an object.
func splitPattern(pattern, frame string) (verb, slot, verbFrame string) {
	verb, rest, _ := strings.Cut(pattern, "#")
	if slash := strings.LastIndexByte(rest, '/'); slash >= 0 {
		return verb, rest[slash+1:], rest[:slash]
	}
	return pattern, Object, frame
}
