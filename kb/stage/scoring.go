package stage

import "rolenet/kb/store"

// The reads below each take a list of words or synsets, so that scoring loads
// only what its rows need, with few statements.

// weights visits the rows of a query that gives two numbers and a weight.
func weights(tx *store.Tx, visit func(of, item int32, weight float32), query string, args ...any) error {
	var of, item int64
	var weight float64
	return tx.Scan([]any{&of, &item, &weight}, func() { visit(int32(of), int32(item), float32(weight)) }, query, args...)
}

// NounsOf visits every source's counts of some verbs in some slots.
func NounsOf(tx *store.Tx, slots []string, verbs []int32, visit func(verb, noun int32, count float32)) error {
	return weights(tx, visit, `
		SELECT verb_word_no, noun_word_no, count
		FROM json_each(?) s CROSS JOIN json_each(?) v CROSS JOIN weighted_counts ON (slot, verb_word_no) = (s.value, v.value)`,
		store.List(slots), store.List(verbs))
}

// ClassesOfVerbs visits p(verb, class), once for each of a verb's frames.
func ClassesOfVerbs(tx *store.Tx, role store.Role, verbs []int32, visit func(verb, class int32, p float32)) error {
	return weights(tx, visit, `
		SELECT v.word_no, v.class, v.probability * c.probability
		FROM json_each(?) CROSS JOIN lsc_verbs v ON (v.role_no, v.word_no) = (?, value)
		CROSS JOIN lsc_classes c USING (role_no, class)`, store.List(verbs), role.No)
}

// ClassesOfNouns visits p(noun | class).
func ClassesOfNouns(tx *store.Tx, role store.Role, nouns []int32, visit func(noun, class int32, p float32)) error {
	return weights(tx, visit, `
		SELECT word_no, class, probability FROM json_each(?) CROSS JOIN lsc_nouns ON (role_no, word_no) = (?, value)`,
		store.List(nouns), role.No)
}

// ClassPrior visits p(class).
func ClassPrior(tx *store.Tx, role store.Role, visit func(role, class int32, p float32)) error {
	return weights(tx, visit, `SELECT role_no, class, probability FROM lsc_classes WHERE role_no = ?`, role.No)
}

// WordFacts returns a word's number in the counts, or -1, and the tag count of each of its synsets that has one.
func WordFacts(tx *store.Tx, word string) (no int32, tagged map[int32]int32, err error) {
	no, tagged = -1, map[int32]int32{}
	var synset, count int32
	err = tx.Scan([]any{&synset, &count}, func() {
		if synset < 0 {
			no = count
		} else {
			tagged[synset] = count
		}
	}, `SELECT synset_no, tag_count FROM senses WHERE word = ?1 AND tag_count > 0 UNION ALL SELECT -1, word_no FROM words WHERE word = ?1`, word)
	return no, tagged, err
}

// HypernymsOf visits the edges that lead up from some synsets.
func HypernymsOf(tx *store.Tx, synsets []int32, visit func(synset, hypernym int32)) error {
	var synset, hypernym int64
	return tx.Scan([]any{&synset, &hypernym}, func() { visit(int32(synset), int32(hypernym)) },
		`SELECT synset_no, hypernym_no FROM json_each(?) CROSS JOIN hypernyms ON synset_no = value`, store.List(synsets))
}

// BestCandidates visits some verb synsets' candidates, down to a rank.
func BestCandidates(tx *store.Tx, role store.Role, verbs []int32, rank int, visit func(Candidate)) error {
	return concepts(tx, visit, `
		SELECT verb_no, noun_no, association, share, word_only, 0.0
		FROM json_each(?) CROSS JOIN candidates ON (role_no, verb_no) = (?, value) AND rank <= ?`, store.List(verbs), role.No, rank)
}

// ProposalsOf visits the relations that were proposed for some verb synsets,
// whatever was decided about them.
func ProposalsOf(tx *store.Tx, role store.Role, verbs []int32, visit func(Candidate)) error {
	return concepts(tx, visit, `
		SELECT verb_no, noun_no, coalesce(association, 0.0), coalesce(share, 0.0), 0, confidence
		FROM json_each(?) CROSS JOIN proposals ON (role_no, verb_no) = (?, value)`, store.List(verbs), role.No)
}

func concepts(tx *store.Tx, visit func(Candidate), query string, args ...any) error {
	var verb, noun, wordOnly int64
	var association, share, confidence float64
	return tx.Scan([]any{&verb, &noun, &association, &share, &wordOnly, &confidence}, func() {
		visit(Candidate{
			Verb: int32(verb), Noun: int32(noun), WordOnly: wordOnly != 0,
			Association: float32(association), Share: float32(share), Confidence: float32(confidence),
		})
	}, query, args...)
}
