package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"rolenet/kb/fault"
	"rolenet/kb/input"
)

// The kinds of source that restrictions come from.
const (
	OntologySource = "ontology"
	ExamplesSource = "examples"
	LexiconSource  = "lexicon"
)

var sourceTables = map[string][]string{
	OntologySource: {"_concept", "_mapping"},
	ExamplesSource: {"_example"},
	LexiconSource:  {"_entry"},
}

// RemoveSource removes a source, by its name or by the path that it came from.
func (tx *Tx) RemoveSource(kind, name string) error {
	named, err := All[string](tx, `
		SELECT name FROM sources WHERE kind = ?1 AND (name = ?2 OR path = ?3) ORDER BY name <> ?2`, kind, name, tx.Origin(name))
	if err != nil {
		return err
	}
	switch name = append(named, name)[0]; kind {
	case WordnetSource:
		return tx.removeLexicon(name)
	case CorpusSource:
		return tx.removeCounts(name)
	}
	if err := tx.dropSource(kind, name); err != nil {
		return err
	}
	return tx.emptySource(kind, name)
}

// emptySource deletes a source's rows, and what was learned from them.
func (tx *Tx) emptySource(kind, name string) error {
	for _, table := range sourceTables[kind] {
		if err := tx.Exec(`DELETE FROM `+table+` WHERE source = ?`, name); err != nil {
			return err
		}
	}
	if kind == LexiconSource {
		return nil
	}
	return tx.clearRestrictions()
}

func (tx *Tx) clearRestrictions() error { return tx.Exec(`DELETE FROM _learned`) }

// RestrictionsStep is the name of the step that learns restrictions, in runs.
const RestrictionsStep = "restrictions"

// DropUnpinned removes every entry that is not pinned, be it learned or imported.
func (tx *Tx) DropUnpinned() error { return tx.Exec(`DELETE FROM _entry WHERE NOT pinned`) }

// ReplaceSource records an ontology or examples, and deletes the rows of the one that had its name.
func (tx *Tx) ReplaceSource(s Source) error {
	if err := tx.emptySource(s.Kind, s.Name); err != nil {
		return err
	}
	return tx.putSource(s)
}

// ReplaceEntries is [Tx.ReplaceSource] for a lexicon, but keeps the pins that it
// does not name again. Each name is a verb and a sense.
func (tx *Tx) ReplaceEntries(s Source, named [][2]string) error {
	err := tx.Exec(`
		DELETE FROM _entry
		WHERE source = ? AND (NOT pinned OR (verb, sense) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?)))`, s.Name, List(named))
	return cmp.Or(err, tx.putSource(s))
}

// Origin returns an input's path as the file records it: from its own folder.
func (tx *Tx) Origin(path string) string {
	relative, err := filepath.Rel(tx.folder(), input.Real(path))
	if path == input.Stdin || err != nil {
		return path
	}
	return filepath.ToSlash(relative)
}

func (tx *Tx) folder() string {
	resolved, _ := filepath.EvalSymlinks(input.Real(tx.db.path)) // a file that is being made has no links
	return filepath.Dir(cmp.Or(resolved, input.Real(tx.db.path)))
}

// Locate returns where a source's path leads from the file's present folder.
func (tx *Tx) Locate(s Source) string {
	if filepath.IsAbs(s.Path) {
		return s.Path
	}
	return filepath.Join(tx.folder(), filepath.FromSlash(s.Path))
}

// CameFrom reports whether a source was imported from a path, wherever the file was then.
func (tx *Tx) CameFrom(s Source, path string) bool {
	return path != input.Stdin && (s.Path == tx.Origin(path) || s.Place == placeOf(path))
}

func placeOf(path string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(input.Real(path)))) }

// NewSource names the input at path, if name is "". It then replaces the source
// that came from the same place, or whose file it is under a new name or in a new folder.
// If it only shares a name with a source whose file is still there, it is named by its path.
func (tx *Tx) NewSource(kind, name, path, digest string) (Source, error) {
	s := Source{Kind: kind, Name: name, Path: tx.Origin(path), Digest: digest, Place: placeOf(path)}
	if s.Name != "" {
		return s, nil
	}
	sources, err := tx.Sources()
	find := func(is func(Source) bool) int {
		return slices.IndexFunc(sources, func(old Source) bool { return old.Kind == kind && is(old) })
	}
	named := func(old Source) bool { return old.Name == s.Name }
	gone := func(old Source) bool {
		_, err := os.Stat(tx.Locate(old))
		return err != nil && old.Path != input.Stdin
	}
	if s.Name = filepath.Base(input.Real(path)); path == input.Stdin {
		s.Name = "stdin"
	}
	for _, same := range []func(Source) bool{
		func(old Source) bool { return named(old) && tx.CameFrom(old, path) },
		func(old Source) bool { return tx.CameFrom(old, path) },
		func(old Source) bool { return old.Digest == digest && (named(old) || gone(old)) },
	} {
		if i := find(same); i >= 0 {
			s.Name = sources[i].Name
			return s, err
		}
	}
	if i := find(named); i >= 0 && path != input.Stdin {
		if gone(sources[i]) {
			return s, fault.NameTaken.Errorf("%s may or may not be a new version of the %s %s, which came from %s", path, kind, s.Name, sources[i].Path)
		}
		s.Name = s.Path
	}
	if find(named) >= 0 {
		return s, fault.NameTaken.Errorf("the file has another %s named %s", kind, s.Name)
	}
	return s, err
}
