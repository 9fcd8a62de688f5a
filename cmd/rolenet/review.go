package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/review"
	"rolenet/kb/store"
)

func reviewCommand() *cli.Command {
	return &cli.Command{
		Name:  "review",
		Usage: "record a lexicographer's decisions, which outlast relearning and rebuilding",
		Subcommands: []*cli.Command{
			decideCommand("accept", review.Accepted, "accept a relation, be it proposed or not",
				"Proposed relations to concepts below the noun are then hidden.",
				"rolenet review accept drink.v.01 patient beverage",
				"rolenet review accept 'cut%2:35:00::' involved_instrument knife.n.01 --note 'as in the gloss'"),
			decideCommand("reject", review.Rejected, "reject a relation",
				"Only this concept is rejected: a narrower one may still be proposed.",
				"rolenet review reject eat.v.01 patient substance.n.01 --note 'too broad'"),
			decideCommand("reset", review.Undecided, "withdraw a decision, with its note",
				"Name an orphaned decision by the sense keys that `rolenet review list` shows.",
				"rolenet review reset drink.v.01 patient beverage"),
			applyCommand(),
			{
				Name:        "list",
				Usage:       "print every decision",
				Description: examples("", "rolenet review list", "rolenet review list --format csv > decisions.csv"),
				Flags:       []cli.Flag{formatFlag("table")},
				Before:      arguments(0, 0),
				Action:      listDecisions,
			},
		},
	}
}

func listDecisions(c *cli.Context) error {
	format := strings.ToLower(c.String("format"))
	return read(c, func(tx *store.Tx) error {
		return writeRows(c.App.Writer, format, func(out store.RowWriter) error {
			if !isSheet(format) {
				return review.DecisionTable(tx, out)
			}
			if format == "csv" && startsFile(c.App.Writer) {
				out = marked{out}
			}
			return review.DecisionSheet(tx, out)
		})
	})
}

func decideCommand(name string, verdict review.Verdict, usage, text string, lines ...string) *cli.Command {
	command := &cli.Command{
		Name:      name,
		Usage:     usage,
		ArgsUsage: "VERB RELATION NOUN",
		Description: examples("VERB and NOUN are sense keys, synset ids, ILIs, names like eat.v.01, or words with one sense.\n"+
			"RELATION is a role, such as patient or involved_patient.\n"+text, lines...),
		Before: arguments(3, 3),
		Action: func(c *cli.Context) error {
			var outcome string
			err := write(c, func(tx *store.Tx) (err error) {
				var note *string
				if c.IsSet("note") {
					note = new(c.String("note"))
				}
				outcome, err = review.DecideByName(tx, c.Args().Get(0), c.Args().Get(1), c.Args().Get(2), verdict, note)
				return err
			})
			if err == nil {
				newReporter(c).Notef("%s", outcome)
			}
			return err
		},
	}
	if verdict != review.Undecided {
		command.Flags = []cli.Flag{&cli.StringFlag{Name: "note", Usage: "keep this `TEXT` with the decision, in place of its old note"}}
	}
	return command
}
