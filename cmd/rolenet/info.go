package main

import (
	"cmp"
	"fmt"

	"github.com/urfave/cli/v2"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/schema"
)

func infoCommand() *cli.Command {
	return &cli.Command{
		Name:        "info",
		Usage:       "summarise the file: its sources, what was learned and how",
		Description: examples("", "rolenet info", "rolenet info --db fr.db --format json"),
		Flags:       []cli.Flag{formatFlag("table")},
		Before:      arguments(0, 0),
		Action:      func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return info(c, tx) }) },
	}
}

func info(c *cli.Context, tx *store.Tx) error {
	summary, err1 := tx.Summary()
	sources, err2 := tx.Sources()
	runs, err3 := tx.Runs(true)
	sentences, err4 := tx.SentenceCounts()
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	var rows [][]any
	add := func(kind, name, format string, args ...any) {
		rows = append(rows, []any{kind, name, fmt.Sprintf(format, args...)})
	}
	add("file", c.String("db"), "format version %d", schema.Version)
	for _, l := range summary.Lexicons {
		add(store.WordnetSource, l.ID, "version %s, language %s, %d synsets", l.Version, l.Language, l.Synsets)
	}
	for _, corpus := range summary.Corpora {
		add(store.CorpusSource, corpus.Name, "%d rows, %.0f occurrences%s", corpus.Rows, corpus.Occurrences, weighing(corpus.Weight))
		if n := sentences[corpus.Name]; n > 0 {
			add("sentences", corpus.Name, "%d, which whoever gets this file can read", n)
		}
	}
	for _, s := range sources {
		if s.Kind != store.WordnetSource && s.Kind != store.CorpusSource {
			add(s.Kind, s.Name, "from %s", s.Path)
		}
	}
	settings := map[string]string{}
	for _, run := range runs {
		if run.Role == "" {
			add("learned", run.Step, "%s", run.Settings)
		} else if run.Step == store.Relations.String() {
			settings[run.Role] = run.Settings
		}
	}
	for _, role := range summary.Roles {
		if settings[role.Name] == "" && role.Relations == 0 {
			add("role", role.Name, "not learned")
		} else {
			add("role", role.Name, "%d relations for %d verb senses %s", role.Relations, role.Verbs,
				cmp.Or(settings[role.Name], "(not learned from the present input)"))
		}
	}
	if weights, err := stage.Adaptation(tx); err != nil {
		return err
	} else if len(weights) > 0 {
		add("learned", "model", "adapted to decisions; `rolenet learn model --forget` undoes that")
	}
	d := summary.Decisions
	add("review", "decisions", "%d accepted, %d rejected, %d of them orphaned", d.Accepted, d.Rejected, d.Orphaned)
	return printTable(c, []string{"kind", "name", "content"}, rows)
}

// weighing tells of a corpus's weight, unless that is 1.
func weighing(weight float64) string {
	switch weight {
	case 0:
		return ", weight 0 (set aside)"
	case 1:
		return ""
	}
	return fmt.Sprint(", weight ", weight)
}
