package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/store"
)

// use runs f on the file that --db names.
func use(c *cli.Context, f func(*kb.File) error) error {
	if err := checkRedirection(c); err != nil {
		return err
	}
	file, err := kb.Open(c.Context, c.String("db"))
	if err != nil {
		return err
	}
	defer file.Close()
	return f(file)
}

// open is [use] for what the library does not offer. F may print inside a transaction.
func open(c *cli.Context, f func(*store.DB) error) error {
	return spoolOutput(c, func() error {
		return use(c, func(file *kb.File) error { return f((*store.DB)(file)) })
	})
}

// read runs f in a transaction that reads the file that --db names.
func read(c *cli.Context, f func(*store.Tx) error) error {
	return open(c, func(db *store.DB) error { return db.Read(c.Context, f) })
}

// write runs f in a transaction that changes the file that --db names.
func write(c *cli.Context, f func(*store.Tx) error) error {
	return open(c, func(db *store.DB) error { return db.Change(c.Context, f) })
}

// readAfterwards is [read] for the report on a change that has been made,
// which it is too late to interrupt.
func readAfterwards(c *cli.Context, report *reporter, notes ...func(*store.Tx, *reporter) error) error {
	c.Context = context.WithoutCancel(c.Context)
	return read(c, func(tx *store.Tx) error {
		for _, note := range notes {
			if err := note(tx, report); err != nil {
				return err
			}
		}
		return nil
	})
}
