package main

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
	"rolenet/learn/evaluate"
)

func partFlag() cli.Flag {
	return &cli.StringFlag{Name: "part", Usage: "take only the rows whose column part is `NAME`", DefaultText: "all but train"}
}

func thousandths(x float64) float64 { return math.Round(x*1e3) / 1e3 }

func evalGradesCommand() *cli.Command {
	return &cli.Command{
		Name:      "grades",
		Usage:     "say how many of the published relations are good or wrong, by graded ones",
		ArgsUsage: "GRADES",
		Description: examples(
			"GRADES is a table with the columns role, verb_key, noun_key and grade: good, broad, narrow or wrong.\n"+
				"Patients whose column slot is subj are counted apart, as subject_patient.\n"+
				"good and wrong are shares of the published relations that have a grade (the rest are too broad or\n"+
				"too narrow), confidence is their mean, and ungraded is the share that have none.\n"+
				"served is the share of the table's verb senses that have a good relation.",
			"rolenet eval grades relations.tsv"),
		Flags:  []cli.Flag{partFlag(), formatFlag("table")},
		Before: arguments(1, 1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return evalGrades(c, tx) }) },
	}
}

func evalGrades(c *cli.Context, tx *store.Tx) error {
	tallies, err := evaluate.Grades(c.Context, tx, c.Args().First(), strings.ToLower(c.String("part")), newReporter(c))
	if err != nil {
		return err
	}
	var rows [][]any
	for _, role := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[role]
		s := t.Scores()
		rows = append(rows, []any{
			role, t.Verbs, t.Relations, thousandths(s.Good), thousandths(s.Wrong), thousandths(s.Served), thousandths(s.Ungraded), thousandths(s.Confidence),
		})
	}
	return printTable(c, []string{"role", "verb_senses", "relations", "good", "wrong", "served", "ungraded", "confidence"}, rows)
}

func evalTriplesCommand() *cli.Command {
	return &cli.Command{
		Name:      "triples",
		Usage:     "measure the senses and roles that the model gives to labelled verb-slot-noun triples",
		ArgsUsage: "TRIPLES",
		Description: examples(
			"TRIPLES is a table with the columns verb, slot, noun, role, verb_keys and noun_keys; any of the keys is right.\n"+
				"Senses are counted for words that have several, and roles outside obj. The baseline is the\n"+
				"first sense, or the role that the slot feeds.",
			"rolenet eval triples triples.tsv"),
		Flags:  []cli.Flag{partFlag(), formatFlag("table")},
		Before: arguments(1, 1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return evalTriples(c, tx) }) },
	}
}

func evalTriples(c *cli.Context, tx *store.Tx) error {
	result, err := evaluate.Triples(c.Context, tx, c.Args().First(), strings.ToLower(c.String("part")), newReporter(c))
	if err != nil {
		return err
	}
	row := func(name string, a evaluate.Accuracy) []any {
		right, baseline := a.Shares()
		return []any{name, a.Asked, thousandths(right), thousandths(baseline)}
	}
	return printTable(c, []string{"measure", "triples", "accuracy", "baseline"},
		[][]any{row("verb_sense", result.VerbSense), row("noun_sense", result.NounSense), row("role", result.Role)})
}
