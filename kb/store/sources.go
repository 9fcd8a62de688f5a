package store

import (
	"cmp"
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

// ReplaceSource records an ontology, examples or a lexicon, and deletes the rows of the one that had its name.
func (tx *Tx) ReplaceSource(s Source) error {
	if err := tx.emptySource(s.Kind, s.Name); err != nil {
		return err
	}
	return tx.putSource(s)
}

// Origin returns an input's path as the file records it: from its own folder.
func (tx *Tx) Origin(path string) string {
	folder, err1 := filepath.Abs(filepath.Dir(tx.path))
	absolute, err2 := filepath.Abs(path)
	relative, err3 := filepath.Rel(folder, absolute)
	if path == input.Stdin || err1 != nil || err2 != nil || err3 != nil {
		return path
	}
	return filepath.ToSlash(relative)
}

// NewSource names the input at path, if name is "". It then replaces the source
// that came from the same place, or has its file's name and content. Otherwise
// two files only share a name, and it is named by its path.
func (tx *Tx) NewSource(kind, name, path, digest string) (Source, error) {
	s := Source{Kind: kind, Name: name, Path: tx.Origin(path), Digest: digest}
	if s.Name != "" {
		return s, nil
	}
	sources, err := tx.Sources()
	sources = slices.DeleteFunc(sources, func(old Source) bool { return old.Kind != kind })
	absolute, _ := filepath.Abs(path) // the path as given serves where there is no working folder
	if s.Name = filepath.Base(cmp.Or(absolute, path)); path == input.Stdin {
		s.Name = "stdin"
	}
	for _, old := range sources {
		if old.Path == s.Path && path != input.Stdin || old.Name == s.Name && old.Digest == digest {
			s.Name = old.Name
			return s, err
		}
	}
	taken := func() bool { return slices.ContainsFunc(sources, func(old Source) bool { return old.Name == s.Name }) }
	if taken() && path != input.Stdin {
		s.Name = s.Path
	}
	if taken() {
		return s, fault.NameTaken.Errorf("the file has another %s named %s", kind, s.Name)
	}
	return s, err
}
