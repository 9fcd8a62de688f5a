package restrictions

import (
	"context"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/entries"
	"rolenet/kb/input"
	"rolenet/kb/lexicon"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/restrict"
)

// usesAtOnce is how many uses are read before the cores share them out.
const usesAtOnce = 1 << 14

// Disambiguate yields each use at path, in order, with its best sense or with
// each sense that matches. A use that none matches gets an empty sense.
func (d Disambiguator) Disambiguate(ctx context.Context, path string, all bool, report input.Reporter,
	yield func(corpus.Use, restrict.Answer) error,
) error {
	team, answers := restrict.NewTeam(d.Classifier), make([][]restrict.Answer, usesAtOnce)
	var uses []corpus.Use
	answer := func(k *restrict.Classifier, i int) {
		if !all {
			answers[i] = append(answers[i][:0], k.Best(uses[i]))
		} else if answers[i] = k.Matches(uses[i]); len(answers[i]) == 0 {
			answers[i] = []restrict.Answer{{Reason: "no sense matches"}}
		}
	}
	flush := func() error {
		err := team.Each(ctx, uses, answer)
		for i, use := range uses {
			for j := 0; err == nil && j < len(answers[i]); j++ {
				err = yield(use, answers[i][j])
			}
		}
		uses = uses[:0]
		return err
	}
	err := ReadUses(ctx, d.Concepts, path, false, report, func(use corpus.Use) error {
		if uses = append(uses, use); len(uses) < usesAtOnce {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}

// A Disambiguator chooses the senses of verbs by some entries and a file's relations.
type Disambiguator struct {
	*restrict.Classifier
	Concepts *restrict.Concepts
}

// An Answer is a sense for a use, with the reason for it.
type Answer = restrict.Answer

// Load returns a disambiguator by each text lexicon, or for "" by the file's own entries.
func Load(ctx context.Context, tx *store.Tx, report input.Reporter, paths ...string) ([]Disambiguator, error) {
	c, err := load.Concepts(tx)
	disambiguators := make([]Disambiguator, len(paths))
	for i := 0; err == nil && i < len(paths); i++ {
		var list []lexicon.Entry
		if paths[i] == "" {
			list, err = entries.Entries(tx)
		} else {
			list, _, err = readLexicon(ctx, c, paths[i])
		}
		if disambiguators[i].Concepts = c; err == nil {
			disambiguators[i].Classifier, err = newClassifier(tx, c, list, report)
		}
	}
	return disambiguators, err
}

// newClassifier leaves out entries for senses that the wordnet no longer has.
func newClassifier(tx *store.Tx, c *restrict.Concepts, list []lexicon.Entry, report input.Reporter) (*restrict.Classifier, error) {
	var gone []string
	list = slices.DeleteFunc(slices.Clone(list), func(e lexicon.Entry) bool {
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
	relations, err := entries.Preferences(tx)
	preferences := make([]restrict.Preference, len(relations))
	for i, r := range relations {
		preferences[i] = restrict.Preference(r)
	}
	return restrict.NewClassifier(c, list, preferences), err
}
