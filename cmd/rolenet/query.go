package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/corpus"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	queries "rolenet/sql"
)

func queryCommand() *cli.Command {
	return &cli.Command{
		Name:      "query",
		Usage:     "run a ready-made query or your own SQL, read-only",
		ArgsUsage: "[NAME|SQL [VALUE...]]",
		Description: examples(
			"With no argument it lists the ready-made queries. Values fill the parameters ?1, ?2 and so on.",
			"rolenet query",
			"rolenet query verb drink",
			"rolenet query --sql verb",
			`rolenet query "SELECT verb, confidence FROM involved_instrument WHERE noun = ?" knife`),
		Flags: []cli.Flag{
			formatFlag("table"),
			&cli.BoolFlag{Name: "sql", Usage: "print the named query, and do not run it", DisableDefaultText: true},
		},
		Action: query,
	}
}

func query(c *cli.Context) error {
	if !c.Args().Present() {
		var rows [][]any
		for _, q := range queries.All() {
			rows = append(rows, []any{q.Name, strings.Join(q.Parameters, " "), q.Summary})
		}
		return printTable(c, []string{"name", "takes", "gives"}, rows)
	}
	text, values := c.Args().First(), c.Args().Tail()
	q, named := queries.Find(text)
	if named {
		if c.Bool("sql") {
			_, err := c.App.Writer.Write([]byte(q.SQL))
			return err
		}
		if len(values) != len(q.Parameters) {
			return usageError(c, "run this one as `rolenet query %s`", strings.Join(append([]string{q.Name}, q.Parameters...), " "))
		}
		text = q.SQL
	} else if c.Bool("sql") || !strings.ContainsAny(text, " \t\n(*") {
		return usageError(c, "there is no query named %q, and `rolenet query` lists them", text)
	}
	args := make([]any, len(values))
	for i, value := range values {
		if args[i] = value; !named {
			args[i] = numberOrText(value)
		}
	}
	if named {
		if err := read(c, func(tx *store.Tx) error { return resolveValues(tx, q, args) }); err != nil {
			return err
		}
	}
	// The driver can interrupt only the search for the first row. A query changes
	// nothing, so it is safe to leave running.
	done := make(chan error, 1)
	go func() {
		done <- open(c, func(db *store.DB) error {
			return printRows(c, func(out store.RowWriter) error { return db.Query(c.Context, out, text, args...) })
		})
	}()
	select {
	case err := <-done:
		return err
	case <-c.Done():
		return c.Err()
	}
}

// resolveValues spells a query's verbs and nouns as the wordnet does. The name of
// one sense becomes its synset's id, where the query takes one.
func resolveValues(tx *store.Tx, q queries.Query, values []any) error {
	for i, parameter := range q.Parameters {
		if parameter == "SLOT" {
			values[i] = corpus.Slot(values[i].(string))
		}
		pos, ok := map[string]wordnet.POS{"VERB": wordnet.Verb, "NOUN": wordnet.Noun}[parameter]
		if !ok {
			continue
		}
		readings, err := lookup.Find(tx, values[i].(string), pos)
		if err != nil {
			return err
		}
		if values[i] = readings[0].Word; readings[0].Given >= 0 && strings.Contains(q.SQL, fmt.Sprintf("id = ?%d", i+1)) {
			synsets, err := lookup.Of(tx, readings[0])
			if err != nil {
				return err
			}
			values[i] = synsets[0].ID
		}
	}
	return nil
}

// numberOrText gives a value the type that it looks like, since SQLite ranks
// every number below every text: `count(*) > '5'` never holds. An id such as
// 007 stays text.
func numberOrText(value string) any {
	if n, err := strconv.ParseInt(value, 10, 64); err == nil && strconv.FormatInt(n, 10) == value {
		return n
	}
	if x, err := strconv.ParseFloat(value, 64); err == nil && strings.Contains(value, ".") {
		return x
	}
	return value
}
