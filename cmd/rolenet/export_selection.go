package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/relation"
	"rolenet/kb/store"
)

func selectionFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "verb", Usage: "keep to the senses of this `VERB`, or to one sense"},
		&cli.StringSliceFlag{Name: "under", Usage: "keep to the verbs, or the nouns, at or below this `SYNSET`"},
		&cli.StringSliceFlag{Name: "lexfile", Usage: "keep to the verbs, or the nouns, of this lexicographer `FILE`, such as verb.contact"},
		&cli.StringSliceFlag{Name: "role", Usage: "keep to this `ROLE`"},
		&cli.IntFlag{Name: "min-count", Usage: "keep to the relations whose corpus nouns add up to at least `N`"},
		&cli.Float64Flag{Name: "min-confidence", Usage: "keep to the relations with a confidence of at least `C`"},
		&cli.BoolFlag{Name: "accepted", Usage: "keep to the relations that were accepted in review", DisableDefaultText: true},
		&cli.BoolFlag{Name: "new", Usage: "leave out the relations that the wordnet has already", DisableDefaultText: true},
		&cli.BoolFlag{Name: "no-person-agent", Usage: "leave out the concept person as an agent", DisableDefaultText: true},
	}
}

// selection returns the filter that those flags ask for.
func selection(c *cli.Context, format string) (store.Filter, error) {
	filter := store.Filter{
		Accepted: c.Bool("accepted"), MinConfidence: c.Float64("min-confidence"), MinCount: c.Int("min-count"),
		New: c.Bool("new"), NoPersonAgent: c.Bool("no-person-agent"),
	}
	switch {
	case !(filter.MinConfidence >= 0 && filter.MinConfidence <= 1):
		return filter, usageError(c, "--min-confidence lies between 0 and 1")
	case filter.MinCount < 0:
		return filter, usageError(c, "--min-count is 0 or more")
	}
	scope := relation.Scope{
		Verbs: c.StringSlice("verb"), Under: c.StringSlice("under"),
		Lexfiles: commaList(c, "lexfile"), Roles: commaList(c, "role"), Lexicon: c.String("lexicon"),
	}
	if !slices.ContainsFunc([]string{"verb", "under", "lexfile", "role", "min-count", "new", "no-person-agent"}, c.IsSet) {
		return filter, nil
	}
	err := read(c, func(tx *store.Tx) (err error) {
		filter, err = scope.Narrow(tx, filter)
		return err
	})
	if err == nil && format == "lexicon" && (filter.Nouns != nil || filter.Roles != nil || filter.MinCount > 0 || filter.New || filter.NoPersonAgent) {
		err = usageError(c, "--format lexicon writes the whole entries of verbs: choose them by --verb, or by --under or --lexfile with verbs")
	}
	return filter, err
}

// noteSelected says so if an export has no relations.
func noteSelected(tx *store.Tx, filter store.Filter, report *reporter) error {
	some, err := relation.Any(tx, filter)
	if err == nil && !some {
		report.Notef("no relation of the file is selected")
	}
	return cmp.Or(err, noteCleared(tx, report))
}

// commaList returns the values of a flag that may be repeated, or hold several.
func commaList(c *cli.Context, name string) (values []string) {
	for _, value := range c.StringSlice(name) {
		values = append(values, strings.Split(value, ",")...)
	}
	return values
}
