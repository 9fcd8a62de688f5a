package kb

import (
	"context"

	"rolenet/kb/store"
)

// Weigh sets the number by which learning multiplies a corpus's counts, up to 10,000;
// 0 sets it aside. The corpus goes by its name, or by the path
// that it came from. The relations stay as they are until roles are learned again.
func (f *File) Weigh(ctx context.Context, source string, weight float64) error {
	return f.db().Write(ctx, func(tx *store.Tx) error {
		corpus, err := tx.Corpus(source)
		if err != nil {
			return err
		}
		corpus.Weight = weight
		return tx.SetWeight(corpus)
	})
}
