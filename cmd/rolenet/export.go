package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/export"
	"rolenet/kb/relation"
	"rolenet/kb/store"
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
  json      the same rows, as an array of objects
  lexicon   the selectional restrictions, as text to edit and import again`,
			"rolenet export --format lmf -o roles.xml",
			"rolenet export --format lmf --lexicon omw-fr -o roles-fr.xml",
			"rolenet export --format csv --min-confidence 0.7 -o sure.csv",
			"rolenet export --format sqlite --accepted -o release.db"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", DefaultText: "by the ending of the -o file, or else tsv",
				Usage: "write the `FORMAT` lmf|ewn|sqlite|tsv|csv|json|lexicon"},
			outputFlag(),
			&cli.StringFlag{Name: "lexicon", Usage: "carry the relations over the ILI to the imported wordnet with this `ID` (lmf and ewn)"},
			&cli.BoolFlag{Name: "accepted", Usage: "keep to the relations that were accepted in review", DisableDefaultText: true},
			&cli.Float64Flag{Name: "min-confidence", Usage: "keep to the relations with a confidence of at least `C`"},
			&cli.BoolFlag{Name: "force", Usage: "let -o overwrite a database", DisableDefaultText: true},
		},
		Before: arguments(0, 0),
		Action: exportFile,
	}
}

var formatsByEnding = map[string]string{
	".csv": "csv", ".json": "json", ".xml": "lmf", ".ewn": "ewn", ".db": "sqlite", ".sqlite": "sqlite",
}

func exportFile(c *cli.Context) error {
	ending := strings.ToLower(filepath.Ext(c.String("output")))
	format := cmp.Or(strings.ToLower(c.String("format")), formatsByEnding[ending], "tsv")
	filter := store.Filter{Accepted: c.Bool("accepted"), MinConfidence: c.Float64("min-confidence")}
	if !(filter.MinConfidence >= 0 && filter.MinConfidence <= 1) {
		return usageError(c, "--min-confidence lies between 0 and 1")
	}
	if c.IsSet("lexicon") && format != "lmf" && format != "ewn" {
		return usageError(c, "--lexicon goes with --format lmf or ewn")
	}
	if err := checkOutput(c); err != nil {
		return err
	}
	switch format {
	case "tsv", "csv", "json", "table":
		return exportText(c, func(tx *store.Tx, w io.Writer) error {
			return writeRows(w, format, func(out store.RowWriter) error { return relation.Table(tx, filter, out) })
		}, noteCleared)
	case "lmf", "ewn":
		return exportText(c, func(tx *store.Tx, w io.Writer) error { return exportWordnet(c, tx, w, format, filter) }, noteCleared)
	case "lexicon":
		return exportText(c, restrictions.ExportLexicon, noteDue)
	case "sqlite":
		path := c.String("output")
		if old, err := os.Stat(path); path == "" || path == "-" || err == nil && !old.Mode().IsRegular() {
			return usageError(c, "--format sqlite needs a file: name one with -o")
		}
		return open(c, func(db *store.DB) error { return db.ExportSlim(c.Context, path, filter) })
	}
	return usageError(c, "there is no format %q", format)
}

func exportText(c *cli.Context, produce func(*store.Tx, io.Writer) error, note func(*store.Tx, *reporter) error) error {
	return read(c, func(tx *store.Tx) error {
		if err := toOutput(c, func(w io.Writer) error { return produce(tx, w) }); err != nil {
			return err
		}
		return note(tx, newReporter(c))
	})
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
