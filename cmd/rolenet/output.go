package main

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"
)

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, TakesFile: true, Usage: "write to `FILE`", DefaultText: "standard output"}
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

// startsFile reports whether w is an empty file, and so not a stream to another program.
func startsFile(w io.Writer) bool {
	info := statOf(w)
	return info != nil && info.Mode().IsRegular() && info.Size() == 0
}

// statOf describes the file behind w, or returns nil.
func statOf(w io.Writer) os.FileInfo {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

// toOutput has produce write to the file that --output names, or else to standard
// output. The file changes only if produce succeeds and approve, given the new size, agrees.
func toOutput(c *cli.Context, produce func() error, approve func(size int64) error) error {
	path := c.String("output")
	if path == "" || path == "-" {
		return produce()
	}
	defer func(stdout io.Writer) { c.App.Writer = stdout }(c.App.Writer)
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // a device or a pipe is written in place
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return unwritable(path, err)
		}
		c.App.Writer = file
		return cmp.Or(produce(), file.Close())
	}
	mode := os.FileMode(0o644)
	if err == nil {
		mode = old.Mode().Perm()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	part, err := newPart(path, mode)
	if err != nil {
		return unwritable(path, err)
	}
	defer os.Remove(part.Name())
	defer part.Close()
	c.App.Writer = part
	if err := produce(); err != nil {
		return err
	}
	size, err := part.Seek(0, io.SeekEnd)
	if err := cmp.Or(err, approve(size), part.Sync(), c.Err()); err != nil {
		return err
	}
	return publishPart(part, path)
}

func unwritable(path string, err error) error {
	return fmt.Errorf("%s cannot be written: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// partMark follows the name of the file that a part will become.
const partMark = ".rolenet-part"

// newPart makes a file of this command's own beside path, and removes those that killed ones have left.
func newPart(path string, mode os.FileMode) (*os.File, error) {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(folder + ".") // a failure here shows when the part is made
	for _, entry := range entries {
		if suffix, ok := strings.CutPrefix(entry.Name(), name+partMark); ok && (suffix == "" || len(suffix) == 9 && suffix[0] == '-') {
			removeAbandoned(folder + entry.Name())
		}
	}
	for {
		part, err := os.OpenFile(path+partMark+"-"+strings.ToLower(rand.Text()[:8]), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil || holdPart(part) {
			return part, err
		}
		part.Close()
	}
}

// encoded has produce write to standard output through a compressor, if there is one.
func encoded(c *cli.Context, compress compressor, produce func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(interruptible{c, c.App.Writer}, 1<<16)
	if compress == nil {
		if err := produce(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	}
	packed, err := compress(buffer)
	if err != nil {
		return err
	}
	return cmp.Or(produce(packed), packed.Close(), buffer.Flush())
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
