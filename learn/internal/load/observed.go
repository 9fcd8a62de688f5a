package load

import (
	"sync"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/sparse"
)

func (a *Analysis) readObserved(tx *store.Tx, names []string) error {
	weighted, err := tx.Weighted()
	counts := map[string][]stage.Argument{}
	for i := 0; weighted && err == nil && i < len(names); i++ {
		counts[names[i]], err = stage.Observed(tx, names[i])
	}
	a.Observed = sync.OnceValue(func() []*features.Slot {
		l, err := a.Features()
		if !weighted || err != nil { // which Corpus has met before
			return nil
		}
		slots := a.slots(l, counts)
		for _, slot := range slots {
			for verb, row := range slot.Counts {
				slot.Counts[verb] = sparse.Merge(row)
			}
		}
		return slots
	})
	return err
}
