package store

import (
	"fmt"

	"rolenet/kb/wordnet"
)

// relinkDecisions finds each decision's synsets in the main lexicon. Where two
// decisions now fall on one relation, the later holds and the other is orphaned.
func (tx *Tx) relinkDecisions() error {
	return tx.Exec(`
		UPDATE _decision SET verb_no = NULL, noun_no = NULL;
		UPDATE _decision SET verb_no = found.verb_no, noun_no = found.noun_no
		FROM (
			SELECT *, row_number() OVER (PARTITION BY role_no, verb_no, noun_no ORDER BY decided_at DESC, no DESC) AS turn
			FROM (
				SELECT no, role_no, decided_at,
				       ` + findDecided("verb", wordnet.Verb) + ` AS verb_no,
				       ` + findDecided("noun", wordnet.Noun) + ` AS noun_no
				FROM _decision d
			)
		) found
		WHERE found.no = _decision.no AND (turn = 1 OR found.verb_no IS NULL OR found.noun_no IS NULL)`)
}

// findDecided returns the SQL that finds the verb or the noun of the decision d.
// A synset without words has no key, and comes from WN-LMF, whose ids last.
func findDecided(end string, pos wordnet.POS) string {
	return fmt.Sprintf(`coalesce(%[2]s, (
		SELECT x.no FROM _synset x
		WHERE x.id = d.%[1]s_id AND +x.lexicon_no = 0 AND x.pos = '%[3]s' AND coalesce(d.%[1]s_key, d.%[1]s_ili, x.key) IS NULL))`,
		end, findAgain("d."+end+"_ili", "d."+end+"_key", pos), pos)
}

// findAgain returns the SQL that finds a synset of the main lexicon by what
// stays the same between releases: an ILI or else a sense key, if only one
// synset has it.
func findAgain(ili, key string, pos wordnet.POS) string {
	return fmt.Sprintf(`coalesce(
		(SELECT min(x.no) FROM _synset x WHERE x.ili = %[1]s AND +x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(*) = 1),
		(SELECT min(x.no) FROM _sense y CROSS JOIN _synset x ON x.no = y.synset_no
		 WHERE y.key = %[2]s AND x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(DISTINCT x.no) = 1))`, ili, key, pos)
}

// renameKeys follows the sense keys that this wordnet has changed since the
// attached file's, by their word and ILI.
func (tx *Tx) renameKeys() error {
	for _, place := range [][2]string{{"_example", "sense"}, {"_entry", "sense"}, {"_restriction", "concept"}} {
		err := tx.Exec(fmt.Sprintf(`
			WITH renamed AS MATERIALIZED (
				SELECT was.key AS was, min(now.key) AS now
				FROM (SELECT %[2]s AS key FROM main.%[1]s GROUP BY 1 HAVING NOT EXISTS (
					SELECT 1 FROM main._sense e WHERE e.key = %[2]s AND +e.synset_no < %[3]d)) gone
				CROSS JOIN old._sense was ON was.key = gone.key AND +was.synset_no < %[3]d
				CROSS JOIN old._synset before ON before.no = was.synset_no
				CROSS JOIN main._synset after ON after.ili = before.ili AND +after.lexicon_no = 0
				CROSS JOIN main._sense now ON now.synset_no = after.no AND +now.word = was.word
				GROUP BY was.key HAVING count(*) = 1
			)
			UPDATE main.%[1]s SET %[2]s = now FROM renamed WHERE %[2]s = was`, place[0], place[1], wordnet.MaxSynsets))
		if err != nil {
			return err
		}
	}
	return nil
}
