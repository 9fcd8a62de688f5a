package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for huge pages in so many bytes of the heap, which most systems
// give only on request. The model's scattered reads then miss the address cache
// less, and fresh memory costs far fewer faults. Only what is used is paid for.
func useHugePages(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // a system that refuses is only slower
	runtime.GC()                                             // which hands those addresses to what comes next
}
