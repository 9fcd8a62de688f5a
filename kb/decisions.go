package kb

import "rolenet/kb/wordnet"

// relinkDecisions finds each decision's synsets in the main lexicon. Where two
// decisions now fall on one relation, the later holds and the other is orphaned.
func (tx *Tx) relinkDecisions() error {
	return tx.exec(`
		UPDATE _decision SET verb_no = NULL, noun_no = NULL;
		UPDATE _decision SET verb_no = found.verb_no, noun_no = found.noun_no
		FROM (
			SELECT *, row_number() OVER (PARTITION BY role_no, verb_no, noun_no ORDER BY decided_at DESC, no DESC) AS turn
			FROM (
				SELECT no, role_no, decided_at,
				       ` + findAgain("d.verb_ili", "d.verb_key", wordnet.Verb) + ` AS verb_no,
				       ` + findAgain("d.noun_ili", "d.noun_key", wordnet.Noun) + ` AS noun_no
				FROM _decision d
			)
		) found
		WHERE found.no = _decision.no AND (turn = 1 OR found.verb_no IS NULL OR found.noun_no IS NULL)`)
}

// Rejected returns the noun synsets rejected in a role, by verb synset.
func (tx *Tx) Rejected(role Role) (map[int32][]int32, error) {
	rejected := map[int32][]int32{}
	var verb, noun int32
	err := tx.scan([]any{&verb, &noun}, func() { rejected[verb] = append(rejected[verb], noun) }, `
		SELECT verb_no, noun_no FROM decisions
		WHERE role_no = ? AND verdict = 'rejected' AND NOT orphaned ORDER BY noun_no`, role.No)
	return rejected, err
}
