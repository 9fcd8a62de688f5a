package entries

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"

	"rolenet/kb/input"
	"rolenet/kb/lexicon"
	"rolenet/kb/store"
)

// Unimported returns an error for the first entry of a text lexicon that a person
// has written or edited and that the file lacks, or nil if there is none.
func Unimported(tx *store.Tx, file *input.File) error {
	hash := sha256.New()
	written, err := lexicon.Read(file.Name, io.TeeReader(file, hash))
	if err != nil {
		return err
	}
	imported, err := store.Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM sources WHERE kind = ? AND digest = ?)`,
		store.LexiconSource, fmt.Sprintf("%x", hash.Sum(nil)))
	if imported || err != nil {
		return err
	}
	held, err := Entries(tx)
	if err != nil {
		return err
	}
	for _, e := range written {
		same := func(h lexicon.Entry) bool { return lexicon.Equal(e, h) && (h.Pinned || !e.Pinned) }
		if (e.Pinned || !e.Untouched()) && !slices.ContainsFunc(held, same) {
			return input.Errorf(file.Name, e.Line, "the entry %s was edited, and has not been imported", e.Name())
		}
	}
	return nil
}
