package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v2"

	"rolenet/kb/export"
	"rolenet/kb/relation"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/workbook"
	"rolenet/learn/restrictions"
	"rolenet/learn/transfer"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:  "export",
		Usage: "write the enriched wordnet or its relations out",
		Description: examples(`The formats are:
  lmf       WN-LMF 1.1: an extension if the wordnet came as WN-LMF, and otherwise a complete lexicon
  ewn       the whole wordnet as EuroWordNet text
  sqlite    a slim rolenet file with the wordnet and the relations
  tsv, csv  the relations, one a row
  xlsx      the same rows, as an Excel workbook
  json      the same rows, as an array of objects
  lexicon   the selectional restrictions, as text to edit and import again
A file whose name ends in .gz, .zst, .xz, .bz2 or .lz4 is compressed.`,
			"rolenet export --format lmf -o roles.xml",
			"rolenet export --format lmf --lexicon omw-fr -o roles-fr.xml",
			"rolenet export --format csv --min-confidence 0.7 -o sure.csv",
			"rolenet export --format sqlite --accepted -o release.db"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", DefaultText: "by the ending of the -o file, or else tsv",
				Usage: "write the `FORMAT` lmf|ewn|sqlite|tsv|csv|xlsx|json|lexicon"},
			outputFlag(),
			&cli.StringFlag{Name: "lexicon", Usage: "carry the relations over the ILI to the imported wordnet with this `ID` (lmf and ewn)"},
			&cli.BoolFlag{Name: "accepted", Usage: "keep to the relations that were accepted in review", DisableDefaultText: true},
			&cli.Float64Flag{Name: "min-confidence", Usage: "keep to the relations with a confidence of at least `C`"},
			&cli.BoolFlag{Name: "force", Usage: "let -o overwrite a database, or edits that were not applied", DisableDefaultText: true},
		},
		Before: arguments(0, 0),
		Action: exportFile,
	}
}

func exportFile(c *cli.Context) error {
	format, compress, err := exportFormat(c)
	if err != nil {
		return err
	}
	filter := store.Filter{Accepted: c.Bool("accepted"), MinConfidence: c.Float64("min-confidence")}
	if !(filter.MinConfidence >= 0 && filter.MinConfidence <= 1) {
		return usageError(c, "--min-confidence lies between 0 and 1")
	}
	if c.IsSet("lexicon") && format != "lmf" && format != "ewn" {
		return usageError(c, "--lexicon goes with --format lmf or ewn")
	}
	path := c.String("output")
	if old, err := os.Stat(path); format == "sqlite" && (path == "" || path == "-" || err == nil && !old.Mode().IsRegular()) {
		return usageError(c, "--format sqlite needs a file: name one with -o")
	}
	if info := statOf(c.App.Writer); format == "xlsx" && cmp.Or(path, "-") == "-" && info != nil && info.Mode()&os.ModeCharDevice != 0 {
		return usageError(c, "--format xlsx needs a file: name one with -o")
	}
	least, err := checkOutput(c, format, filter)
	if err := cmp.Or(err, checkRedirection(c)); err != nil {
		return err
	}
	approve := func(size int64) error {
		if size < least {
			return fmt.Errorf("%s is left as it is, since no roles are learned from the file's present input: "+
				"run `rolenet learn roles` first, or name another file with -o", path)
		}
		return nil
	}
	if format == "sqlite" {
		if err := approve(0); err != nil {
			return err
		}
		return open(c, func(db *store.DB) error { return db.ExportSlim(c.Context, path, filter) })
	}
	return toOutput(c, func() error {
		return read(c, func(tx *store.Tx) error {
			mark := format == "csv" && compress == nil && startsFile(c.App.Writer)
			if err := encoded(c, compress, func(w io.Writer) error { return writeExport(c, tx, w, format, filter, mark) }); err != nil {
				return err
			}
			if format == "lexicon" {
				return noteDue(tx, newReporter(c))
			}
			return noteCleared(tx, newReporter(c))
		})
	}, approve)
}

func writeExport(c *cli.Context, tx *store.Tx, w io.Writer, format string, filter store.Filter, mark bool) error {
	rows := func(out store.RowWriter) error {
		if !isSheet(format) {
			return relation.Table(tx, filter, out)
		}
		if mark {
			out = marked{out}
		}
		return review.RelationSheet(tx, filter, out)
	}
	switch format {
	case "lmf", "ewn":
		return exportWordnet(c, tx, w, format, filter)
	case "lexicon":
		return restrictions.ExportLexicon(tx, w)
	case "xlsx":
		return workbook.Write(w, rows)
	}
	return writeRows(w, format, rows)
}

func exportWordnet(c *cli.Context, tx *store.Tx, w io.Writer, format string, filter store.Filter) error {
	lexicon, relations, err := transfer.Relations(tx, c.String("lexicon"), filter, newReporter(c))
	if err != nil {
		return err
	}
	if format == "lmf" {
		return export.LMF(w, lexicon, relations)
	}
	newReporter(c).Notef("EuroWordNet text has no place for the licence of %s: pass on what `rolenet query licence` prints with it", lexicon.ID)
	return export.EWN(w, lexicon, relations)
}
