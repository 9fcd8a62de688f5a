package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"
)

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, TakesFile: true, Usage: "write to `FILE`", DefaultText: "standard output"}
}

// checkOutput refuses an --output that would destroy a database.
func checkOutput(c *cli.Context) error {
	path := c.String("output")
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to destroy, and writing will say what is wrong
	}
	if db, err := os.Stat(c.String("db")); err == nil && os.SameFile(db, target) {
		return fmt.Errorf("%s is the database itself: name another file with -o", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	const magic = "SQLite format 3\x00"
	head, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if string(head) == magic && !c.Bool("force") {
		return fmt.Errorf("%s is a database: name another file with -o, or add --force to overwrite it", path)
	}
	return err
}

// checkRedirection refuses a standard output that the shell has aimed at the database.
func checkRedirection(c *cli.Context) error {
	out, ok := c.App.Writer.(*os.File)
	if !ok {
		return nil
	}
	target, err1 := out.Stat()
	db, err2 := os.Stat(c.String("db"))
	if cmp.Or(err1, err2) == nil && db.Size() > 0 && os.SameFile(db, target) {
		return fmt.Errorf("standard output is the database %s itself: send it to another file", c.String("db"))
	}
	return nil
}

// toOutput has produce write to the file that --output names, which changes
// only if produce succeeds, or else to standard output.
func toOutput(c *cli.Context, produce func(io.Writer) error) error {
	buffered := func(w io.Writer) error {
		out := bufio.NewWriterSize(interruptible{c, w}, 1<<16)
		if err := produce(out); err != nil {
			return err
		}
		return out.Flush()
	}
	path := c.String("output")
	if path == "" || path == "-" {
		return buffered(c.App.Writer)
	}
	partial, mode := path, os.FileMode(0o644)
	old, err := os.Stat(path)
	if err != nil || old.Mode().IsRegular() { // a device or a pipe is written in place
		if err == nil {
			mode = old.Mode().Perm()
			if path, err = filepath.EvalSymlinks(path); err != nil {
				return err
			}
		}
		// One fixed name, so that killed exports leave one such file at most.
		partial = path + ".rolenet-part"
		defer os.Remove(partial)
	}
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", path, errors.Unwrap(err))
	}
	if err := cmp.Or(buffered(file), file.Close()); err != nil || partial == path {
		return err
	}
	return os.Rename(partial, path)
}

// An interruptible writer fails once the command has been interrupted.
type interruptible struct {
	c *cli.Context
	w io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if err := i.c.Err(); err != nil {
		return 0, err
	}
	return i.w.Write(p)
}
