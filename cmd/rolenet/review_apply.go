package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/workbook"
)

func applyCommand() *cli.Command {
	return &cli.Command{
		Name:      "apply",
		Usage:     "record the decisions in an edited export",
		ArgsUsage: "FILE",
		Description: examples(
			"Change a row's status to accepted or rejected, or an accepted one's back to proposed.\n"+
				"You may add rows, and a column of notes. Only what you changed counts. Where the file has\n"+
				"changed too, the row is listed as a conflict and left. A table with a fault changes nothing.",
			"rolenet export --format csv -o review.csv",
			"rolenet review apply review.csv"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "overrule", Usage: "settle conflicts as the table says", DisableDefaultText: true},
			&cli.StringSliceFlag{Name: "notes", Usage: "take notes from the `COLUMN` with this heading too"},
		},
		Before: arguments(1, 1),
		Action: applyDecisions,
	}
}

func applyDecisions(c *cli.Context) error {
	file, err := workbook.Open(c.Context, c.Args().First())
	if err != nil {
		return err
	}
	defer file.Close()
	options := review.ApplyOptions{Overrule: c.Bool("overrule"), NoteColumns: c.StringSlice("notes")}
	var a review.Applied
	err = write(c, func(tx *store.Tx) (err error) {
		a, err = review.ApplyDecisions(tx, file.File, options)
		return err
	})
	if err == nil {
		reportApplied(newReporter(c), file.Name, a, options.Overrule)
	}
	return err
}

func reportApplied(report *reporter, name string, a review.Applied, overruled bool) {
	report.Notef("%s: %d accepted, %d rejected, %d reset, %d as they were",
		name, a.Changed[review.Accepted], a.Changed[review.Rejected], a.Changed[review.Undecided], a.Unchanged)
	if len(a.Changed)+a.Unchanged+len(a.Outdated)+len(a.Conflicts) == 0 {
		report.Notef("no row has a verdict: write accepted or rejected in the status column")
	}
	warn := func(lines []int, what string) {
		if len(lines) > 0 {
			report.Notef("%s:%d: %s (rows like this: %d)", name, lines[0], what, len(lines))
		}
	}
	warn(a.Outdated, "the row was not edited, so what has been decided since it was written stays")
	warn(a.Unsaved, "the note was not kept, since the row is neither accepted nor rejected")
	warn(a.ForeignID, "an id is not of this wordnet, so the synset was found by its key or ILI")
	warn(a.Orphaned, "left out, since this wordnet too lacks a synset of the orphaned decision")
	for _, column := range a.Unread {
		report.Notef("%s: what is written under %q was not kept: if it is notes, apply the table again with --notes %[2]q", name, column)
	}
	for _, conflict := range a.Conflicts {
		report.Notef("%s:%d: conflict: %s is %s here, but %s in the file",
			name, conflict.Line, conflict.Relation, describeDecision(conflict.Row, "undecided"), describeDecision(conflict.File, "withdrawn"))
	}
	switch {
	case len(a.Conflicts) == 0:
	case overruled:
		report.Notef("conflicts settled as the table says: %d", len(a.Conflicts))
	default:
		report.Notef("conflicts left as the file has them: %d; to let the table win, apply it again with --overrule", len(a.Conflicts))
	}
}

func describeDecision(d review.Decision, none review.Verdict) string {
	text := string(cmp.Or(d.Verdict, none))
	if d.Note != "" {
		text += fmt.Sprintf(" with the note %.60q", d.Note)
	}
	return text
}
