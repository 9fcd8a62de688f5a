package main

import "os"

// An open file can be neither removed nor renamed here, so it needs no lock.

func holdPart(*os.File) bool { return true }

func removeAbandoned(path string) { os.Remove(path) }

func publishPart(part *os.File, path string) error {
	if err := part.Close(); err != nil {
		return err
	}
	return os.Rename(part.Name(), path)
}
