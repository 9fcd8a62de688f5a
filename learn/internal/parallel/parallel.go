// Package parallel spreads independent items of work over all cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each visits the items 0 to n-1, in no fixed order. Every goroutine calls
// newWorker once, so that it can own scratch space, and then calls the result
// for the items that fall to it. Each stops early when ctx is done.
//
// Results are the same on any number of cores as long as an item writes only
// to a place of its own.
func Each(ctx context.Context, n int, newWorker func() func(item int)) error {
	var next atomic.Int64
	var wg sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			work := newWorker()
			for ctx.Err() == nil {
				item := int(next.Add(1)) - 1
				if item >= n {
					return
				}
				work(item)
			}
		})
	}
	wg.Wait()
	return ctx.Err()
}

// For is [Each] for work that needs no scratch space.
func For(ctx context.Context, n int, work func(item int)) error {
	return Each(ctx, n, func() func(int) { return work })
}
