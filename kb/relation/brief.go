package relation

import "rolenet/kb/store"

// A Brief is a published relation of some verb synset, by its numbers alone.
type Brief struct {
	Role, Noun int32
	Confidence float32
}

// Briefs returns the published relations of each verb synset.
func Briefs(tx *store.Tx) (map[int32][]Brief, error) {
	briefs := map[int32][]Brief{}
	var verb, role, noun int64
	var confidence float64
	return briefs, tx.Scan([]any{&verb, &role, &noun, &confidence}, func() {
		briefs[int32(verb)] = append(briefs[int32(verb)], Brief{int32(role), int32(noun), float32(confidence)})
	}, `SELECT verb_no, role_no, noun_no, coalesce(confidence, 0) FROM relations`)
}
