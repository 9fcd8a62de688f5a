package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn"
)

func reviewCommand() *cli.Command {
	return &cli.Command{
		Name:  "review",
		Usage: "record a lexicographer's decisions, which outlast relearning and rebuilding",
		Subcommands: []*cli.Command{
			decideCommand("accept", kb.Accepted, "accept a relation, be it proposed or not",
				"Proposed relations to concepts below the noun are then hidden.",
				"rolenet review accept drink.v.01 patient beverage",
				"rolenet review accept 'cut%2:35:00::' involved_instrument knife.n.01 --note 'as in the gloss'"),
			decideCommand("reject", kb.Rejected, "reject a relation",
				"Only this concept is rejected: a narrower one may still be proposed.",
				"rolenet review reject eat.v.01 patient substance.n.01 --note 'too broad'"),
			decideCommand("reset", kb.Undecided, "withdraw a decision, with its note",
				"Name an orphaned decision by the sense keys that `rolenet review list` shows.",
				"rolenet review reset drink.v.01 patient beverage"),
			applyCommand(),
			{
				Name:        "list",
				Usage:       "print every decision",
				Description: examples("", "rolenet review list", "rolenet review list --format csv > decisions.csv"),
				Flags:       []cli.Flag{formatFlag("table")},
				Before:      arguments(0, 0),
				Action: func(c *cli.Context) error {
					return read(c, func(tx *kb.Tx) error { return printRows(c, tx.DecisionTable) })
				},
			},
		},
	}
}

func decideCommand(name string, verdict kb.Verdict, usage, text string, lines ...string) *cli.Command {
	command := &cli.Command{
		Name:      name,
		Usage:     usage,
		ArgsUsage: "VERB RELATION NOUN",
		Description: examples("VERB and NOUN are sense keys, synset ids, ILIs, names like eat.v.01, or words with one sense.\n"+
			"RELATION is a role, such as patient or involved_patient.\n"+text, lines...),
		Before: arguments(3, 3),
		Action: func(c *cli.Context) error {
			var outcome string
			err := write(c, func(tx *kb.Tx) (err error) {
				outcome, err = decide(c, tx, verdict)
				return err
			})
			if err == nil {
				newReporter(c).Notef("%s", printable(outcome))
			}
			return err
		},
	}
	if verdict != kb.Undecided {
		command.Flags = []cli.Flag{&cli.StringFlag{Name: "note", Usage: "keep this `TEXT` with the decision, in place of its old note"}}
	}
	return command
}

// decide records the verdict, and says what came of it.
func decide(c *cli.Context, tx *kb.Tx, verdict kb.Verdict) (string, error) {
	verbName, nounName := c.Args().Get(0), c.Args().Get(2)
	roles, err := tx.Roles(c.Args().Get(1))
	if err != nil {
		return "", err
	}
	role := roles[0]
	if verdict == kb.Undecided {
		if dropped, err := tx.DropOrphan(role, verbName, nounName); dropped || err != nil {
			return fmt.Sprintf("%s %s %s: the orphaned decision is withdrawn", verbName, role.Name, nounName), err
		}
	}
	verb, err1 := tx.One(verbName, wordnet.Verb)
	noun, err2 := tx.One(nounName, wordnet.Noun)
	if err := cmp.Or(err1, err2); err != nil {
		return "", err
	}
	var text *string
	if c.IsSet("note") {
		text = new(c.String("note"))
	}
	changed, err := learn.Decide(tx, kb.Claim{Role: role.No, Verb: verb.No, Noun: noun.No}, verdict, text)
	outcome := cmp.Or(string(verdict), "undecided")
	if !changed {
		outcome += ", as it was"
	}
	return fmt.Sprintf("%s (%s) %s %s (%s): %s", verb.Lemma, verb.ID, role.Name, noun.Lemma, noun.ID, outcome), err
}
