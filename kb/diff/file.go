package diff

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Relation is a published one, with its synsets as its own file has them.
type Relation struct {
	Role       string
	Verb, Noun *wordnet.Synset `db:"-"`
	Confidence float64
	Evidence   string

	VerbNo int32 `db:"verb_no"`
	NounNo int32 `db:"noun_no"`
}

// A File is what a comparison needs of one.
type File struct {
	Roles []string

	lexicon   *wordnet.Lexicon
	digest    string
	relations []*Relation
}

// Read reads a file, which may be a slim one or of an earlier format version, and leaves it as it is.
func Read(ctx context.Context, path string) (*File, error) {
	db, err := store.OpenAsIs(ctx, path)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	f := new(File)
	return f, db.Read(ctx, func(tx *store.Tx) error {
		var errs [4]error
		f.lexicon, errs[0] = tx.LoadLexicon("")
		f.digest, errs[1] = tx.WordnetDigest()
		f.Roles, errs[2] = store.All[string](tx, `SELECT role FROM roles ORDER BY role_no`)
		f.relations, errs[3] = store.All[*Relation](tx, `
			SELECT substr(relation, length('involved_') + 1) AS role, verb_no, noun_no, confidence,
			       coalesce(`+relation.EvidenceSQL+`, '') AS evidence
			FROM relations r ORDER BY verb_no, role_no, rank`)
		if err := cmp.Or(errs[:]...); err != nil {
			return err
		}
		for _, r := range f.relations {
			if int(max(r.VerbNo, r.NounNo)) >= len(f.lexicon.Synsets) {
				return fmt.Errorf("%s has a relation with verb_no %d and noun_no %d, not both of the main wordnet: delete it", path, r.VerbNo, r.NounNo)
			}
			r.Verb, r.Noun = &f.lexicon.Synsets[r.VerbNo], &f.lexicon.Synsets[r.NounNo]
		}
		return nil
	})
}

// Keep drops the relations but for those of some roles.
func (f *File) Keep(roles []string) {
	f.relations = slices.DeleteFunc(f.relations, func(r *Relation) bool { return !slices.Contains(roles, r.Role) })
}

// Learned reports whether the file has a relation that is less than certain, and so more than decisions.
func (f *File) Learned() bool {
	return slices.ContainsFunc(f.relations, func(r *Relation) bool { return r.Confidence < 1 })
}
