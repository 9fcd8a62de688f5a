package stage

import "rolenet/kb/store"

// PutBaseRates adds a role's base rates, which are indexed by synset.
func PutBaseRates(tx *store.Tx, role store.Role, rates []float64) error {
	rows := tx.Bulk("base_rates", "role_no", "noun_no", "probability")
	for noun, p := range rates {
		if p > 0 {
			rows.Int(role.No).Int(int32(noun)).Float(p)
		}
	}
	return rows.Close()
}

// BaseRates returns the base rates that some synsets have in a role.
func BaseRates(tx *store.Tx, role store.Role, nouns []int32) (map[int32]float64, error) {
	rates := make(map[int32]float64, len(nouns))
	var noun int64
	var p float64
	err := tx.Scan([]any{&noun, &p}, func() { rates[int32(noun)] = p }, `
		SELECT noun_no, probability FROM json_each(?) CROSS JOIN base_rates ON role_no = ? AND noun_no = value`,
		store.List(nouns), role.No)
	return rates, err
}
