package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestEachVisitsEveryItemOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	for _, n := range []int{0, 1, 3, 1000} {
		visits := make([]int, n)
		var workers atomic.Int32
		err := Each(t.Context(), n, func() func(int) {
			workers.Add(1)
			return func(item int) { visits[item]++ }
		})
		if err != nil || int(workers.Load()) != min(n, 4) || slices.ContainsFunc(visits, func(v int) bool { return v != 1 }) {
			t.Errorf("%d items: %v, %d workers, visits %v", n, err, workers.Load(), visits)
		}
	}
}

func TestForStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var visits atomic.Int32
	err := For(ctx, 1_000_000, func(int) {
		visits.Add(1)
		cancel()
	})
	if !errors.Is(err, context.Canceled) || int(visits.Load()) > runtime.GOMAXPROCS(0) {
		t.Errorf("%v after %d visits", err, visits.Load())
	}
}
