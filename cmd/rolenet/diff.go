package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"rolenet/kb/diff"
	"rolenet/kb/wordnet"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "list the relations gained, lost and moved since another file, the largest changes first",
		ArgsUsage: "OTHER.db",
		Description: examples(
			"OTHER.db is the old file, and --db the new one. Synsets are matched by ILI or sense key, so the two may\n"+
				"have different wordnets, and either may be a slim export. Neither is changed.",
			"rolenet diff general.db --roles patient | head -30",
			"rolenet diff wn30.db --db oewn.db --format csv > changes.csv"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "roles", Usage: "compare only the roles in `LIST`, with commas"},
			&cli.Float64Flag{Name: "min-change", Value: 0.1, Usage: "leave out changes of confidence that are below `C`"},
			formatFlag("table"),
		},
		Before: arguments(1, 1),
		Action: func(c *cli.Context) error { return spoolOutput(c, func() error { return compareFiles(c) }) },
	}
}

func compareFiles(c *cli.Context) error {
	least := c.Float64("min-change")
	if !(0 <= least && least <= 1) {
		return usageError(c, "--min-change is from 0 to 1")
	} else if err := checkRedirection(c); err != nil {
		return err
	}
	var old *diff.File
	var oldErr error
	var reading sync.WaitGroup
	reading.Go(func() { old, oldErr = diff.Read(c.Context, c.Args().First()) })
	now, err := diff.Read(c.Context, c.String("db"))
	if reading.Wait(); oldErr != nil && c.Err() == nil {
		return errors.New("the file to compare with: " + oldErr.Error()) // with no kind, whose advice is about --db
	} else if err = cmp.Or(err, oldErr); err != nil {
		return err
	}
	if err := keepRoles(c, old, now); err != nil {
		return err
	}
	changes := slices.DeleteFunc(diff.Compare(old, now), func(change diff.Change) bool {
		return (change.Kind == diff.Stronger || change.Kind == diff.Weaker) && change.Size < least
	})
	noteChanges(c, changes)
	for i, f := range []*diff.File{old, now} {
		if !f.Learned() {
			newReporter(c).Notef("%s has no proposed relations to compare; `rolenet learn roles` makes them", []string{c.Args().First(), c.String("db")}[i])
		}
	}
	if strings.EqualFold(c.String("format"), "table") {
		return printTable(c, briefChangeColumns, briefChangeRows(changes))
	}
	return printTable(c, changeColumns, changeRows(changes))
}

func keepRoles(c *cli.Context, old, now *diff.File) error {
	if !c.IsSet("roles") {
		return nil
	}
	roles, known := strings.Split(c.String("roles"), ","), slices.Compact(slices.Sorted(slices.Values(slices.Concat(old.Roles, now.Roles))))
	for i, name := range roles {
		if roles[i] = strings.TrimPrefix(wordnet.Word(name), "involved_"); !slices.Contains(known, roles[i]) {
			return fmt.Errorf("there is no role %q: the files have %s", name, strings.Join(known, ", "))
		}
	}
	old.Keep(roles)
	now.Keep(roles)
	return nil
}

func noteChanges(c *cli.Context, changes []diff.Change) {
	counts, unmatched := map[diff.Kind]int{}, 0
	for _, change := range changes {
		if counts[change.Kind]++; change.Unmatched {
			unmatched++
		}
	}
	var parts []string
	for _, kind := range diff.Kinds {
		parts = append(parts, fmt.Sprint(counts[kind], " ", kind))
	}
	report := newReporter(c)
	if report.Notef("from %s to %s: %s", c.Args().First(), c.String("db"), strings.Join(parts, ", ")); unmatched > 0 {
		report.Notef("gains and losses whose verb or concept was not found in the other wordnet: %d", unmatched)
	}
}

var (
	briefChangeColumns = []string{"change", "size", "role", "verb", "old", "new", "evidence"}
	changeColumns      = []string{
		"change", "size", "relation", "verb_id", "verb_key", "verb_ili", "verb",
		"old_noun_id", "old_noun_key", "old_noun_ili", "old_noun", "old_confidence",
		"new_noun_id", "new_noun_key", "new_noun_ili", "new_noun", "new_confidence", "evidence", "matched",
	}
)

func briefChangeRows(changes []diff.Change) (rows [][]any) {
	name := func(s *wordnet.Synset) string {
		if len(s.Senses) == 0 {
			return s.ID
		}
		return wordnet.SenseName(wordnet.Word(s.Lemma()), s.POS, max(1, s.Senses[0].Number))
	}
	concept := func(r *diff.Relation) string {
		if r == nil {
			return ""
		}
		return fmt.Sprintf("%s %.2f", name(r.Noun), r.Confidence)
	}
	for _, c := range changes {
		r := c.Relation()
		rows = append(rows, []any{string(c.Kind), fmt.Sprintf("%.2f", c.Size), r.Role, name(r.Verb), concept(c.Old), concept(c.New), r.Evidence})
	}
	return rows
}

func changeRows(changes []diff.Change) (rows [][]any) {
	names := func(s *wordnet.Synset) []any { return []any{s.ID, orNull(s.Key()), orNull(s.ILI), orNull(s.Lemma())} }
	concept := func(r *diff.Relation) []any {
		if r == nil {
			return make([]any, 5)
		}
		return append(names(r.Noun), r.Confidence)
	}
	for _, c := range changes {
		r := c.Relation()
		rows = append(rows, slices.Concat([]any{string(c.Kind), c.Size, "involved_" + r.Role}, names(r.Verb),
			concept(c.Old), concept(c.New), []any{orNull(r.Evidence), !c.Unmatched}))
	}
	return rows
}

func orNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}
