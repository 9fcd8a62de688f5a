package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"rolenet/kb/wordnet"
)

// putRoleLinks notes which of a stored lexicon's links give a role. The lexicon
// takes the place of an extension with its id.
func (tx *Tx) putRoleLinks(l *wordnet.Lexicon, lexicon int32) error {
	base := lexicon * wordnet.MaxSynsets
	rows := tx.Bulk("_role_link", "verb_no", "role", "noun_no", "type", "stated")
	for _, r := range l.RoleLinks() {
		rows.Int(base + r.Verb).Text(r.Role).Int(base + r.Noun).Text(r.Type).Bool(r.Stated)
	}
	return cmp.Or(rows.Close(), tx.removeExtension(l.ID))
}

// RoleLinks returns a lexicon's role links, with those of its extensions, by verb, role and noun.
func (tx *Tx) RoleLinks(l Lexicon) ([]wordnet.RoleLink, error) {
	return All[wordnet.RoleLink](tx, `
		SELECT verb_no - ?1 AS verb, noun_no - ?1 AS noun, role, type, stated FROM _role_link
		WHERE verb_no BETWEEN ?1 AND ?2 ORDER BY verb_no, role, noun_no, type`, span(l.No)...)
}

// PutExtension stores the role links that an extension adds to a stored lexicon,
// in place of those of the extension with its id. What was learned stays.
func (tx *Tx) PutExtension(id string, base *wordnet.Lexicon, links []wordnet.RoleLink, path string) error {
	if _, err := tx.Lexicon(id); err == nil {
		return fmt.Errorf("the extension %s has the id of one of the file's wordnets: give it another", id)
	}
	if err := tx.Exec(`DELETE FROM _extension_link WHERE extension = ?`, id); err != nil {
		return err
	}
	hash := sha256.New()
	rows := tx.Bulk("_extension_link", "extension", "base", "base_version", "role", "type", "stated",
		"verb_id", "verb_ili", "verb_key", "noun_id", "noun_ili", "noun_key")
	for _, r := range links {
		rows.Text(id).Text(base.ID).Text(base.Version).Text(r.Role).Text(r.Type).Bool(r.Stated)
		for _, s := range []*wordnet.Synset{&base.Synsets[r.Verb], &base.Synsets[r.Noun]} {
			key := s.Key()
			if !wordnet.IsSenseKey(key) {
				key = ""
			}
			rows.Text(s.ID).Optional(s.ILI).Optional(key)
			fmt.Fprintln(hash, r.Type, s.ID)
		}
	}
	return cmp.Or(rows.Close(), tx.placeExtensions(),
		tx.putSource(Source{Kind: WordnetSource, Name: id, Path: path, Digest: fmt.Sprintf("%x", hash.Sum(nil))}))
}

func (tx *Tx) removeExtension(id string) error {
	return cmp.Or(tx.Exec(`DELETE FROM _extension_link WHERE extension = ?`, id), tx.placeExtensions())
}

// placeExtensions finds the synsets of the extensions' links in their bases as
// these now are. A link that has lost one waits for it to return.
func (tx *Tx) placeExtensions() error {
	find := func(end string, pos wordnet.POS) string {
		return fmt.Sprintf(`coalesce(
			(SELECT no FROM _synset WHERE ili = k.%[1]s_ili AND %[2]s),
			(SELECT no FROM _sense y CROSS JOIN _synset ON no = y.synset_no WHERE y.key = k.%[1]s_key AND %[2]s),
			(SELECT no FROM _synset WHERE id = k.%[1]s_id AND l.version = k.base_version AND %[2]s))`,
			end, fmt.Sprintf("+lexicon_no = l.no AND pos = '%s'", pos))
	}
	// A link with a NULL end is ignored, like one that the base has itself.
	return tx.Exec(`
		DELETE FROM _role_link WHERE extension NOTNULL;
		INSERT OR IGNORE INTO _role_link
		SELECT ` + find("verb", wordnet.Verb) + `, k.role, ` + find("noun", wordnet.Noun) + `, k.type, k.stated, k.extension
		FROM _extension_link k CROSS JOIN _lexicon l ON l.id = k.base ORDER BY k.extension`)
}
