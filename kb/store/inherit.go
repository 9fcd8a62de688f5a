package store

import (
	"cmp"
	"fmt"
)

// rows are some of a table's.
type rows struct{ table, where string }

// inputs are what a rebuilt file starts with, so that building is importing.
var inputs = []rows{
	{"_lexicon", "true"}, {"_form", "true"}, {"_frames", "true"}, {"_lexfile", "true"}, {"_link_type", "true"},
	{"_synset", "true"}, {"_sense", "true"}, {"_link", "true"}, {"_hypernym", "true"}, {"_entity", "true"},
	{"_role_link", "true"}, {"_extension_link", "true"},
	{"_corpus", "true"}, {"_slot", "true"}, {"_word", "true"}, {"_subcat", "true"}, {"_argument", "true"},
	{"_sentence", "true"}, {"_attestation", "true"}, {"_total", "true"},
	{"_edit", "true"}, {"_source", "kind IN ('wordnet', 'corpus')"},
	{"_run", "no IN (SELECT max(no) FROM old._run WHERE role IS NOT NULL GROUP BY role)"}, // for its settings
}

// inherited lists the rows that hold a person's work, which may go on during a rebuild.
var inherited = []rows{
	{"_role", "true"},
	{"_role_slot", "true"},
	{"_role_concept", "true"},
	{"_note", "true"}, // before _decision, whose trigger must meet notes of the same numbering
	{"_decision", "true"},
	{"_past_decision", "true"}, // after _decision, whose emptying adds to it
	{"_adaptation", "true"},
	{"_concept", "true"},
	{"_mapping", "true"},
	{"_example", "true"},
	{"_entry", "source IS NOT NULL"},
	{"_restriction", "entry_no IN (SELECT no FROM old._entry WHERE source IS NOT NULL)"},
	{"_source", "kind NOT IN ('wordnet', 'corpus')"},
}

// copyRows puts rows of the attached file in the place of this one's.
func (tx *Tx) copyRows(list []rows) error {
	for _, r := range list {
		where := " WHERE " + r.where
		if r.where == "true" {
			where = "" // which lets SQLite copy the records unparsed
		}
		if err := tx.Exec(fmt.Sprintf(`DELETE FROM main.%[1]s%[2]s; INSERT INTO main.%[1]s SELECT * FROM old.%[1]s%[2]s`, r.table, where)); err != nil {
			return err
		}
	}
	return nil
}

// An heir is a rebuild's memory of the file that it replaces.
type heir struct {
	imports string // that file's wordnets and corpora, as they were at the start
	lastRun int64
}

const oldImports = `
	SELECT json_array(
		(SELECT json_group_array(json_array(kind, name, digest)) FROM old._source WHERE kind IN ('wordnet', 'corpus')),
		(SELECT json_group_array(json_array(name, weight)) FROM old._corpus WHERE weight <> 1),
		(SELECT count(*) FROM old._sentence))`

// begin copies the attached file's inputs, and people's work.
func (h *heir) begin(tx *Tx) error {
	if err := tx.checkInheritable(); err != nil {
		return err
	}
	if err := cmp.Or(tx.copyRows(inputs), tx.copyRows(inherited), tx.Exec(`
		UPDATE main._run SET current = 0;
		CREATE TABLE main._first_edit AS SELECT * FROM old._edit`)); err != nil {
		return err
	}
	var err1, err2 error
	h.imports, err1 = Get[string](tx, oldImports)
	h.lastRun, err2 = Get[int64](tx, `SELECT coalesce(max(no), 0) FROM main._run`)
	return cmp.Or(err1, err2)
}

// end copies people's work as it is by now.
func (h *heir) end(tx *Tx) error {
	if err := tx.checkInheritable(); err != nil {
		return err
	}
	if imports, err := Get[string](tx, oldImports); err != nil {
		return err
	} else if imports != h.imports {
		return fmt.Errorf("%s got other wordnets or corpora during the rebuild, which would lose them: try again", tx.db.path)
	}
	err := cmp.Or(tx.copyRows(inherited), tx.Exec(`
		REPLACE INTO main._edit SELECT * FROM (SELECT * FROM old._edit EXCEPT SELECT * FROM main._first_edit);
		DROP TABLE main._first_edit`), tx.applyEdits(), tx.Exec(`
		DELETE FROM main._run WHERE no <= ?1 AND role IN (SELECT role FROM main._run WHERE no > ?1)`, h.lastRun))
	if err != nil {
		return err
	}
	for _, s := range tx.db.successions {
		if err := tx.follow(s); err != nil {
			return err
		}
	}
	if len(tx.db.successions) > 0 {
		err = tx.adaptSlots()
	}
	return cmp.Or(err, tx.inheritObjects())
}

// Forget removes the imported wordnets and corpora other than the main lexicon,
// and the settings of each role.
func (tx *Tx) Forget() error {
	sources, err1 := tx.Sources()
	main, err2 := tx.Lexicons()
	if err := cmp.Or(err1, err2, tx.Exec(`UPDATE _run SET settings = '{}'`)); err != nil {
		return err
	}
	for _, s := range sources {
		if s.Kind == CorpusSource || s.Kind == WordnetSource && s.Name != main[0].ID {
			if err := tx.RemoveSource(s.Kind, s.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// OldRestrictionSettings returns the settings with which the file that [Rebuild]
// replaces had learned its restrictions, or "" if it had none.
func (tx *Tx) OldRestrictionSettings() (string, error) {
	return Get[string](tx, `SELECT coalesce(max(settings), '') FROM old._run WHERE step = ? AND current`, RestrictionsStep)
}
