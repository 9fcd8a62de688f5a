package kb

// The reads below each take a list of words or synsets, so that scoring loads
// only what its rows need, with few statements.

// Slots returns the slots that have counts.
func (tx *Tx) Slots() ([]string, error) {
	return all[string](tx, `
		SELECT slot FROM _slot s
		WHERE EXISTS (SELECT 1 FROM _corpus c CROSS JOIN _argument a ON (a.corpus_no, a.slot_no) = (c.no, s.no))
		ORDER BY slot`)
}

// Revision returns a number that changes when another program changes the file.
func (tx *Tx) Revision() (int64, error) { return get[int64](tx, `PRAGMA data_version`) }

// KeepPages lets the connection hold up to 64 MB of the file, for scattered reads.
func (tx *Tx) KeepPages() error { return tx.exec(`PRAGMA cache_size = -65536`) }

// weights visits the rows of a query that gives two numbers and a weight.
func (tx *Tx) weights(visit func(of, item int32, weight float32), query string, args ...any) error {
	var of, item int64
	var weight float64
	return tx.scan([]any{&of, &item, &weight}, func() { visit(int32(of), int32(item), float32(weight)) }, query, args...)
}

// NounsOf visits every source's counts of some verbs in some slots.
func (tx *Tx) NounsOf(slots []string, verbs []int32, visit func(verb, noun int32, count float32)) error {
	return tx.weights(visit, `
		SELECT a.verb_no, a.noun_no, CAST(a.count AS REAL)
		FROM _corpus c CROSS JOIN _slot s CROSS JOIN json_each(?) v
		CROSS JOIN _argument a ON (a.corpus_no, a.slot_no, a.verb_no) = (c.no, s.no, v.value)
		WHERE s.slot IN (SELECT value FROM json_each(?))`, list(verbs), list(slots))
}

// ClassesOfVerbs visits p(verb, class), once for each of a verb's frames.
func (tx *Tx) ClassesOfVerbs(role Role, verbs []int32, visit func(verb, class int32, p float32)) error {
	return tx.weights(visit, `
		SELECT v.word_no, v.class, v.probability * c.probability
		FROM json_each(?) CROSS JOIN _class_verb v ON (v.role_no, v.word_no) = (?, value)
		CROSS JOIN _class c USING (role_no, class)`, list(verbs), role.No)
}

// ClassesOfNouns visits p(noun | class).
func (tx *Tx) ClassesOfNouns(role Role, nouns []int32, visit func(noun, class int32, p float32)) error {
	return tx.weights(visit, `
		SELECT word_no, class, probability FROM json_each(?) CROSS JOIN _class_noun ON (role_no, word_no) = (?, value)`,
		list(nouns), role.No)
}

// ClassPrior visits p(class).
func (tx *Tx) ClassPrior(role Role, visit func(role, class int32, p float32)) error {
	return tx.weights(visit, `SELECT role_no, class, probability FROM _class WHERE role_no = ?`, role.No)
}

// HypernymsOf visits the edges that lead up from some synsets.
func (tx *Tx) HypernymsOf(synsets []int32, visit func(synset, hypernym int32)) error {
	var synset, hypernym int64
	return tx.scan([]any{&synset, &hypernym}, func() { visit(int32(synset), int32(hypernym)) },
		`SELECT synset_no, hypernym_no FROM json_each(?) CROSS JOIN _hypernym ON synset_no = value`, list(synsets))
}

// BestCandidates visits some verb synsets' candidates, down to a rank.
func (tx *Tx) BestCandidates(role Role, verbs []int32, rank int, visit func(Candidate)) error {
	return tx.concepts(visit, `
		SELECT verb_no, noun_no, association / 1e4, share / 1e9, word_only, 0.0
		FROM json_each(?) CROSS JOIN _candidate ON (role_no, verb_no) = (?, value) AND rank <= ?`, list(verbs), role.No, rank)
}

// ProposalsOf visits the relations that were proposed for some verb synsets,
// whatever was decided about them.
func (tx *Tx) ProposalsOf(role Role, verbs []int32, visit func(Candidate)) error {
	return tx.concepts(visit, `
		SELECT verb_no, noun_no, coalesce(association, 0.0), coalesce(share, 0.0), 0, confidence
		FROM json_each(?) CROSS JOIN _proposal ON (role_no, verb_no) = (?, value)`, list(verbs), role.No)
}

func (tx *Tx) concepts(visit func(Candidate), query string, args ...any) error {
	var verb, noun, wordOnly int64
	var association, share, confidence float64
	return tx.scan([]any{&verb, &noun, &association, &share, &wordOnly, &confidence}, func() {
		visit(Candidate{
			Verb: int32(verb), Noun: int32(noun), WordOnly: wordOnly != 0,
			Association: float32(association), Share: float32(share), Confidence: float32(confidence),
		})
	}, query, args...)
}
