package main

import (
	"io"

	"github.com/urfave/cli/v2"

	"rolenet/kb/export"
	"rolenet/kb/store"
	"rolenet/learn/transfer"
)

func editionFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "author", Usage: "the `NAME` of the export's author (lmf)"},
		&cli.StringFlag{Name: "email", Usage: "the author's `ADDRESS` (lmf)"},
		&cli.StringFlag{Name: "url", Usage: "the `URL` of the export's home page (lmf)"},
		&cli.StringFlag{Name: "version", Usage: "the export's `VERSION` (lmf)", DefaultText: "1 for an extension, or else the wordnet's"},
		&cli.StringFlag{Name: "id", Usage: "the `ID` of the export's lexicon (lmf)", DefaultText: "the wordnet's, with -roles added"},
		&cli.BoolFlag{Name: "complete", Usage: "write the whole wordnet, and not an extension (lmf)", DisableDefaultText: true},
	}
}

// checkWordnetFlags refuses the flags that a format would have no use for.
func checkWordnetFlags(c *cli.Context, format string) error {
	if c.IsSet("lexicon") && format != "lmf" && format != "ewn" {
		return usageError(c, "--lexicon goes with --format lmf or ewn")
	}
	for _, flag := range editionFlags() {
		if name := flag.Names()[0]; c.IsSet(name) && format != "lmf" {
			return usageError(c, "--%s goes with --format lmf", name)
		}
	}
	return nil
}

func exportWordnet(c *cli.Context, tx *store.Tx, w io.Writer, format string, filter store.Filter) error {
	report := newReporter(c)
	lexicon, relations, err := transfer.Relations(tx, c.String("lexicon"), filter, report)
	if err != nil {
		return err
	}
	if format == "ewn" {
		report.Notef("EuroWordNet text has no place for the licence of %s: pass on what `rolenet query licence` prints with it", lexicon.ID)
		return export.EWN(w, lexicon, relations)
	}
	edition := export.Edition{
		ID: c.String("id"), Author: c.String("author"), Email: c.String("email"), URL: c.String("url"),
		Version: c.String("version"), Complete: c.Bool("complete"),
	}
	if edition.Extends(lexicon.Metadata) && edition.Author+edition.Email == "" {
		report.Notef("the extension names no author: before you publish it, give --author, --email, --url and --version")
	}
	return edition.LMF(w, lexicon, relations)
}
