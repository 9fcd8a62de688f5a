package learn

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/learn/restrict"
)

// RestrictionSettings say how to learn restrictions.
type RestrictionSettings struct {
	Method    restrict.Method    `json:"method"`
	Hierarchy restrict.Hierarchy `json:"hierarchy"` // "" for the ontology's if the file has one
}

// LoadConcepts reads the file's main lexicon and its ontology.
func LoadConcepts(tx *kb.Tx) (*restrict.Concepts, error) {
	main, err := tx.LoadLexicon("")
	if err != nil {
		return nil, err
	}
	ontology, err := tx.Ontology()
	if err != nil {
		return nil, err
	}
	return restrict.NewConcepts(main, ontology)
}

// Restrictions learns from the file's examples, and replaces every entry that
// is not pinned.
func Restrictions(ctx context.Context, tx *kb.Tx, s RestrictionSettings, report Reporter) error {
	if err := tx.DropUnpinned(); err != nil {
		return err
	}
	return addRestrictions(ctx, tx, s, report)
}

// RestoreRestrictions learns in a rebuilt file what the old one had learned,
// with the same settings. Imported entries stay. Examples that do not suit the
// new wordnet are no reason to lose the build, and get a notice.
func RestoreRestrictions(ctx context.Context, tx *kb.Tx, report Reporter) error {
	settings, err := tx.OldRestrictionSettings()
	if err != nil || settings == "" {
		return err
	}
	var s RestrictionSettings
	if err = json.Unmarshal([]byte(settings), &s); err == nil {
		err = addRestrictions(ctx, tx, s, report)
	}
	if err != nil && ctx.Err() == nil {
		report.Notef("the restrictions could not be learned again: %v", err)
	}
	return ctx.Err()
}

func addRestrictions(ctx context.Context, tx *kb.Tx, s RestrictionSettings, report Reporter) error {
	examples, err := tx.Examples()
	if err != nil {
		return err
	}
	if len(examples) == 0 {
		return errors.New("the file has no examples to learn from: add some with `rolenet import examples`")
	}
	concepts, err := LoadConcepts(tx)
	if err != nil {
		return err
	}
	switch {
	case s.Hierarchy == restrict.Ontology && concepts.OntologySize() == 0:
		return errors.New("the file has no ontology: add one with `rolenet import ontology`, or use --hierarchy wordnet")
	case s.Hierarchy == "" && concepts.OntologySize() > 0:
		s.Hierarchy = restrict.Ontology
	case s.Hierarchy == "":
		s.Hierarchy = restrict.Wordnet
	}
	if s.Hierarchy == restrict.Ontology && concepts.Mapped() == 0 {
		report.Notef("the ontology maps none of this wordnet's nouns, so only entity types have concepts: consider --hierarchy wordnet")
	}
	if examples, err = usable(concepts, examples, report); err != nil {
		return err
	}
	entries, odd, err := restrict.Learn(ctx, concepts, examples, s.Method, s.Hierarchy)
	if err != nil {
		return err
	}
	if err := tx.PutLearned(entries, odd); err != nil {
		return err
	}
	report.Notef("learned %d entries from %d examples, by the %s method over the %s", len(entries), len(examples), s.Method, s.Hierarchy)
	settings, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return tx.AddRun(kb.Run{Step: kb.RestrictionsStep, Settings: string(settings)})
}

// label returns a use's verb as entries name it, and the senses that its label
// gives it. A key that is another verb's, as when a parser missed a particle,
// overrules the verb.
func label(c *restrict.Concepts, use corpus.Use) (verb string, senses []string) {
	verb = c.Verb(use.Verb)
	if senses = c.Senses(verb, use.Sense); len(senses) == 0 {
		tagged, _, _ := strings.Cut(use.Sense, "%")
		if senses = c.Senses(c.Verb(tagged), use.Sense); len(senses) > 0 {
			verb = c.Verb(tagged)
		}
	}
	return verb, senses
}

// usable returns the examples, each with the first sense of its label, less
// those whose keys the wordnet lacks.
func usable(c *restrict.Concepts, examples []corpus.Use, report Reporter) ([]corpus.Use, error) {
	var kept, lost []corpus.Use
	for _, use := range examples {
		if verb, senses := label(c, use); len(senses) > 0 {
			use.Verb, use.Sense = verb, senses[0]
			kept = append(kept, use)
		} else {
			lost = append(lost, use)
		}
	}
	if len(kept) == 0 {
		return nil, fmt.Errorf("the wordnet has the sense key of no example, such as %s: build on the wordnet that they were tagged with", lost[0].Sense)
	}
	if len(lost) > 0 {
		report.Notef("examples that cannot be learned from, as the wordnet lacks their sense key: %d, such as %s (%s)", len(lost), lost[0].ID, lost[0].Sense)
	}
	return kept, nil
}

// NewClassifier returns a classifier by some entries and the file's relations.
// It leaves out entries for senses that the wordnet no longer has.
func NewClassifier(tx *kb.Tx, c *restrict.Concepts, entries []lexicon.Entry, report Reporter) (*restrict.Classifier, error) {
	var gone []string
	entries = slices.DeleteFunc(slices.Clone(entries), func(e lexicon.Entry) bool {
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
	if len(gone) > 0 {
		report.Notef("senses and concepts that entries name and the file no longer has: %d, such as %s; they match nothing", len(gone), gone[0])
	}
	relations, err := tx.Preferences()
	preferences := make([]restrict.Preference, len(relations))
	for i, r := range relations {
		preferences[i] = restrict.Preference(r)
	}
	return restrict.NewClassifier(c, entries, preferences), err
}
