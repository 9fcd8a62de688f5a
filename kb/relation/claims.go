package relation

import "rolenet/kb/store"

// A Claim is a published relation of some verb synset, by its numbers alone.
type Claim struct {
	Role, Noun int32
	Confidence float32
}

// Claims returns the published relations of each verb synset.
func Claims(tx *store.Tx) (map[int32][]Claim, error) {
	claims := map[int32][]Claim{}
	var verb, role, noun int64
	var confidence float64
	return claims, tx.Scan([]any{&verb, &role, &noun, &confidence}, func() {
		claims[int32(verb)] = append(claims[int32(verb)], Claim{int32(role), int32(noun), float32(confidence)})
	}, `SELECT verb_no, role_no, noun_no, coalesce(confidence, 0) FROM relations`)
}
