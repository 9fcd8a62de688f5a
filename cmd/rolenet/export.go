package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb/relation"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/workbook"
	"rolenet/learn/restrictions"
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
A file whose name ends in .gz, .zst, .xz, .bz2 or .lz4 is compressed.
--verb, --under, --lexfile and --role may each be repeated, to take more.`,
			"rolenet export --format lmf -o roles.xml",
			"rolenet export --under cook.v.03 --new --no-person-agent -o cooking.xlsx",
			"rolenet export --format lmf --lexicon omw-fr -o roles-fr.xml",
			"rolenet export --format csv --min-confidence 0.7 -o sure.csv",
			"rolenet export --format sqlite --accepted -o release.db"),
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "format", DefaultText: "by the ending of the -o file, or else tsv",
				Usage: "write the `FORMAT` lmf|ewn|sqlite|tsv|csv|xlsx|json|lexicon"},
			outputFlag(),
			&cli.StringFlag{Name: "lexicon", Usage: "carry the relations over the ILI to the imported wordnet with this `ID` (lmf and ewn)"},
			&cli.BoolFlag{Name: "force", Usage: "let -o overwrite a database, or edits that were not applied", DisableDefaultText: true},
		}, selectionFlags(), editionFlags()),
		Before: arguments(0, 0),
		Action: exportFile,
	}
}

func exportFile(c *cli.Context) error {
	format, compress, err := exportFormat(c)
	if err != nil {
		return err
	}
	if err := checkWordnetFlags(c, format); err != nil {
		return err
	}
	filter, err := selection(c, format)
	if err != nil {
		return err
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
			return fmt.Errorf("%s is left as it is, since no roles are learned from the file's present input, or no relation is selected: "+
				"run `rolenet learn roles` first, select more, or name another file with -o", path)
		}
		return nil
	}
	if format == "sqlite" {
		if err := approve(0); err != nil {
			return err
		}
		return open(c, func(db *store.DB) error {
			if err := db.Read(c.Context, func(tx *store.Tx) error { return noteSelected(tx, filter, newReporter(c)) }); err != nil {
				return err
			}
			return db.ExportSlim(c.Context, path, filter)
		})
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
			return noteSelected(tx, filter, newReporter(c))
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
		return restrictions.ExportLexicon(tx, w, filter.Verbs)
	case "xlsx":
		return workbook.Write(w, rows)
	}
	return writeRows(w, format, rows)
}
