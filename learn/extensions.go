package learn

import (
	"fmt"
	"slices"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// An importedExtension came without its base, from the given path.
type importedExtension struct {
	*wordnet.Extension
	Path string
}

// putExtensions adds the role relations of extensions to their bases, which the file must have by now.
func putExtensions(tx *store.Tx, extensions []importedExtension, report Reporter) error {
	for i, x := range extensions {
		if slices.ContainsFunc(extensions[:i], func(other importedExtension) bool { return other.ID == x.ID }) {
			return fmt.Errorf("two of the extensions have the id %s, and a file holds one of each: leave one out, or give it another id", x.ID)
		}
		row, err := tx.Lexicon(x.Base)
		if err != nil {
			return fmt.Errorf("%s extends the wordnet %s %s, but %w", x.ID, x.Base, x.BaseVersion, err)
		}
		base, err := tx.LoadWords(row)
		if err != nil {
			return err
		}
		links, err := x.RoleLinks(base, wordnet.Options{Notice: func(text string) { report.Notef("  %s", text) }})
		if err != nil {
			return err
		}
		if err := tx.PutExtension(x.ID, base, links, x.Path); err != nil {
			return err
		}
		report.Notef("extension %s %s of %s: %d role relations", x.ID, x.Version, base.ID, len(links))
	}
	return nil
}
