package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb/relation"
	"rolenet/kb/store"
)

// sentencesShown is the most that a relation gets.
const sentencesShown = 3

// cardSentences returns the sentences for the cards' relations, if they are wanted.
func cardSentences(c *cli.Context, tx *store.Tx, cards []relation.Card) (map[relation.Claim][]relation.Sentence, error) {
	wanted := c.Bool("sentences")
	if !c.IsSet("sentences") {
		sources, err := tx.CorporaWithSentences()
		if err != nil {
			return nil, err
		}
		wanted = len(sources) > 0
	}
	if !wanted {
		return nil, nil
	}
	var claims []relation.Claim
	for _, card := range cards {
		for _, line := range card.Lines {
			claims = append(claims, line.Claim())
		}
	}
	return relation.SentencesOf(tx, claims, sentencesShown)
}

func sentenceLines(sentences []relation.Sentence) (lines []string) {
	for _, s := range sentences {
		lines = append(lines, s.Marked()+"  ("+strings.TrimSpace(s.Source+" "+s.ID)+")")
	}
	return lines
}

// printSentenceRows prints a row for each sentence of each relation.
func printSentenceRows(c *cli.Context, tx *store.Tx, cards []relation.Card) error {
	sentences, err := cardSentences(c, tx, cards)
	if err != nil {
		return err
	}
	const naming = 7 // the columns of a card that name the relation
	var rows [][]any
	for _, card := range cards {
		for _, line := range card.Lines {
			for _, s := range sentences[line.Claim()] {
				rows = append(rows, append(namingCells(line), s.Marked(), s.Source, s.ID))
			}
		}
	}
	return printTable(c, append(cardColumns[:naming:naming], "sentence", "source", "sent_id"), rows)
}
