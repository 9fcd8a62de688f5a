package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
)

func learnRestrictionsCommand() *cli.Command {
	return &cli.Command{
		Name:  "restrictions",
		Usage: "learn each verb sense's selectional restrictions from the examples",
		Description: examples(
			"compact learns few and weighted restrictions; meteor learns strict ones, as Taylor et al. published.\n"+
				"Pinned entries stay as they are.",
			"rolenet learn restrictions",
			"rolenet learn restrictions --method meteor --hierarchy wordnet"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "method", Value: "compact", Usage: "the `METHOD` of learning: compact|meteor"},
			&cli.StringFlag{Name: "hierarchy", Usage: "the `SOURCE` of the concepts: ontology|wordnet", DefaultText: "the ontology, if the file has one"},
		},
		Before: arguments(0, 0),
		Action: func(c *cli.Context) error {
			s := learn.RestrictionSettings{Method: strings.ToLower(c.String("method")), Hierarchy: strings.ToLower(c.String("hierarchy"))}
			report := newReporter(c)
			defer report.close()
			return use(c, func(f *kb.File) error { return learn.Restrictions(c.Context, f, s, report) })
		},
	}
}
