package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// useHugePages asks for huge pages in so many bytes of the heap, which most systems
// give only on request. The model's scattered reads then miss the address cache
// less, and fresh memory costs far fewer faults. Only what is used is paid for.
func useHugePages(size int) {
	for _, resource := range []int{unix.RLIMIT_DATA, unix.RLIMIT_AS} { // which count the addresses, used or not
		var limit unix.Rlimit
		if unix.Getrlimit(resource, &limit) != nil || limit.Cur != unix.RLIM_INFINITY {
			return
		}
	}
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // a system that refuses is only slower
	runtime.GC()                                             // which hands those addresses to what comes next
}
