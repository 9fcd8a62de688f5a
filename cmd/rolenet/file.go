package main

import (
	"context"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/input"
)

// open runs f on the file that --db names.
func open(c *cli.Context, f func(*kb.DB) error) error {
	if err := checkRedirection(c); err != nil {
		return err
	}
	db, err := kb.Open(c.Context, c.String("db"))
	if err != nil {
		return err
	}
	defer db.Close()
	return f(db)
}

// read runs f in a transaction that reads the file that --db names.
func read(c *cli.Context, f func(*kb.Tx) error) error {
	return open(c, func(db *kb.DB) error { return db.Read(c.Context, f) })
}

// write runs f in a transaction that changes the file that --db names.
func write(c *cli.Context, f func(*kb.Tx) error) error {
	return open(c, func(db *kb.DB) error {
		if err := db.Writable(c.Context); err != nil { // before any long work
			return err
		}
		return db.Write(c.Context, f)
	})
}

// readAfterwards is [read] for the report on a change that has been made,
// which it is too late to interrupt.
func readAfterwards(c *cli.Context, f func(*kb.Tx) error) error {
	c.Context = context.WithoutCancel(c.Context)
	return read(c, f)
}

// origin returns an input's path as the file records it: from its own folder.
func origin(c *cli.Context, path string) string {
	folder, err1 := filepath.Abs(filepath.Dir(c.String("db")))
	absolute, err2 := filepath.Abs(path)
	relative, err3 := filepath.Rel(folder, absolute)
	if path == input.Stdin || err1 != nil || err2 != nil || err3 != nil {
		return path
	}
	return filepath.ToSlash(relative)
}
