package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
	"rolenet/learn/restrict"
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
			&cli.StringFlag{Name: "method", Value: string(restrict.Compact), Usage: "the `METHOD` of learning: compact|meteor"},
			&cli.StringFlag{Name: "hierarchy", Usage: "the `SOURCE` of the concepts: ontology|wordnet", DefaultText: "the ontology, if the file has one"},
		},
		Before: arguments(0, 0),
		Action: func(c *cli.Context) error {
			s := learn.RestrictionSettings{
				Method:    restrict.Method(strings.ToLower(c.String("method"))),
				Hierarchy: restrict.Hierarchy(strings.ToLower(c.String("hierarchy"))),
			}
			if s.Method != restrict.Compact && s.Method != restrict.Meteor {
				return usageError(c, "--method is compact or meteor, not %q", s.Method)
			}
			if s.Hierarchy != "" && s.Hierarchy != restrict.Ontology && s.Hierarchy != restrict.Wordnet {
				return usageError(c, "--hierarchy is ontology or wordnet, not %q", s.Hierarchy)
			}
			report := newReporter(c)
			defer report.close()
			return write(c, func(tx *kb.Tx) error { return learn.Restrictions(c.Context, tx, s, report) })
		},
	}
}
