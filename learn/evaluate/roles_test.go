package evaluate

import (
	"testing"

	"rolenet/learn/internal/taxonomy"
)

func TestBestMatch(t *testing.T) {
	const entity, food, beverage, coffee, espresso, bread = 0, 1, 2, 3, 4, 5
	g, err := taxonomy.New([][]int32{nil, {entity}, {food}, {beverage}, {coffee}, {food}})
	if err != nil {
		t.Fatal(err)
	}
	// Each concept is a better match than those before it, in whichever order they come.
	var forward, backward []int32
	for _, c := range []struct {
		concept int32
		want    Match
	}{{bread, Unmatched}, {entity, FarHypernym}, {espresso, FarHyponym}, {food, Hypernym}, {coffee, Hyponym}, {beverage, Exact}} {
		forward, backward = append(forward, c.concept), append([]int32{c.concept}, backward...)
		for _, learned := range [][]int32{forward, backward} {
			if got := BestMatch(g, beverage, learned); got != c.want {
				t.Errorf("%v: %v, want %v", learned, got, c.want)
			}
		}
	}
}
