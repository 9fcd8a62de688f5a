package main

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/fault"
	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/sketch"
)

func sketchCommand() *cli.Command {
	return &cli.Command{
		Name:      "sketch",
		Usage:     "print a verb's nouns in every slot, or a noun's verbs, ranked by logDice and grouped by sense",
		ArgsUsage: "WORD|SYNSET",
		Description: examples(
			"Each line has a sense of the word, or ? if the file does not tell it. A collocate is followed by its logDice\n"+
				"and its count, and stands behind the [concept] that covers the noun. Naming a sense keeps to that sense.",
			"rolenet sketch play",
			"rolenet sketch --noun water",
			"rolenet sketch play.v.03 --limit 30",
			"rolenet sketch whisk --source recipes.conllu --format csv"),
		Flags: []cli.Flag{
			posFlag(wordnet.Noun),
			posFlag(wordnet.Verb),
			&cli.StringFlag{Name: "source", Usage: "keep to the corpus `NAME`"},
			&cli.IntFlag{Name: "limit", Value: 8, Usage: "show at most `N` collocates in a slot"},
			formatFlag("table"),
		},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return showSketch(c, tx) }) },
	}
}

func showSketch(c *cli.Context, tx *store.Tx) error {
	pos, err := partOfSpeech(c)
	if err != nil {
		return err
	}
	readings, err := lookup.Find(tx, strings.Join(c.Args().Slice(), " "), pos)
	if err != nil {
		return err
	}
	reading, err := sketch.Commonest(tx, readings, c.String("source"))
	if errors.Is(err, fault.NoCounts) {
		if proposals, _ := review.Proposals(tx); proposals > 0 {
			newReporter(c).Notef("the file has no corpus of its own to sketch, so these are the word's relations, as `show` prints them")
			return show(c, tx)
		}
	}
	if err != nil {
		return err
	}
	s, err := sketch.Of(tx, reading, sketch.Options{Source: c.String("source"), Limit: c.Int("limit")})
	if err != nil {
		return err
	}
	defer noteSketched(c, s, readings)
	if !strings.EqualFold(c.String("format"), "table") {
		return printTable(c, sketchColumns, sketchRows(s))
	}
	_, err = c.App.Writer.Write([]byte(sketchText(s, c.IsSet("limit"))))
	return err
}

// noteSketched explains an empty sketch, and tells how to get those of the name's other readings.
func noteSketched(c *cli.Context, s sketch.Sketch, readings []wordnet.Reading) {
	report := newReporter(c)
	if len(s.Slots) == 0 {
		report.Notef("%s has no collocates in %s", strings.Join(c.Args().Slice(), " "), cmp.Or(c.String("source"), "the corpora in use"))
	}
	var others []string
	for _, r := range readings {
		if r.Word != s.Word || r.POS != s.POS {
			others = append(others, "`sketch --"+posNames[r.POS]+" "+r.Word+"`")
		}
	}
	if len(others) > 0 {
		report.Notef("see also %s", strings.Join(others, " and "))
	}
}

var sketchColumns = []string{"word", "pos", "slot", "sense", "concept_id", "concept", "collocate", "collocate_sense", "count", "log_dice"}

func sketchRows(s sketch.Sketch) (rows [][]any) {
	key := func(synset *lookup.Synset) any {
		if synset == nil {
			return nil
		}
		return cmp.Or(synset.Sense(synset.Word).Key, synset.ID)
	}
	for _, slot := range s.Slots {
		for _, sense := range slot.Senses {
			for _, group := range sense.Groups {
				var id, concept any
				if group.Concept != nil {
					id, concept = group.Concept.ID, group.Concept.Lemma()
				}
				for _, c := range group.Collocates {
					rows = append(rows, []any{
						s.Word, string(s.POS), slot.Name, key(sense.Synset), id, concept, c.Word, key(c.Synset), c.Count, math.Round(c.LogDice*100) / 100,
					})
				}
			}
		}
	}
	return rows
}
