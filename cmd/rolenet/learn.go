package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/learn"
)

func learnCommand() *cli.Command {
	return &cli.Command{
		Name:  "learn",
		Usage: "learn again from what the file holds",
		Subcommands: []*cli.Command{
			stageCommand("roles", "run every stage: classes, senses, cuts and relations", learn.StageClasses, learn.StageRelations, "--roles patient,agent"),
			stageCommand("classes", "cluster the word pairs into latent semantic classes", learn.StageClasses, learn.StageClasses, "--classes 50 --seed 7"),
			stageCommand("senses", "divide the word counts among sense pairs", learn.StageSenses, learn.StageSenses, "--senses lsc"),
			stageCommand("cuts", "cut the noun tree for each verb sense, and choose its relations", learn.StageCuts, learn.StageRelations, "--weight 10000"),
			stageCommand("relations", "judge each verb sense's concepts, and choose its relations", learn.StageRelations, learn.StageRelations, "--generality 2"),
			learnModelCommand(),
			learnRestrictionsCommand(),
		},
	}
}

func stageCommand(name, usage string, first, last learn.Stage, flags string) *cli.Command {
	return &cli.Command{
		Name:  name,
		Usage: usage,
		Description: examples(
			"A setting that you leave out stays as each role was last learned. The output of later stages is cleared.",
			"rolenet learn "+name, "rolenet learn "+name+" "+flags),
		Flags:  settingsFlags(first),
		Before: arguments(0, 0),
		Action: learning(func(c *cli.Context) error { return relearn(c, first, last) }),
	}
}

func relearn(c *cli.Context, first, last learn.Stage) error {
	plan, err := newPlan(c, first, last)
	if err != nil {
		return err
	}
	report := newReporter(c)
	defer report.close()
	if err := use(c, func(f *kb.File) error { return learn.Roles(c.Context, f, plan, report) }); err != nil {
		return err
	}
	if last < learn.StageRelations {
		report.Notef("%s: %s learned; the next stage is `rolenet learn %s`", c.String("db"), last, last+1)
		return nil
	}
	return readAfterwards(c, report, noteRelations)
}

// settingsFlags hides the flags of the stages before first, which [newPlan] refuses.
func settingsFlags(first learn.Stage) []cli.Flag {
	d := learn.Defaults()
	return []cli.Flag{
		&cli.StringFlag{Name: "roles", Usage: "the roles to learn, as a `LIST` with commas", DefaultText: "all"},
		&cli.StringFlag{Name: "senses", Value: d.Senses, Hidden: first > learn.StageSenses,
			Usage: "the `METHOD` by which words become senses: context|lsc|uniform"},
		&cli.BoolFlag{Name: "alone", Hidden: first > learn.StageSenses, DisableDefaultText: true,
			Usage: "learn another language from its own corpus, with no English evidence"},
		&cli.StringFlag{Name: "weight", Value: fmt.Sprint(d.Weight), Hidden: first > learn.StageCuts,
			Usage: "the weight `C` of the data in a tree cut, or mdl for standard MDL"},
		&cli.Float64Flag{Name: "generality", Value: d.Generality, Usage: "`G` above 1 gives fewer and broader relations; below 1, more and narrower"},
		&cli.IntFlag{Name: "classes", Value: d.Classes, Hidden: first > learn.StageClasses, Usage: "the `NUMBER` of latent semantic classes"},
		&cli.IntFlag{Name: "iterations", Value: d.Iterations, Hidden: first > learn.StageClasses, Usage: "the `NUMBER` of EM iterations"},
		&cli.Int64Flag{Name: "seed", Value: d.Seed, Hidden: first > learn.StageClasses, Usage: "the `NUMBER` from which EM starts"},
	}
}

// newPlan overrides settings with the flags that were given.
func newPlan(c *cli.Context, first, last learn.Stage) (learn.Plan, error) {
	// The file would record such a setting, and hold what was learned without it.
	for stage, flags := range [][]string{learn.StageClasses: {"classes", "iterations", "seed"}, learn.StageSenses: {"senses", "alone"}, learn.StageCuts: {"weight"}}[:first] {
		if i := slices.IndexFunc(flags, c.IsSet); i >= 0 {
			return learn.Plan{}, fmt.Errorf("--%s is for an earlier stage: give it to `rolenet learn %s` or `rolenet learn roles`",
				flags[i], learn.Stage(stage))
		}
	}
	var weight learn.Weight
	if err := weight.UnmarshalText([]byte(c.String("weight"))); err != nil {
		return learn.Plan{}, err
	}
	roles := strings.FieldsFunc(c.String("roles"), func(r rune) bool { return r == ',' || r == ' ' })
	return learn.Plan{First: first, Last: last, Roles: roles, Adjust: func(s *learn.Settings) {
		override(c, "senses", &s.Senses, strings.ToLower(c.String("senses")))
		override(c, "alone", &s.Alone, c.Bool("alone"))
		override(c, "weight", &s.Weight, weight)
		override(c, "generality", &s.Generality, c.Float64("generality"))
		override(c, "classes", &s.Classes, c.Int("classes"))
		override(c, "iterations", &s.Iterations, c.Int("iterations"))
		override(c, "seed", &s.Seed, c.Int64("seed"))
	}}, nil
}

func override[T any](c *cli.Context, flag string, setting *T, value T) {
	if c.IsSet(flag) {
		*setting = value
	}
}
