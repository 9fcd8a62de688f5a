package restrictions

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/kb/entries"
	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/lexicon"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/restrict"
)

// maxFaults is how many wrong names of a lexicon are reported at once.
const maxFaults = 10

// readLexicon reads a text lexicon, checks its senses and concepts and gives
// them their lasting names, and returns it with a digest.
func readLexicon(ctx context.Context, c *restrict.Concepts, path string) (list []lexicon.Entry, digest string, err error) {
	f, err := input.Open(ctx, path)
	if err != nil {
		return nil, "", err
	}
	defer f.Close()
	hash := sha256.New()
	if list, err = lexicon.Read(f.Name, io.TeeReader(f, hash)); err != nil {
		return nil, "", err
	}
	if len(list) == 0 {
		return nil, "", fmt.Errorf("%s has no entry: a line such as `meet/Convergence  subj C+ *` makes one", f.Name)
	}
	var faults []error
	fault := func(line int, err error) {
		if err != nil {
			faults = append(faults, &input.Error{File: f.Name, Line: line, Err: err})
		}
	}
	lines := map[string]int{}
	for i := 0; i < len(list) && len(faults) < maxFaults; i++ {
		e := &list[i]
		fault(e.Line, nameSense(c, e))
		if line, ok := lines[e.Name()]; ok {
			fault(e.Line, fmt.Errorf("this is %s, as is line %d: spell the two alike", e.Name(), line))
		}
		lines[e.Name()] = e.Line
		for _, group := range e.Groups {
			for j := range group {
				group[j].Slot = corpus.Slot(group[j].Slot)
			}
		}
		for concept := range e.Concepts() {
			if len(faults) < maxFaults {
				fault(concept.Line, nameConcept(c, concept.Name))
			}
		}
	}
	return list, fmt.Sprintf("%x", hash.Sum(nil)), errors.Join(faults...)
}

func nameSense(c *restrict.Concepts, e *lexicon.Entry) error {
	var ok bool
	e.Verb = c.Verb(e.Verb)
	if e.Sense, ok = c.Sense(e.Verb, e.Sense); !ok {
		return fmt.Errorf("%s is no sense of %s: the wordnet has %s", e.Sense, e.Verb, cmp.Or(strings.Join(c.Keys(e.Verb), ", "), "no such verb"))
	}
	return nil
}

// nameConcept replaces any name of one noun synset by its key.
func nameConcept(c *restrict.Concepts, name *string) error {
	if c.Known(*name) {
		return nil
	}
	names := c.NounNames(*name)
	isConcept := c.OntologySize() > 0 && *name != strings.ToLower(*name) // a capital marks one of the ontology
	if len(names) == 1 && !isConcept {
		*name = names[0]
		return nil
	}
	nearest := c.Nearest(*name)
	switch {
	case len(names) > 1 && !isConcept && !strings.EqualFold(nearest, *name):
		return fmt.Errorf("the noun %q has %d senses: name one of %s", *name, len(names), strings.Join(names, ", "))
	case nearest != "":
		return fmt.Errorf("there is no concept %s: did you mean %s?", *name, nearest) //nolint:revive // a question
	}
	return fmt.Errorf("there is no concept %s: name a noun's sense key or a concept of an imported ontology, or put a word in double quotes", *name)
}

// storeLexicon stores the entries that differ from what the file has learned,
// and pins those of them that a person wrote or changed.
func storeLexicon(tx *store.Tx, list []lexicon.Entry, source store.Source, report input.Reporter) error {
	learned, err := entries.LearnedEntries(tx)
	if err != nil {
		return err
	}
	var stored, loose []lexicon.Entry
	for _, e := range list {
		i, found := slices.BinarySearchFunc(learned, e, lexicon.Compare)
		if !e.Pinned && found && lexicon.Equal(e, learned[i]) {
			loose = append(loose, e)
			continue
		}
		if e.Pinned = e.Pinned || !e.Untouched(); !e.Pinned {
			loose = append(loose, e)
		}
		stored = append(stored, e)
	}
	if err := entries.PutImported(tx, stored, list, source); err != nil {
		return err
	}
	pinned := len(list) - len(loose)
	report.Notef("lexicon %s: %d entries, of which %d are new or changed, and pinned", source.Name, len(list), pinned)
	if len(stored) > pinned {
		report.Notef("  entries that are as some other learning left them, and apply until the next: %d", len(stored)-pinned)
	}
	return noteHidden(tx, list, loose, report)
}

