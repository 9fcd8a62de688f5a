package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
)

func learnModelCommand() *cli.Command {
	return &cli.Command{
		Name:  "model",
		Usage: "adapt the model of relations to the file's decisions",
		Description: examples(
			"The decisions on a fifth of the verb senses are held out. The adapted model is stored in the file only\n"+
				"if it foretells them better than the present one, and `learn relations` then uses it.",
			"rolenet learn model && rolenet learn relations",
			"rolenet learn model --forget"),
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "forget", Usage: "go back to the built-in model", DisableDefaultText: true}},
		Before: arguments(0, 0),
		Action: learnModel,
	}
}

func learnModel(c *cli.Context) error {
	const next = "`rolenet learn relations` applies it"
	report := newReporter(c)
	defer report.close()
	if c.Bool("forget") {
		err := use(c, func(f *kb.File) error { return learn.ForgetModel(c.Context, f) })
		if err == nil {
			report.Notef("%s has the built-in model; %s", c.String("db"), next)
		}
		return err
	}
	var a learn.Adapted
	err := use(c, func(f *kb.File) (err error) {
		a, err = learn.Model(c.Context, f, report)
		return err
	})
	if err != nil {
		return err
	}
	report.Notef("fitted to %d decisions, with %d more held out", a.Decisions-a.HeldOut, a.HeldOut)
	if a.Unheard > 0 {
		report.Notef("  left out, as the model would never propose their concepts: %d", a.Unheard)
	}
	report.Notef("  the present model agrees with %.1f%% of those held out (log loss %.3f)", 100*a.Old.Share, a.Old.Loss)
	report.Notef("  the adapted model agrees with %.1f%% (log loss %.3f)", 100*a.New.Share, a.New.Loss)
	if a.Kept {
		report.Notef("%s now has the adapted model; %s", c.String("db"), next)
	} else {
		report.Notef("%s keeps its present model, as the adapted one is no better", c.String("db"))
	}
	return nil
}
