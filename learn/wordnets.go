package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/pack"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
)

// ImportWordnets adds wordnets to the file at path, each in place of the one
// with its id. It makes the file if there is none, with the first as its main one.
func ImportWordnets(ctx context.Context, path string, sources []string, report Reporter) error {
	fill := func(tx *store.Tx) error {
		imports, extensions, err := readWordnets(ctx, tx, sources, input.Quiet(report))
		if err != nil {
			return err
		}
		if len(imports) == 0 {
			return putExtensions(tx, extensions, input.Quiet(report))
		}
		main, err := tx.Lexicon("")
		if errors.Is(err, fault.NotImported) {
			main.ID = imports[0].ID
		} else if err != nil {
			return err
		}
		if _, err := putWordnets(tx, imports, main.ID, input.Quiet(report)); err != nil {
			return err
		}
		return putExtensions(tx, extensions, input.Quiet(report))
	}
	db, err := store.Open(ctx, path)
	if errors.Is(err, fault.NoFile) {
		return store.Create(ctx, path, fill)
	} else if err != nil {
		return err
	}
	defer db.Close()
	return db.Change(ctx, fill)
}

// An imported wordnet has the path that it was read from.
type imported struct {
	*wordnet.Lexicon
	Path string
}

// readWordnets reads the given wordnets, or else the installed one.
func readWordnets(ctx context.Context, tx *store.Tx, sources []string, report Reporter) (imports []imported, extensions []importedExtension, _ error) {
	if len(sources) == 0 {
		found, err := wordnet.Find()
		if err != nil {
			return nil, nil, err
		}
		sources = []string{found}
	}
	for _, source := range sources {
		report.Progress("reading "+source, 0, 0)
		path := source
		if _, err := os.Stat(source); err == nil {
			path = tx.Origin(source)
		}
		lexicons, err := wordnet.Read(ctx, source, wordnet.Options{
			Notice:   func(text string) { report.Notef("  %s", text) },
			Progress: func(done, total int64) { report.Progress("downloading "+source, done, total) },

			Extension: func(x *wordnet.Extension) { extensions = append(extensions, importedExtension{x, path}) },
		})
		if err != nil {
			return nil, nil, err
		}
		for _, l := range lexicons {
			if slices.ContainsFunc(imports, func(other imported) bool { return other.ID == l.ID }) {
				return nil, nil, fmt.Errorf("%s: two of the wordnets have the id %s, and a file holds one of each: leave one out", source, l.ID)
			}
			report.Notef("wordnet %s %s (%s) from %s: %d synsets", l.ID, l.Version, l.Language, source, len(l.Synsets))
			imports = append(imports, imported{l, path})
		}
	}
	return imports, extensions, nil
}

// putWordnets stores wordnets, and returns the main one if that is among them.
func putWordnets(tx *store.Tx, imports []imported, mainID string, report Reporter) (*load.Wordnet, error) {
	stored, err := tx.Lexicons()
	if err != nil {
		return nil, err
	}
	var main *load.Wordnet
	var index []byte
	var preparing errgroup.Group // while the rows are written
	for _, l := range imports {
		if l.ID == mainID || l.Format == wordnet.FormatTab { // which has no ILIs until it borrows
			if err := borrow(tx, l.Lexicon, imports, stored, report); err != nil {
				return nil, err
			}
		}
	}
	for _, l := range imports {
		put := tx.PutLexicon
		if l.ID == mainID {
			put = tx.PutMainLexicon
			preparing.Go(func() (err error) {
				if main, err = load.NewWordnet(l.Lexicon); err == nil {
					index, err = pack.Write(main.Index.Pack)
				}
				return err
			})
		}
		if err = put(l.Lexicon, l.Path); err != nil {
			break
		}
	}
	if err := cmp.Or(preparing.Wait(), err); err != nil || main == nil {
		return nil, err
	}
	return main, stage.PutIndex(tx, index)
}

// borrow gives a main lexicon with no hierarchy one from the other lexicons.
func borrow(tx *store.Tx, main *wordnet.Lexicon, imports []imported, stored []store.Lexicon, report Reporter) error {
	if main.HasHierarchy() {
		return nil
	}
	var lenders []*wordnet.Lexicon
	for _, l := range imports {
		if l.Lexicon != main {
			lenders = append(lenders, l.Lexicon)
		}
	}
	for _, s := range stored {
		if !slices.ContainsFunc(imports, func(l imported) bool { return l.ID == s.ID }) {
			l, err := tx.LoadLexicon(s.ID)
			if err != nil {
				return err
			}
			lenders = append(lenders, l)
		}
	}
	if edges := wordnet.Borrow(main, lenders); edges > 0 {
		report.Notef("%s has no hierarchy of its own, and borrows %d hypernym links by ILI", main.ID, edges)
	}
	return main.CheckHierarchy()
}
