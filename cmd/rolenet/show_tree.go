package main

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/profile"
)

// showTree prints the tree cut of each sense of a verb.
func showTree(c *cli.Context, tx *store.Tx, senses []relation.Card) error {
	format := strings.ToLower(c.String("format"))
	switch {
	case len(senses) == 0 || senses[0].POS != wordnet.Verb:
		return usageError(c, "--tree needs a verb of the wordnet")
	case format != "table" && format != "svg":
		return usageError(c, "--tree goes with --format table or svg")
	case format == "svg" && len(senses) > 1:
		return usageError(c, "a picture shows one sense, and %s has %d: name one, such as %s", senses[0].Word, len(senses), senses[0].Name())
	}
	roles, err1 := tx.Roles(c.String("role"))
	g, err2 := profile.LoadHierarchy(tx)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	var text bytes.Buffer
	for i, sense := range senses {
		p, err := profile.Load(tx, g, roles[0], sense.Synset)
		if err != nil {
			return err
		}
		picture, err := p.TreeCut()
		if err != nil {
			return err
		}
		if format == "svg" {
			return figure.SVG(c.App.Writer, picture)
		}
		if i > 0 {
			fmt.Fprintln(&text)
		}
		printTree(&text, picture)
	}
	_, err := text.WriteTo(c.App.Writer)
	return err
}

func printTree(text *bytes.Buffer, picture profile.TreeCut) {
	printHeading(text, picture.Verb)
	heading, rows := figure.Text(picture)
	fmt.Fprintln(text, " ", printable(heading))
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	line := tabbed(columns)
	for _, row := range rows {
		_ = line(row) // table is a buffer
	}
	_ = columns.Flush()
	for line := range strings.Lines(table.String()) {
		fmt.Fprintln(text, " ", strings.TrimRight(line, " \n"))
	}
}
