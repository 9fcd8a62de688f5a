package store

import (
	"cmp"
	"fmt"
	"strings"

	"rolenet/kb/wordnet"
)

// follow moves what people wrote about the main lexicon's last release to the present one.
func (tx *Tx) follow(s wordnet.Succession) error {
	err := tx.Exec(`
		CREATE TEMP TABLE moved (was INTEGER PRIMARY KEY, now INTEGER);
		CREATE TEMP TABLE renamed (was TEXT PRIMARY KEY, now TEXT) WITHOUT ROWID`)
	if err != nil {
		return err
	}
	moved := tx.Bulk("moved", "was", "now")
	for was, now := range s.Synsets {
		moved.Int(int32(was)).Index(now)
	}
	renamed := tx.Bulk("renamed", "was", "now")
	for was, now := range s.Keys {
		renamed.Text(was).Text(now)
	}
	if err := cmp.Or(moved.Close(), renamed.Close(), tx.relink("_decision", "decided_at"), tx.relink("_note", "noted_at"),
		tx.renameKeys(), tx.renameFillers(s.Keys)); err != nil {
		return err
	}
	return tx.Exec(`DROP TABLE moved; DROP TABLE renamed`)
}

// relink finds the synsets of each decision, or each note, in the main lexicon. Where two
// now fall on one relation, the later holds and the other is orphaned.
func (tx *Tx) relink(table, time string) error {
	return tx.Exec(`
		CREATE TEMP TABLE found AS
		SELECT *, row_number() OVER (PARTITION BY role_no, verb_no, noun_no ORDER BY decided_at DESC, no DESC) AS turn
		FROM (
			SELECT no, role_no, ` + time + ` AS decided_at,
			       ` + findDecided("verb", wordnet.Verb) + ` AS verb_no,
			       ` + findDecided("noun", wordnet.Noun) + ` AS noun_no
			FROM ` + table + ` d
		);
		UPDATE ` + table + ` SET verb_no = NULL, noun_no = NULL;
		UPDATE ` + table + ` SET verb_no = found.verb_no, noun_no = found.noun_no FROM found
		WHERE found.no = ` + table + `.no AND (turn = 1 OR found.verb_no IS NULL OR found.noun_no IS NULL);
		DROP TABLE found`)
}

// findDecided returns the SQL that finds the verb or the noun of the decision d:
// by its lasting names, or as the successor of its last synset. An orphan with
// neither comes back when all its names do.
func findDecided(end string, pos wordnet.POS) string {
	return fmt.Sprintf(`coalesce(%[2]s, iif(d.%[1]s_no IS NULL, %[3]s, (SELECT now FROM moved WHERE was = d.%[1]s_no)))`,
		end, byLastingNames(end, pos), byAllNames(end))
}

func byLastingNames(end string, pos wordnet.POS) string {
	return findAgain("d."+end+"_ili", fmt.Sprintf("iif(d.%[1]s_key GLOB '*%%[1-5]:*', d.%[1]s_key, NULL)", end), pos)
}

func byAllNames(end string) string {
	return fmt.Sprintf(`(
		SELECT x.no FROM _synset x
		WHERE x.id = d.%[1]s_id AND +x.lexicon_no = 0 AND (+x.key, +x.ili, +x.lemma) IS (d.%[1]s_key, d.%[1]s_ili, d.%[1]s))`, end)
}

// findAgain returns the SQL that finds a synset of the main lexicon by an ILI or
// else a sense key, if only one synset has it.
func findAgain(ili, key string, pos wordnet.POS) string {
	return fmt.Sprintf(`coalesce(
		(SELECT min(x.no) FROM _synset x WHERE x.ili = %[1]s AND +x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(*) = 1),
		(SELECT min(x.no) FROM _sense y CROSS JOIN _synset x ON x.no = y.synset_no
		 WHERE y.key = %[2]s AND x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(DISTINCT x.no) = 1))`, ili, key, pos)
}

func (tx *Tx) renameKeys() error {
	// Mappings are keyed by what changes, and two may swap their keys or become one.
	return tx.Exec(`
		UPDATE _example SET sense = now FROM renamed WHERE sense = was;
		UPDATE _entry SET sense = now FROM renamed WHERE sense = was;
		UPDATE _restriction SET concept = now FROM renamed WHERE concept = was;
		UPDATE _role_concept SET key = now FROM renamed WHERE key = was AND NOT built_in;
		CREATE TEMP TABLE mapped AS SELECT source, now, concept FROM _mapping JOIN renamed ON key = was;
		DELETE FROM _mapping WHERE key IN (SELECT was FROM renamed);
		INSERT OR IGNORE INTO _mapping SELECT * FROM mapped;
		DROP TABLE mapped`)
}

// renameFillers follows the keys that examples have as their fillers.
func (tx *Tx) renameFillers(keys map[string]string) error {
	examples, err := All[struct {
		No   int64
		Args string
	}](tx, `SELECT no, args FROM _example`)
	for _, e := range examples {
		args, changed := strings.Fields(e.Args), false
		for i, arg := range args {
			if slot, filler, _ := strings.Cut(arg, "="); keys[filler] != "" {
				args[i], changed = slot+"="+keys[filler], true
			}
		}
		if changed && err == nil {
			err = tx.Exec(`UPDATE _example SET args = ? WHERE no = ?`, strings.Join(args, " "), e.No)
		}
	}
	return err
}
