package stage

import (
	"maps"
	"slices"

	"rolenet/kb/store"
)

// Adaptation returns the weights of the view adaptation, by feature.
func Adaptation(tx *store.Tx) (map[string]float64, error) {
	weights := map[string]float64{}
	var feature string
	var weight float64
	return weights, tx.Scan([]any{&feature, &weight}, func() { weights[feature] = weight }, `SELECT feature, weight FROM adaptation`)
}

// PutAdaptation replaces them.
func PutAdaptation(tx *store.Tx, weights map[string]float64) error {
	if err := tx.Exec(`DELETE FROM adaptation`); err != nil {
		return err
	}
	rows := tx.Bulk("adaptation", "feature", "weight")
	for _, feature := range slices.Sorted(maps.Keys(weights)) {
		rows.Text(feature).Float(weights[feature])
	}
	return rows.Close()
}
