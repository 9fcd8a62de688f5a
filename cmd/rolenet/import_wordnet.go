package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn"
)

func importWordnetCommand() *cli.Command {
	return &cli.Command{
		Name:      "wordnet",
		Usage:     "import WordNet database folders, WN-LMF files or downloads",
		ArgsUsage: "PATH...",
		Description: examples(
			"The file is made if it does not exist, and its first wordnet is the one learned on.\n"+
				"A wordnet replaces the one that has its id.",
			"rolenet import wordnet /usr/share/wordnet",
			"rolenet import wordnet omw-fr:1.4",
			"rolenet import wordnet --remove omw-fr"),
		Flags:  []cli.Flag{removeFlag()},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error {
			report := newReporter(c)
			defer report.close()
			if c.Bool("remove") {
				return write(c, func(tx *kb.Tx) error { return removeSources(c, tx, kb.WordnetSource, tx.RemoveLexicon) })
			}
			// The wordnet is most of the heap and stays to the end, so the usual
			// headroom would double the peak. The collector has a core to itself.
			defer debug.SetGCPercent(debug.SetGCPercent(30))
			fill := func(tx *kb.Tx) error {
				if _, err := importWordnets(c, tx, c.Args().Slice(), report); err != nil {
					return err
				}
				decisions, err := tx.DecisionCounts()
				reportOrphans(decisions, report)
				return cmp.Or(err, noteCleared(tx, report))
			}
			if _, err := os.Stat(c.String("db")); errors.Is(err, os.ErrNotExist) {
				return kb.Create(c.Context, c.String("db"), fill)
			}
			return write(c, fill)
		},
	}
}

// A noWordnetError says that no wordnet was named, and none is installed.
type noWordnetError struct{ error }

// importWordnets imports the given wordnets, or else the installed one. It
// returns the file's main lexicon if that is among them.
func importWordnets(c *cli.Context, tx *kb.Tx, sources []string, report *reporter) (*learn.Wordnet, error) {
	if len(sources) == 0 {
		found, err := wordnet.Find()
		if err != nil {
			return nil, noWordnetError{err}
		}
		sources = []string{found}
	}
	var imports []learn.Import
	for _, source := range sources {
		report.Progress("reading "+source, 0, 0)
		lexicons, err := wordnet.Read(c.Context, source, wordnet.Options{
			Notice:   func(text string) { report.Notef("  %s", text) },
			Progress: func(done, total int64) { report.Progress("downloading "+source, done, total) },
		})
		if err != nil {
			return nil, err
		}
		path := source
		if _, err := os.Stat(source); err == nil {
			path = origin(c, source)
		}
		for _, l := range lexicons {
			if slices.ContainsFunc(imports, func(other learn.Import) bool { return other.ID == l.ID }) {
				return nil, fmt.Errorf("%s: two of the wordnets have the id %s, and a file holds one of each: leave one out", source, l.ID)
			}
			report.Notef("wordnet %s %s (%s) from %s: %d synsets", l.ID, l.Version, l.Language, source, len(l.Synsets))
			imports = append(imports, learn.Import{Lexicon: l, Path: path})
		}
	}
	return learn.ImportWordnets(tx, imports, report)
}
