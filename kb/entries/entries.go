// Package entries reads and writes a file's restrictions, and the examples and
// the ontology that they are learned from.
package entries

import (
	"cmp"
	"database/sql"
	"fmt"

	"rolenet/kb/lexicon"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Entries returns the entries in force, by verb and sense.
func Entries(tx *store.Tx) ([]lexicon.Entry, error) { return read(tx, `SELECT * FROM entries`) }

// LearnedEntries returns the entries that were learned in this file, even those
// that others hide.
func LearnedEntries(tx *store.Tx) ([]lexicon.Entry, error) {
	return read(tx, `SELECT *, no AS entry_no FROM _entry WHERE source IS NULL`)
}

// read reads those that a query gives. A range that has been left
// with exclusions alone takes them from anything.
func read(tx *store.Tx, from string, args ...any) ([]lexicon.Entry, error) {
	var entries []lexicon.Entry
	var e lexicon.Entry
	var at, last struct{ entry, line, alternative int64 }
	var slot, quantifier, concept string
	var excluded bool
	var prior, fits, other, absent sql.NullFloat64
	err := tx.Scan([]any{
		&at.entry, &e.Verb, &e.Sense, &prior, &e.Examples, &e.Default, &e.Pinned,
		&at.line, &at.alternative, &slot, &quantifier, &concept, &excluded, &fits, &other, &absent,
	}, func() {
		fresh := len(entries) == 0 || at.entry != last.entry
		if fresh {
			if e.Prior = nil; prior.Valid {
				e.Prior = new(prior.Float64)
			}
			entries = append(entries, e)
		}
		groups := &entries[len(entries)-1].Groups
		if slot == "" {
			last = at
			return
		}
		if fresh = fresh || at.line != last.line; fresh {
			*groups = append(*groups, nil)
		}
		group := &(*groups)[len(*groups)-1]
		if fresh || at != last {
			r := lexicon.Restriction{Slot: slot, Quantifier: lexicon.Quantifier(quantifier)}
			if fits.Valid || other.Valid || absent.Valid {
				r.Weights = &lexicon.Weights{Fits: fits.Float64, Other: other.Float64, Absent: absent.Float64}
			}
			if excluded {
				r.Include = []string{lexicon.Any}
			}
			*group = append(*group, r)
		}
		if r := &(*group)[len(*group)-1]; excluded {
			r.Exclude = append(r.Exclude, concept)
		} else {
			r.Include = append(r.Include, concept)
		}
		last = at
	}, `
		SELECT e.entry_no, verb, sense, prior, examples, is_default, pinned, coalesce(line, 0), coalesce(alternative, 0),
		       coalesce(slot, ''), coalesce(quantifier, ''), coalesce(concept, ''), coalesce(excluded, 0), fits, other, absent
		FROM (`+from+`) e LEFT JOIN _restriction r ON r.entry_no = e.entry_no
		ORDER BY verb, sense, line, alternative, excluded, r.no`, args...)
	return entries, err
}

// PutLearned adds learned entries.
func PutLearned(tx *store.Tx, entries []lexicon.Entry, odd []lexicon.Outlier) error {
	first, err := putEntries(tx, entries, "")
	if err != nil {
		return err
	}
	rows := tx.Bulk("odd_examples", "entry_no", "example_id", "slot", "filler", "concept", "instead")
	for _, o := range odd {
		rows.Int(first + int32(o.Entry)).Text(o.Example).Text(o.Slot).Text(o.Filler).Text(o.Concept).Optional(o.Instead)
	}
	return rows.Close()
}

// PutImported stores entries in place of those of their source's name. Of
// those, the pins stay that the whole text, of which entries are a part, leaves out.
func PutImported(tx *store.Tx, entries, text []lexicon.Entry, s store.Source) error {
	named := make([][2]string, len(text))
	for i, e := range text {
		named[i] = [2]string{e.Verb, e.Sense}
	}
	if err := tx.ReplaceEntries(s, named); err != nil {
		return err
	}
	_, err := putEntries(tx, entries, s.Name)
	return err
}

// putEntries numbers the entries in order, and returns the first one's number.
func putEntries(tx *store.Tx, entries []lexicon.Entry, source string) (first int32, err error) {
	if first, err = store.Get[int32](tx, `SELECT coalesce(max(no), 0) + 1 FROM _entry`); err != nil {
		return 0, err
	}
	heads := tx.Bulk("entries", "entry_no", "source", "pinned", "verb", "sense", "prior", "examples", "is_default")
	rows := tx.Bulk("restrictions", "entry_no", "line", "alternative", "slot", "quantifier", "concept", "excluded", "fits", "other", "absent")
	for i, e := range entries {
		no := first + int32(i)
		heads.Int(no).Optional(source).Bool(e.Pinned).Text(e.Verb).Text(e.Sense).Value(e.Prior).Int(int32(e.Examples)).Bool(e.Default)
		for line, group := range e.Groups {
			for alternative, r := range group {
				var fits, other, absent any
				if w := r.Weights; w != nil {
					fits, other, absent = w.Fits, w.Other, w.Absent
				}
				for excluded, concepts := range [][]string{r.Include, r.Exclude} {
					for _, concept := range concepts {
						rows.Int(no).Int(int32(line + 1)).Int(int32(alternative + 1)).Text(r.Slot).Text(string(r.Quantifier)).
							Text(concept).Int(int32(excluded)).Value(fits).Value(other).Value(absent)
					}
				}
			}
		}
	}
	return first, cmp.Or(heads.Close(), rows.Close())
}

// SenseLines returns, for display, the entries of a verb sense.
func SenseLines(tx *store.Tx, s lookup.Synset) ([]string, error) {
	return entryLines(tx, `sense IN (SELECT key FROM senses WHERE synset_no = ? AND word = ?)`, s.No, s.Word)
}

// LabelLines returns, for display, a verb's entries whose senses are not the wordnet's.
func LabelLines(tx *store.Tx, verb string) ([]string, error) {
	return entryLines(tx, `verb = ? AND NOT EXISTS (SELECT 1 FROM senses WHERE key = sense AND synset_no < ?)`, verb, wordnet.MaxSynsets)
}

// entryLines gives each entry a heading, and below it its restrictions and its odd examples.
func entryLines(tx *store.Tx, where string, args ...any) ([]string, error) {
	entries, err := read(tx, `SELECT * FROM entries WHERE `+where, args...)
	var lines []string
	for _, e := range entries {
		lines = append(lines, e.Heading())
		for _, group := range e.Groups {
			lines = append(lines, "  "+group.String())
		}
		odd, err := store.All[lexicon.Outlier](tx, `
			SELECT example_id AS example, slot, filler, concept, coalesce(instead, '') AS instead
			FROM odd_examples WHERE (sense, verb) = (?, ?)`, e.Sense, e.Verb)
		if err != nil {
			return nil, err
		}
		for _, o := range odd {
			lines = append(lines, fmt.Sprint("  odd: ", o))
		}
	}
	return lines, err
}

// EntryGlosses returns the definitions of the senses that have entries, by key.
func EntryGlosses(tx *store.Tx) (map[string]string, error) {
	glosses := map[string]string{}
	var key, gloss string
	return glosses, tx.Scan([]any{&key, &gloss}, func() { glosses[key] = gloss }, `
		SELECT e.key, s.definition FROM _sense e JOIN _synset s ON s.no = e.synset_no
		WHERE e.key IN (SELECT sense FROM _entry) AND +s.lexicon_no = 0 AND s.definition IS NOT NULL`)
}
