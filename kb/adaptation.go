package kb

import (
	"maps"
	"slices"
)

// Adaptation returns the weights of the view adaptation, by feature.
func (tx *Tx) Adaptation() (map[string]float64, error) {
	weights := map[string]float64{}
	var feature string
	var weight float64
	return weights, tx.scan([]any{&feature, &weight}, func() { weights[feature] = weight }, `SELECT feature, weight FROM adaptation`)
}

// PutAdaptation replaces them.
func (tx *Tx) PutAdaptation(weights map[string]float64) error {
	if err := tx.exec(`DELETE FROM adaptation`); err != nil {
		return err
	}
	rows := tx.bulk("adaptation", "feature", "weight")
	for _, feature := range slices.Sorted(maps.Keys(weights)) {
		rows.text(feature).float(weights[feature])
	}
	return rows.close()
}
