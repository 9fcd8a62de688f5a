package main

import (
	"cmp"
	"math"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/annotate"
)

func annotateCommand() *cli.Command {
	return &cli.Command{
		Name:      "annotate",
		Usage:     "give each argument of a verb its senses, its role and its concept",
		ArgsUsage: "[FILE]",
		Description: examples(
			"FILE, or standard input, is CoNLL-U or a table with the columns id, verb and args (as in\n"+
				"subj=she obj=piano). With --format conllu, CoNLL-U comes back with the answers in MISC.",
			"rolenet annotate uses.tsv",
			"rolenet annotate --format conllu parsed.conllu > annotated.conllu"),
		Flags:  []cli.Flag{&cli.StringFlag{Name: "format", Value: "tsv", Usage: "print in the `FORMAT` table|tsv|csv|json|conllu"}},
		Before: arguments(0, 1),
		Action: annotateUses,
	}
}

// loadAnnotator ends its transaction before any input is read, which may take any time.
func loadAnnotator(c *cli.Context, report *reporter) (a *annotate.Annotator, err error) {
	useHugePages(256 << 20)
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // nearly all that is loaded stays
	err = read(c, func(tx *store.Tx) error {
		loaded, err := annotate.Load(c.Context, tx, report, "")
		if err != nil {
			return err
		}
		a = loaded[0]
		return noteDue(tx, report)
	})
	return a, err
}

// streamUses prints the rows that a function makes of each use and its result.
func streamUses(c *cli.Context, columns []string, want annotate.Want, rows func(store.RowWriter, corpus.Use, annotate.Result) error) error {
	return streamRows(c.App.Writer, c.String("format"), func(out store.RowWriter, flush func() error) error {
		report := newReporter(c)
		a, err := loadAnnotator(c, report)
		if err == nil {
			err = out.Header(columns)
		}
		if err != nil {
			return err
		}
		return a.Run(c.Context, cmp.Or(c.Args().First(), input.Stdin), annotate.Stream{
			Want: want, Flush: flush, Use: func(use corpus.Use, r annotate.Result) error { return rows(out, use, r) },
		}, report)
	})
}

func annotateUses(c *cli.Context) error {
	if strings.EqualFold(c.String("format"), "conllu") {
		report := newReporter(c)
		a, err := loadAnnotator(c, report)
		if err != nil {
			return err
		}
		return a.CoNLLU(c.Context, cmp.Or(c.Args().First(), input.Stdin), c.App.Writer, report)
	}
	columns := []string{"id", "verb", "slot", "noun", "sense", "noun_sense", "role", "confidence", "concept"}
	return streamUses(c, columns, annotate.Arguments, func(out store.RowWriter, use corpus.Use, r annotate.Result) error {
		for i, arg := range r.Args {
			var confidence any
			if arg.Chance > 0 {
				confidence = math.Round(r.Chance*arg.Chance*1e3) / 1e3
			}
			err := out.Row([]any{use.ID, use.Form, use.Args[i].Slot, use.Args[i].Filler, r.Sense, arg.Sense, arg.Role, confidence, arg.Concept})
			if err != nil {
				return err
			}
		}
		return nil
	})
}
