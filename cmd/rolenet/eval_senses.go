package main

import (
	"maps"
	"math"
	"slices"

	"github.com/urfave/cli/v2"

	"rolenet/kb/store"
	"rolenet/learn/annotate"
	"rolenet/learn/evaluate"
)

func evalSensesCommand() *cli.Command {
	return &cli.Command{
		Name:      "senses",
		Usage:     "measure disambiguation for each verb, or compare two lexicons",
		ArgsUsage: "GOLD",
		Description: examples(
			"GOLD is labelled uses, as for `import examples`. accuracy is of the one answer, prior_accuracy of\n"+
				"the likeliest sense whatever the arguments, and recall and precision of every sense that matches.\n"+
				"--against adds by how much each exceeds another lexicon's, as in Taylor et al.'s Table 1.",
			"rolenet eval senses test.tsv",
			"rolenet eval senses test.tsv --against by-hand.txt"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "lexicon", TakesFile: true, Usage: "measure the text lexicon in `FILE`", DefaultText: "the file's entries"},
			&cli.StringFlag{Name: "against", TakesFile: true, Usage: "compare it with the text lexicon in `FILE`"},
			formatFlag("table"),
		},
		Before: arguments(1, 1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return evalSenses(c, tx) }) },
	}
}

func evalSenses(c *cli.Context, tx *store.Tx) error {
	report := newReporter(c)
	columns := []string{"verb", "uses", "accuracy", "prior_accuracy", "recall", "precision"}
	paths := []string{c.String("lexicon")}
	if c.String("against") != "" {
		paths = append(paths, c.String("against"))
		columns = append(columns, "accuracy_difference", "recall_difference", "precision_difference")
	}
	classifiers, err := annotate.Load(c.Context, tx, report, paths...)
	if err == nil && paths[0] == "" {
		err = noteDue(tx, report)
	}
	if err != nil {
		return err
	}
	results, err := evaluate.Senses(c.Context, classifiers, c.Args().First(), report)
	if err != nil {
		return err
	}
	own, other := results[0], results[len(results)-1]
	var rows [][]any
	add := func(name string, uses int, a, b evaluate.SenseScores) {
		row := []any{name, uses}
		for _, x := range []float64{a.Accuracy, a.PriorAccuracy, a.Recall, a.Precision, a.Accuracy - b.Accuracy, a.Recall - b.Recall, a.Precision - b.Precision} {
			row = append(row, math.Round(x*1e4)/1e4+0)
		}
		rows = append(rows, row[:len(columns)])
	}
	for _, verb := range slices.Sorted(maps.Keys(own.ByVerb)) {
		add(verb, own.ByVerb[verb].Uses, own.ByVerb[verb].Scores(), other.ByVerb[verb].Scores())
	}
	add("(all)", own.Total.Uses, own.Total.Scores(), other.Total.Scores())
	return printTable(c, columns, rows)
}
