//go:build unix

package main

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// holdPart locks a part for as long as it is open, and reports whether that came
// before another command took it for abandoned.
func holdPart(part *os.File) bool {
	if errors.Is(unix.Flock(int(part.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK) {
		return false
	}
	_, err := os.Stat(part.Name())
	return !errors.Is(err, os.ErrNotExist)
}

func removeAbandoned(path string) {
	if part, err := os.OpenFile(path, os.O_WRONLY|unix.O_NONBLOCK, 0); err == nil {
		if unix.Flock(int(part.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil {
			os.Remove(path)
		}
		part.Close()
	}
}

// publishPart renames a part while it is still held.
func publishPart(part *os.File, path string) error { return os.Rename(part.Name(), path) }
