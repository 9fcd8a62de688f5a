package store

import (
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/fault"
)

// Corpus returns a source of counts, by its name or by the path that it came from.
func (tx *Tx) Corpus(name string) (Corpus, error) {
	corpora, err := tx.Corpora()
	if err != nil {
		return Corpus{}, err
	} else if len(corpora) == 0 {
		return Corpus{}, fault.NoCounts.Errorf("the file has no counts")
	}
	var names []string
	for _, c := range corpora {
		names = append(names, c.Source)
	}
	if i := slices.Index(names, name); i >= 0 {
		return corpora[i], nil
	}
	found, err := All[Corpus](tx, `
		SELECT source, weight FROM corpora JOIN sources ON name = source WHERE kind = ? AND path = ?`, CorpusSource, tx.Origin(name))
	if err != nil {
		return Corpus{}, err
	} else if len(found) != 1 {
		return Corpus{}, fmt.Errorf("the file has no corpus %q: name one of %s", name, strings.Join(names, ", "))
	}
	return found[0], nil
}

// Weighted reports whether learning takes any count for more or less than it is.
func (tx *Tx) Weighted() (bool, error) {
	return Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM corpora WHERE weight NOT IN (0, 1))`)
}
