package store

import (
	"context"
	"fmt"

	"rolenet/kb/wordnet"
)

// ExportSlim writes a rolenet file that has only the main lexicon, the roles
// and the selected relations. It leaves out the corpus, the stages of learning,
// rejections, reviewers' notes and the paths of the sources.
func (db *DB) ExportSlim(ctx context.Context, path string, f Filter) error {
	d, err := newDraft(ctx, path)
	if err != nil {
		return err
	}
	defer d.discard()
	if err := d.attached(ctx, db, func(tx *Tx) error { return tx.copySlim(f) }); err != nil {
		return err
	}
	// Large pages waste less, but would slow the scattered reads of a full file.
	if _, err := d.sql.ExecContext(ctx, `PRAGMA page_size = 16384`); err != nil {
		return explain(path, err)
	}
	if err := d.compact(ctx); err != nil {
		return err
	}
	if err := d.finish(); err != nil {
		return err
	}
	return d.publish()
}

func (tx *Tx) copySlim(f Filter) error {
	tables := []rows{
		{"_lexicon", "no = 0"}, {"_form", "lexicon_no = 0"}, {"_frames", "true"}, {"_lexfile", "true"}, {"_link_type", "true"},
		{"_role", "true"}, {"_role_slot", "true"}, {"_role_concept", "true"},
		{"_extension_link", "base IN (SELECT id FROM main._lexicon)"},
		{"_source", "kind = 'corpus' OR kind = 'wordnet' AND name IN (SELECT id FROM main._lexicon UNION SELECT extension FROM main._extension_link)"},
		{"_run", "current AND step = 'relations'"},
	}
	for _, table := range lexiconTables {
		tables = append(tables, rows{table[0], fmt.Sprint(table[1], " < ", wordnet.MaxSynsets)})
	}
	err := tx.WithoutIndexes([]string{"_synset", "_sense", "_hypernym", "_proposal"}, true, func() error {
		if err := tx.copyRows(tables); err != nil {
			return err
		}
		where, args := f.where("old")
		return tx.Exec(`
			INSERT INTO main._proposal
			SELECT verb_no, role_no, noun_no, rank, association, share, confidence, basis FROM old.relations r
			WHERE `+where+` ORDER BY 1, 2, 3`, args...)
	})
	if err != nil {
		return err
	}
	err = tx.Exec(`
		INSERT INTO main._decision
		SELECT no, role_no, verdict, NULL, decided_at,
		       verb_key, verb_ili, verb_id, verb, noun_key, noun_ili, noun_id, noun, verb_no, noun_no
		FROM old._decision
		WHERE (verb_no, role_no, noun_no) IN (SELECT verb_no, role_no, noun_no FROM main._proposal) AND verdict = 'accepted';
		-- A corpus is named by its path where another has its file's name.
		UPDATE main._source SET name = 'corpus ' || substr(digest, 1, 8) WHERE name = path AND name GLOB '*/*';
		UPDATE main._source SET path = '', place = '';
		UPDATE main._run SET inputs = (SELECT json_group_object(kind || ':' || name, digest) FROM main._source)`)
	if err != nil {
		return err
	}
	roles, err := tx.Roles()
	if err != nil {
		return err
	}
	for _, role := range roles {
		if err := tx.AddRoleView(role); err != nil {
			return err
		}
	}
	// A tenth of the file. Relations and synsets have their own index of keys.
	return tx.Exec(`DROP INDEX main._sense_key`)
}
