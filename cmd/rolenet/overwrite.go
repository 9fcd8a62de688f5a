package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb/entries"
	"rolenet/kb/input"
	"rolenet/kb/lexicon"
	"rolenet/kb/relation"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/workbook"
)

// checkOutput refuses an --output that holds what an export could not bring back.
// If nothing is learned or selected, it returns the size of the file, which a smaller export must not replace.
func checkOutput(c *cli.Context, format string, filter store.Filter) (least int64, err error) {
	path := c.String("output")
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() || path == "-" {
		return 0, nil //nolint:nilerr // there is nothing to destroy, and writing will say what is wrong
	}
	for _, suffix := range []string{"", "-journal", "-wal", "-shm"} {
		if db, err := os.Stat(c.String("db") + suffix); err == nil && os.SameFile(db, target) {
			return 0, fmt.Errorf("%s is the database itself: name another file with -o", path)
		}
	}
	// A rename needs no leave of the file that it replaces, and nor does root.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	if errors.Is(err, os.ErrPermission) || target.Mode().Perm()&0o222 == 0 {
		return 0, fmt.Errorf("%s is read-only: name another file with -o, or make it writable", path)
	}
	err = read(c, func(tx *store.Tx) error {
		ours, loss := checkContent(c, tx, path)
		if err := checkSources(tx, c.String("db"), path, target, ours); err != nil {
			return err
		}
		if loss != nil && !c.Bool("force") {
			return loss
		}
		proposals, err := review.Proposals(tx)
		if err != nil || format == "lexicon" {
			return err
		}
		if proposals > 0 {
			selected, err1 := relation.All(tx, filter)
			others, err2 := store.Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM relations)`)
			if len(selected) == 0 && others && !c.Bool("force") {
				least = target.Size()
			}
			return cmp.Or(err1, err2)
		}
		decisions, err := tx.DecisionCounts()
		if !filter.Accepted || decisions.Accepted == 0 {
			least = target.Size()
		}
		return err
	})
	return least, err
}

var (
	// sheetHeader matches the header of a worksheet that was exported, whatever has befallen it since.
	sheetHeader = regexp.MustCompile(`(verb|noun)_(key|id)"?[\t,;]`)
	// alignedHeader matches rows that were aligned for reading, and cannot be applied.
	alignedHeader = regexp.MustCompile(`^relation  +verb_id  `)
)

// checkContent returns the error that says what overwriting a file would lose, if
// anything, and reports whether it is a worksheet or a lexicon that rolenet wrote.
func checkContent(c *cli.Context, tx *store.Tx, path string) (ours bool, loss error) {
	const orElse = "name another file with -o, or add --force to overwrite it"
	file, err := workbook.Open(c.Context, path)
	if err != nil {
		return false, fmt.Errorf("%w: %s", err, orElse)
	}
	defer file.Close()
	head := make([]byte, 4096)
	n, _ := io.ReadFull(file, head) // a failure comes again with the next read
	head = head[:n]
	whole, err := input.New(c.Context, path, io.MultiReader(bytes.NewReader(head), file))
	switch {
	case err != nil:
		return false, fmt.Errorf("%w: %s", err, orElse)
	case bytes.HasPrefix(head, []byte("SQLite format 3\x00")):
		return false, fmt.Errorf("%s is a database: %s", path, orElse)
	case alignedHeader.Match(head):
		return false, nil
	case lexicon.IsExport(head):
		if err := entries.Unimported(tx, whole); err != nil {
			return false, fmt.Errorf("%w: run `rolenet import lexicon` on it first, %s", err, orElse)
		}
		return true, nil
	}
	exported := sheetHeader.Match(head)
	err = review.Unapplied(tx, whole)
	if err == nil || errors.Is(err, review.ErrNoSheet) && !exported {
		return err == nil && exported, nil
	}
	return exported, fmt.Errorf("%w; the export would overwrite your work: run `rolenet review apply` on it first, %s", err, orElse)
}

// checkSources refuses a target that the database was made from, by any of its names.
// An export of ours is no input for lying in a source's folder, nor is an imported lexicon lost.
func checkSources(tx *store.Tx, db, path string, target os.FileInfo, ours bool) error {
	sources, err := tx.Sources()
	for _, source := range sources {
		if source.Path == "" || source.Path == input.Stdin || ours && source.Kind == store.LexiconSource {
			continue
		}
		if tx.CameFrom(source, path) || holds(tx.Locate(source), target, !ours, map[string]bool{}) {
			return fmt.Errorf("%s is an input of %s, the %s %s: name another file with -o", path, db, source.Kind, source.Name)
		}
	}
	return err
}

// holds reports whether path is the target or, with deep, a folder that leads to it.
func holds(path string, target os.FileInfo, deep bool, seen map[string]bool) bool {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return err == nil && os.SameFile(info, target)
	}
	if path, err = filepath.EvalSymlinks(path); err != nil || !deep || seen[path] {
		return false
	}
	seen[path] = true
	children, _ := os.ReadDir(path) // what cannot be listed was not read either
	return slices.ContainsFunc(children, func(child os.DirEntry) bool {
		return holds(filepath.Join(path, child.Name()), target, deep, seen)
	})
}
