package main

import (
	"github.com/urfave/cli/v2"

	"rolenet/kb/lookup"
	"rolenet/kb/wordnet"
)

var posNames = map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun"}

// posFlag is --verb or --noun.
func posFlag(pos wordnet.POS) cli.Flag {
	return &cli.BoolFlag{Name: posNames[pos], Usage: "take the word as a " + posNames[pos], DisableDefaultText: true}
}

// partOfSpeech returns the one that --verb or --noun asks for.
func partOfSpeech(c *cli.Context) (wordnet.POS, error) {
	switch {
	case c.Bool("noun") && c.Bool("verb"):
		return "", usageError(c, "give --noun or --verb, and not both")
	case c.Bool("noun"):
		return wordnet.Noun, nil
	case c.Bool("verb"):
		return wordnet.Verb, nil
	}
	return lookup.Any, nil
}
