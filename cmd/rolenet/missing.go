package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
	"rolenet/learn/missing"
)

func missingCommand() *cli.Command {
	return &cli.Command{
		Name:      "missing",
		Usage:     "list a corpus's frequent nouns that the wordnet lacks, each with a suggested concept",
		ArgsUsage: "PATH...",
		Description: examples(
			"It reads count tables or CoNLL-U, since an import leaves these nouns out. The wordnet's nouns that have the\n"+
				"same verbs, or the same head word or ending, vote for the concept; support is its share of their votes.",
			"rolenet missing recipes.conllu",
			"rolenet missing corpus/ --limit 1000 --format csv > candidates.csv"),
		Flags: []cli.Flag{
			&cli.Float64Flag{Name: "min-count", Value: 3, Usage: "leave out nouns with fewer than `N` occurrences as an argument"},
			&cli.IntFlag{Name: "limit", Value: 50, Usage: "list at most `N` nouns"},
			formatFlag("table"),
		},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error { return open(c, func(db *store.DB) error { return listMissing(c, db) }) },
	}
}

func listMissing(c *cli.Context, db *store.DB) error {
	return printRows(c, func(out store.RowWriter) error {
		report := newReporter(c)
		nouns, err := missing.Find(c.Context, db, c.Args().Slice(), missing.Options{MinCount: c.Float64("min-count"), Limit: c.Int("limit"), Reporter: report})
		if report.close(); err != nil {
			return err
		} else if len(nouns) == 0 {
			report.Notef("no noun that the wordnet lacks has a count of %v or more", c.Float64("min-count"))
		}
		err = out.Header([]string{"noun", "count", "concept", "concept_id", "support", "like", "verbs"})
		for i := 0; err == nil && i < len(nouns); i++ {
			err = out.Row(missingRow(nouns[i]))
		}
		return err
	})
}

func missingRow(n missing.Noun) []any {
	var verbs []string
	for _, v := range n.Verbs {
		verbs = append(verbs, fmt.Sprintf("%s/%s %s", v.Word, v.Slot, countText(v.Count)))
	}
	row := []any{n.Word, n.Count, nil, nil, nil, orNull(strings.Join(n.Like, ", ")), orNull(strings.Join(verbs, ", "))}
	if n.Concept != nil {
		row[2], row[3], row[4] = n.Concept.Lemma(), n.Concept.ID, math.Round(n.Support*100)/100
	}
	return row
}
