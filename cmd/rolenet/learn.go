package main

import (
	"cmp"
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
			stageCommand("roles", "run every stage: classes, senses, cuts and relations", kb.Classes, kb.Relations, "--roles patient,agent"),
			stageCommand("classes", "cluster the word pairs into latent semantic classes", kb.Classes, kb.Classes, "--classes 50 --seed 7"),
			stageCommand("senses", "divide the word counts among sense pairs", kb.Senses, kb.Senses, "--senses lsc"),
			stageCommand("cuts", "cut the noun tree for each verb sense, and choose its relations", kb.Cuts, kb.Relations, "--weight 10000"),
			stageCommand("relations", "judge each verb sense's concepts, and choose its relations", kb.Relations, kb.Relations, "--generality 2"),
			learnModelCommand(),
			learnRestrictionsCommand(),
		},
	}
}

func stageCommand(name, usage string, first, last kb.Stage, flags string) *cli.Command {
	return &cli.Command{
		Name:  name,
		Usage: usage,
		Description: examples(
			"A setting that you leave out stays as the file was last learned. The output of later stages is cleared.",
			"rolenet learn "+name, "rolenet learn "+name+" "+flags),
		Flags:  settingsFlags(first),
		Before: arguments(0, 0),
		Action: func(c *cli.Context) error {
			report := newReporter(c)
			defer report.close()
			if err := write(c, func(tx *kb.Tx) error { return relearn(c, tx, first, last, report) }); err != nil {
				return err
			}
			if last < kb.Relations {
				report.Notef("%s: %s learned; the next stage is `rolenet learn %s`", c.String("db"), last, last+1)
				return nil
			}
			return readAfterwards(c, func(tx *kb.Tx) error { return reportRelations(c, tx, report) })
		},
	}
}

func relearn(c *cli.Context, tx *kb.Tx, first, last kb.Stage, report *reporter) error {
	settings, err := learn.LastSettings(tx)
	if err != nil {
		return err
	}
	plan, err := newPlan(c, settings, first, last)
	if err != nil {
		return err
	}
	main, err := learn.LoadWordnet(tx)
	if err != nil {
		return err
	}
	return learn.Roles(c.Context, tx, main, plan, report)
}

// settingsFlags hides the flags of the stages before first, which [newPlan] refuses.
func settingsFlags(first kb.Stage) []cli.Flag {
	d := learn.Defaults
	return []cli.Flag{
		&cli.StringFlag{Name: "roles", Usage: "the roles to learn, as a `LIST` with commas", DefaultText: "all"},
		&cli.StringFlag{Name: "senses", Value: d.Senses, Hidden: first > kb.Senses,
			Usage: "the `METHOD` by which words become senses: context|lsc|uniform"},
		&cli.StringFlag{Name: "weight", Value: fmt.Sprint(d.Weight), Hidden: first > kb.Cuts,
			Usage: "the weight `C` of the data in a tree cut, or mdl for standard MDL"},
		&cli.Float64Flag{Name: "generality", Value: d.Generality, Usage: "`G` above 1 gives fewer and broader relations; below 1, more and narrower"},
		&cli.IntFlag{Name: "classes", Value: d.Classes, Hidden: first > kb.Classes, Usage: "the `NUMBER` of latent semantic classes"},
		&cli.IntFlag{Name: "iterations", Value: d.Iterations, Hidden: first > kb.Classes, Usage: "the `NUMBER` of EM iterations"},
		&cli.Int64Flag{Name: "seed", Value: d.Seed, Hidden: first > kb.Classes, Usage: "the `NUMBER` from which EM starts"},
	}
}

// newPlan overrides settings with the flags that were given.
func newPlan(c *cli.Context, s learn.Settings, first, last kb.Stage) (learn.Plan, error) {
	// The file would record such a setting, and hold what was learned without it.
	for stage, flags := range [][]string{kb.Classes: {"classes", "iterations", "seed"}, kb.Senses: {"senses"}, kb.Cuts: {"weight"}}[:first] {
		if i := slices.IndexFunc(flags, c.IsSet); i >= 0 {
			return learn.Plan{}, fmt.Errorf("--%s is for an earlier stage: give it to `rolenet learn %s` or `rolenet learn roles`",
				flags[i], kb.Stage(stage))
		}
	}
	override(c, "senses", &s.Senses, strings.ToLower(c.String("senses")))
	override(c, "generality", &s.Generality, c.Float64("generality"))
	override(c, "classes", &s.Classes, c.Int("classes"))
	override(c, "iterations", &s.Iterations, c.Int("iterations"))
	override(c, "seed", &s.Seed, c.Int64("seed"))
	var err error
	if c.IsSet("weight") {
		err = s.Weight.UnmarshalText([]byte(c.String("weight")))
	}
	roles := strings.FieldsFunc(c.String("roles"), func(r rune) bool { return r == ',' || r == ' ' })
	return learn.Plan{Settings: s, First: first, Last: last, Roles: roles}, cmp.Or(err, s.Check())
}

func override[T any](c *cli.Context, flag string, setting *T, value T) {
	if c.IsSet(flag) {
		*setting = value
	}
}

// reportRelations says what has been learned.
func reportRelations(c *cli.Context, tx *kb.Tx, report *reporter) error {
	roles, err1 := tx.RoleSizes()
	decisions, err2 := tx.DecisionCounts()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	var learned []string
	for _, role := range roles {
		if role.Relations > 0 {
			learned = append(learned, fmt.Sprintf("%d %s relations for %d verb senses", role.Relations, role.Name, role.Verbs))
		}
	}
	if len(learned) == 0 {
		learned = []string{"no relations: nothing is likely enough to be good. Add counts, or the corpus `starter` for English"}
	}
	report.Notef("%s has %s", c.String("db"), strings.Join(learned, ",\n  "))
	reportOrphans(decisions, report)
	return nil
}

func reportOrphans(decisions kb.DecisionCounts, report *reporter) {
	if decisions.Orphaned > 0 {
		report.Notef("decisions whose synset this wordnet lacks: %d; they are kept, and `rolenet query orphans` lists them", decisions.Orphaned)
	}
}
