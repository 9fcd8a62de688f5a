package features

import "sync"

// A lazy table works out each of its values when that is first wanted, so that
// a few words cost no more than their share. It is safe for concurrent use.
type lazy[T any] struct {
	compute func(int32) T
	cells   []lazyCell[T]
}

type lazyCell[T any] struct {
	once  sync.Once
	value T
}

func newLazy[T any](size int, compute func(int32) T) lazy[T] {
	return lazy[T]{compute, make([]lazyCell[T], size)}
}

func (l *lazy[T]) at(i int32) T {
	cell := &l.cells[i]
	cell.once.Do(func() { cell.value = l.compute(i) })
	return cell.value
}
