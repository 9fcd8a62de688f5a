package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"rolenet/kb/entries"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// labelLines returns the entries that a verb has under the user's own labels.
// The verb need not be in the wordnet.
func labelLines(c *cli.Context, tx *store.Tx, name string, senses []wordnet.Reading) ([]string, error) {
	if c.Bool("noun") {
		return nil, nil
	}
	if len(senses) > 0 && senses[0].POS == wordnet.Verb {
		name = senses[0].Word
	}
	return entries.LabelLines(tx, wordnet.Word(name))
}

func printLines(w io.Writer, indent string, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(w, indent+printable(line))
	}
}