// noteHidden says where the entries in force are not those just imported.
func noteHidden(tx *store.Tx, imported, loose []lexicon.Entry, report input.Reporter) error {
	inForce, err := entries.Entries(tx)
	hidden := slices.DeleteFunc(loose, func(e lexicon.Entry) bool {
		i, found := slices.BinarySearchFunc(inForce, e, lexicon.Compare)
		return !found || lexicon.Equal(e, inForce[i])
	})
	if len(hidden) > 0 {
		report.Notef("  entries that stay as another source has them: %d, such as %s; removing that source lifts them",
			len(hidden), hidden[0].Name())
	}
	if left := len(inForce) - len(imported); left > 0 {
		report.Notef("  entries that it leaves out, which stay as they are: %d", left)
	}
	return err
}

// ExportLexicon writes the entries in force, each below its sense's definition: those of
// some verb synsets, with their words' entries under the user's own labels, or for nil all.
func ExportLexicon(tx *store.Tx, w io.Writer, verbs []int32) error {
	list, err := entries.Entries(tx)
	if err != nil {
		return err
	}
	if len(list) == 0 {
		return fault.NoRestrictions.Errorf("the file has no restrictions")
	}
	glosses, err := entries.EntryGlosses(tx)
	if err != nil {
		return err
	}
	if verbs != nil {
		if list, err = entriesOf(tx, list, verbs); err != nil {
			return err
		}
	}
	return lexicon.Write(w, list, func(e lexicon.Entry) string { return glosses[e.Sense] })
}

// Entries returns those of a text lexicon, or for "" the file's own, but for
// those whose senses the wordnet no longer has.
func Entries(ctx context.Context, tx *store.Tx, c *restrict.Concepts, path string, report input.Reporter) (list []lexicon.Entry, err error) {
	if path == "" {
		list, err = entries.Entries(tx)
	} else {
		list, _, err = readLexicon(ctx, c, path)
	}
	var gone []string
	list = slices.DeleteFunc(list, func(e lexicon.Entry) bool {
		_, ok := c.Sense(e.Verb, e.Sense)
		if !ok {
			gone = append(gone, e.Sense)
		}
		for concept := range e.Concepts() {
			if !c.Known(*concept.Name) {
				gone = append(gone, *concept.Name)
			}
		}
		return !ok
	})
	if len(gone) > 0 && err == nil {
		report.Notef("senses and concepts that entries name and the file no longer has: %d, such as %s; they match nothing", len(gone), gone[0])
	}
	return list, err
}

func entriesOf(tx *store.Tx, list []lexicon.Entry, verbs []int32) ([]lexicon.Entry, error) {
	chosen, words := map[string]bool{}, map[string]bool{}
	var key, word string
	var wanted bool
	err := tx.Scan([]any{&key, &word, &wanted}, func() { chosen[key], words[word] = wanted, words[word] || wanted }, `
		SELECT key, word, synset_no IN (SELECT value FROM json_each(?)) FROM senses WHERE synset_no < ? AND pos = 'v'`,
		store.List(verbs), wordnet.MaxSynsets)
	return slices.DeleteFunc(list, func(e lexicon.Entry) bool {
		wanted, isKey := chosen[e.Sense]
		return !wanted && (isKey || !words[e.Verb])
	}), err
}
