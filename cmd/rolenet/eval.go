package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/evaluate"
)

func evalCommand() *cli.Command {
	return &cli.Command{
		Name:  "eval",
		Usage: "compare what was learned with gold data",
		Subcommands: []*cli.Command{
			evalGradesCommand(),
			evalTriplesCommand(),
			evalRolesCommand(),
			evalSensesCommand(),
		},
	}
}

func evalRolesCommand() *cli.Command {
	return &cli.Command{
		Name:      "roles",
		Usage:     "count how near the candidates and the relations come to gold relations",
		ArgsUsage: "GOLD",
		Description: examples(
			"GOLD is a table with the columns verb and noun, and perhaps relation. Each names a synset\n"+
				"by sense key, id or ILI, or as eat.v.01. The result has the rows of Wagner's Table 1.",
			"rolenet eval roles patients.tsv",
			"rolenet eval roles --role agent --min-count 50 agents.csv"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "role", Value: "patient", Usage: "the `ROLE` of rows that name no relation"},
			&cli.Float64Flag{Name: "min-count", Usage: "leave out verb senses whose sample is smaller than `N`; the paper has 50"},
			formatFlag("table"),
		},
		Before: arguments(1, 1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return evalRoles(c, tx) }) },
	}
}

func evalRoles(c *cli.Context, tx *store.Tx) error {
	minCount := c.Float64("min-count")
	if !(minCount >= 0) {
		return usageError(c, "--min-count is a number, 0 or more")
	}
	gold, err := input.Open(c.Context, c.Args().First())
	if err != nil {
		return err
	}
	defer gold.Close()
	result, err := evaluate.Roles(tx, gold, c.String("role"), minCount)
	if err != nil {
		return err
	}
	newReporter(c).Notef("%d gold relations; %.0f candidates a verb sense", result.Gold, result.CandidatesPerVerb)
	if result.Unknown > 0 {
		newReporter(c).Notef("left out, as the wordnet lacks a synset: %d, the first at %v", result.Unknown, result.FirstUnknown)
	}
	if result.Rare > 0 {
		newReporter(c).Notef("left out for --min-count: %d", result.Rare)
	}
	percent := func(n int) float64 { return float64((2000*n/result.Gold+1)/2) / 10 }
	var rows [][]any
	for match := evaluate.Exact; match <= evaluate.Unmatched; match++ {
		candidates, relations := result.Candidates[match], result.Relations[match]
		rows = append(rows, []any{match.String(), candidates, percent(candidates), relations, percent(relations)})
	}
	return printTable(c, []string{"match", "candidates", "candidates_percent", "relations", "relations_percent"}, rows)
}
