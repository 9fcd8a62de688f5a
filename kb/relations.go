package kb

import (
	"context"
	"errors"

	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Relation says that a verb sense typically takes a concept, and all below it, in a role.
type Relation struct {
	Verb, Noun wordnet.Synset
	relation.Facts
}

// Relations returns the published relations of a verb's senses, by sense, role and rank.
func (f *File) Relations(ctx context.Context, verb string) ([]Relation, error) {
	return f.relations(ctx, verb, Verb, 0)
}

// RelationsTo returns the relations that cover a noun's senses, be it by
// inheritance: for each sense and role at most limit, the most particular first.
func (f *File) RelationsTo(ctx context.Context, noun string, limit int) ([]Relation, error) {
	if limit < 1 {
		return nil, errors.New("the limit must be at least 1")
	}
	return f.relations(ctx, noun, Noun, limit)
}

func (f *File) relations(ctx context.Context, name string, pos wordnet.POS, limit int) (relations []Relation, err error) {
	err = f.db().Read(ctx, func(tx *store.Tx) error {
		readings, err := lookup.Find(tx, name, pos)
		if err != nil {
			return err
		}
		cards, err := relation.Cards(tx, readings[:1], limit)
		for _, card := range cards {
			for _, line := range card.Lines {
				relations = append(relations, Relation{line.Verb.Synset, line.Noun.Synset, line.Facts})
			}
		}
		return err
	})
	return relations, err
}
