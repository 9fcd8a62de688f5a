package collocation

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Top skips most collocates, and must still agree with scoring them all.
func TestTopAgreesWithBruteForce(t *testing.T) {
	err := store.Create(t.Context(), filepath.Join(t.TempDir(), "test.db"), func(tx *store.Tx) error {
		rapid.Check(t, func(t *rapid.T) {
			must := func(err error) {
				if err != nil {
					t.Fatal(err)
				}
			}
			pos := rapid.SampledFrom([]wordnet.POS{wordnet.Verb, wordnet.Noun}).Draw(t, "pos")
			weights := []float64{1, rapid.SampledFrom([]float64{0, 0.5, 8}).Draw(t, "weight")}
			pairs, totals, own := map[string]float64{}, map[string]float64{}, 0.0
			var rows [][3]int32
			for range rapid.IntRange(1, 150).Draw(t, "rows") {
				rows = append(rows, [3]int32{rapid.Int32Range(0, 2).Draw(t, "word"), int32(len(rows) % 90), rapid.Int32Range(1, 500).Draw(t, "count")})
			}
			for i, r := range rows {
				count, other := float64(r[2])*math.Ceil(min(1, weights[i%7%2])), fmt.Sprint("other", r[1])
				if totals[other] += count; r[0] == 0 && count > 0 {
					pairs[other], own = pairs[other]+count, own+count
				}
			}
			must(tx.Exec(`DELETE FROM argument_counts`))
			must(tx.Exec(fmt.Sprintf(`
				INSERT INTO argument_counts (source, slot, %s, count)
				SELECT 'source' || (key %% 7 %% 2), 'obj', 'word' || (value ->> 0), 'other' || (value ->> 1), value ->> 2 FROM json_each(?)`,
				map[wordnet.POS]string{wordnet.Verb: "verb, noun", wordnet.Noun: "noun, verb"}[pos]), store.List(rows)))
			must(tx.SetWeight(store.Corpus{Source: "source1", Weight: weights[1]}))

			var want, got []float64
			for other, count := range pairs {
				want = append(want, 14+math.Log2(2*count/(own+totals[other])))
			}
			slices.Sort(want)
			slices.Reverse(want)
			n := rapid.IntRange(1, 40).Draw(t, "n")
			slots, err := Slots(tx, "word0", pos, "")
			must(err)
			for _, slot := range slots {
				top, err := slot.Top(n)
				must(err)
				for _, c := range top {
					got = append(got, c.LogDice)
				}
			}
			if want = want[:min(n, len(want))]; !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
