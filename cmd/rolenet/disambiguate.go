package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/corpus"
	"rolenet/kb/store"
	"rolenet/learn/annotate"
)

func disambiguateCommand() *cli.Command {
	return &cli.Command{
		Name:      "disambiguate",
		Usage:     "give each use of a verb a sense, and the reason for it",
		ArgsUsage: "[FILE]",
		Description: examples(
			"FILE, or standard input, is CoNLL-U or a table with the columns id, verb and args (as in\n"+
				"subj=river obl:at=town). A sense is your own label, or else that verb's sense key.",
			"rolenet disambiguate uses.tsv",
			"rolenet disambiguate --all --format json parsed.conllu"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "all", Usage: "print a row for every sense that matches, the best first", DisableDefaultText: true},
			formatFlag("table"),
		},
		Before: arguments(0, 1),
		Action: disambiguate,
	}
}

func disambiguate(c *cli.Context) error {
	want := annotate.VerbOnly
	if c.Bool("all") {
		want = annotate.Matches
	}
	return streamUses(c, []string{"id", "verb", "sense", "reason"}, want, func(out store.RowWriter, use corpus.Use, r annotate.Result) error {
		if want == annotate.VerbOnly {
			r.Matches = []annotate.Answer{r.Answer}
		} else if len(r.Matches) == 0 {
			r.Matches = []annotate.Answer{{Reason: "no sense matches"}}
		}
		for _, a := range r.Matches {
			if err := out.Row([]any{use.ID, use.Verb, a.Sense, a.Reason}); err != nil {
				return err
			}
		}
		return nil
	})
}
