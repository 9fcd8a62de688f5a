package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/input"
	"rolenet/kb/review"
	"rolenet/kb/store"
)

func applyCommand() *cli.Command {
	return &cli.Command{
		Name:      "apply",
		Usage:     "record the decisions in an edited export",
		ArgsUsage: "FILE",
		Description: examples(
			"Change a row's status to accepted or rejected, or an accepted one's back to proposed.\n"+
				"You may add rows, and a column called note. A row that you leave alone never undoes a\n"+
				"later verdict, and a table with a fault changes nothing.",
			"rolenet export --format csv -o review.csv",
			"rolenet review apply review.csv"),
		Before: arguments(1, 1),
		Action: applyDecisions,
	}
}

func applyDecisions(c *cli.Context) error {
	file, err := input.Open(c.Context, c.Args().First())
	if err != nil {
		return err
	}
	defer file.Close()
	var a review.Applied
	err = write(c, func(tx *store.Tx) (err error) {
		a, err = review.ApplyDecisions(tx, file)
		return err
	})
	if err != nil {
		return err
	}
	newReporter(c).Notef("%s: %d accepted, %d rejected, %d reset, %d as they were",
		file.Name, a.Changed[review.Accepted], a.Changed[review.Rejected], a.Changed[review.Undecided], a.Unchanged)
	if len(a.Changed)+a.Unchanged+len(a.Overtaken) == 0 {
		newReporter(c).Notef("no row has a verdict: write accepted or rejected in the status column")
	}
	warn := func(lines []int, what string) {
		if len(lines) > 0 {
			newReporter(c).Notef("%s:%d: %s (rows like this: %d)", file.Name, lines[0], what, len(lines))
		}
	}
	warn(a.Overtaken, "rejected since the export, and left so; clear decided_at to overrule that")
	warn(a.Unsaved, "the note was not kept, since the row is neither accepted nor rejected")
	warn(a.ForeignID, "an id is not of this wordnet, so the synset was found by its key or ILI")
	warn(a.Orphaned, "left out, since this wordnet too lacks a synset of the orphaned decision")
	return nil
}
