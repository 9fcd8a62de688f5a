package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"rolenet/kb/entries"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "print a verb's senses with their relations and restrictions, or the verbs that want a noun",
		ArgsUsage: "WORD|SYNSET",
		Description: examples(
			"Each relation is followed by its confidence, by the corpus nouns that were assigned to the sense\n"+
				"with their counts, and in brackets by what else it rests on: a gloss, a derived noun,\n"+
				"the verb's frames, or its relatives, such as its hypernym.\n"+
				"Below it come sentences that show it, if the file keeps any or you give --sentences.\n"+
				"A form that can be several words is shown as it is spelled, a verb before a noun. --verb or --noun\n"+
				"shows all that it can be in that part of speech.",
			"rolenet show drink",
			"rolenet show --noun drink",
			"rolenet show --verb leaves",
			"rolenet show eat.v.01",
			"rolenet show eat.v.01 --sentences",
			"rolenet show eat.v.01 --tree --role agent",
			"rolenet show eat.v.01 --tree --format svg > eat.svg",
			"rolenet show 'eat%2:34:00::' --format json"),
		Flags: []cli.Flag{
			posFlag(wordnet.Noun),
			posFlag(wordnet.Verb),
			&cli.BoolFlag{Name: "sentences", Usage: "give each relation sentences from the corpus and the wordnet's examples", DefaultText: "if the file keeps a corpus's sentences"},
			&cli.BoolFlag{Name: "tree", Usage: "draw a verb's tree cut, as text or with --format svg", DisableDefaultText: true},
			&cli.StringFlag{Name: "role", Value: "patient", Usage: "the `ROLE` that --tree draws"},
			&cli.IntFlag{Name: "limit", Value: 8, Usage: "show at most `N` verbs for each sense of a noun and role"},
			formatFlag("table"),
		},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error { return read(c, func(tx *store.Tx) error { return show(c, tx) }) },
	}
}

func show(c *cli.Context, tx *store.Tx) error {
	switch {
	case c.Int("limit") < 1:
		return usageError(c, "--limit is at least 1")
	case c.IsSet("role") && !c.Bool("tree"):
		return usageError(c, "--role goes with --tree")
	case c.Bool("sentences") && c.Bool("tree"):
		return usageError(c, "give --sentences or --tree, and not both")
	}
	pos, err := partOfSpeech(c)
	if err != nil {
		return err
	}
	name := strings.Join(c.Args().Slice(), " ")
	readings, unknown := lookup.Find(tx, name, pos)
	labels, err := labelLines(c, tx, name, readings)
	if err != nil || unknown != nil && len(labels) == 0 {
		return cmp.Or(err, unknown)
	}
	if pos == lookup.Any && len(readings) > 1 {
		defer noteReadings(c, readings)
		readings = readings[:1]
	}
	cards, err := relation.Cards(tx, readings, c.Int("limit"))
	switch {
	case err != nil:
		return err
	case c.Bool("tree"):
		return showTree(c, tx, cards)
	case !strings.EqualFold(c.String("format"), "table") && c.Bool("sentences"):
		return printSentenceRows(c, tx, cards)
	case !strings.EqualFold(c.String("format"), "table"):
		return printCardRows(c, tx, cards)
	}
	return printCards(c, tx, cards, labels)
}

// noteReadings names the words besides the first that the name can be.
func noteReadings(c *cli.Context, readings []wordnet.Reading) {
	var others []string
	for _, r := range readings {
		if r.Word != readings[0].Word || r.POS != readings[0].POS {
			others = append(others, "the "+posNames[r.POS]+" "+r.Word)
		}
	}
	if len(others) > 0 {
		newReporter(c).Notef("it can also be %s: see --verb and --noun", strings.Join(others, " or "))
	}
}

func printCards(c *cli.Context, tx *store.Tx, cards []relation.Card, labels []string) error {
	sentences, err := cardSentences(c, tx, cards)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	for i, card := range cards {
		restrictions, err := entries.SenseLines(tx, card.Synset)
		if err != nil {
			return err
		}
		if i > 0 {
			fmt.Fprintln(&text)
		}
		printHeading(&text, card.Synset)
		printRelations(&text, card, sentences)
		if err := printOwn(&text, tx, card.No); err != nil {
			return err
		}
		printLines(&text, "  ", restrictions)
	}
	if len(labels) > 0 && len(cards) > 0 {
		fmt.Fprintln(&text)
	}
	printLines(&text, "", labels)
	if _, err := text.WriteTo(c.App.Writer); err != nil {
		return err
	}
	return noteCleared(tx, newReporter(c))
}

func printHeading(w io.Writer, s lookup.Synset) {
	fmt.Fprintln(w, printable(fmt.Sprintf("%s  %s  %s", s.Name(), s.ID, s.Lemmas())))
	if s.Definition != "" {
		fmt.Fprintln(w, " ", printable(s.Definition))
	}
}

func printRelations(w io.Writer, card relation.Card, sentences map[relation.Claim][]relation.Sentence) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	line, indent := tabbed(columns), 0
	for i, r := range card.Lines {
		role, other, detail := r.Role, r.Noun, groundsText(r.Facts)
		if card.POS != wordnet.Verb {
			if role, other, detail = role+" of", r.Verb, r.Verb.Definition; r.Noun.No != card.No {
				detail = "(as " + r.Noun.Lemma() + ") " + detail
			}
		} else if slices.ContainsFunc(card.Lines, func(o relation.Line) bool { return o.Noun.Lemma() == r.Noun.Lemma() && o.Noun.No != r.Noun.No }) {
			detail += " (" + strings.Replace(r.Noun.Definition, "[en] ", "en: ", 1) + ")" // two senses of one word
		}
		indent = max(indent, len(role)+6)
		if i > 0 && r.Role == card.Lines[i-1].Role {
			role = ""
		}
		confidence := fmt.Sprintf("%.2f", r.Confidence)
		if r.Accepted {
			confidence = r.Status()
		}
		_ = line([]string{"  " + role, other.Lemma(), other.ID, confidence, detail}) // in memory
	}
	_ = columns.Flush()
	rows := strings.SplitAfter(table.String(), "\n")
	for i, r := range card.Lines {
		fmt.Fprint(w, rows[i])
		printLines(w, strings.Repeat(" ", indent), sentenceLines(sentences[r.Claim()]))
	}
}

// groundsText marks what is borrowed once, and puts it last.
func groundsText(f relation.Facts) string {
	own, lent := relation.GroundsOf(f.Evidence, f.Basis)
	if lent.String() == "" {
		return own.String()
	}
	return strings.TrimPrefix(own.String()+"; "+relation.LentMark+" "+lent.String(), "; ")
}

var cardColumns = []string{
	"relation", "verb_id", "verb_key", "verb", "noun_id", "noun_key", "noun",
	"rank", "association", "share", "confidence", "status", "evidence", "basis",
}

func printCardRows(c *cli.Context, tx *store.Tx, cards []relation.Card) error {
	var rows [][]any
	for _, card := range cards {
		own, err := ownRows(tx, card.No)
		if err != nil {
			return err
		}
		for _, r := range card.Lines {
			var association, share any
			if r.Share > 0 {
				association, share = r.Association, r.Share
			}
			rows = append(rows, append(namingCells(r), r.Rank, association, share, r.Confidence, r.Status(), r.Evidence, r.Basis))
		}
		rows = append(rows, own...)
	}
	return printTable(c, cardColumns, rows)
}

// namingCells are the first of a row, which name the relation.
func namingCells(r relation.Line) []any {
	return []any{r.Type(), r.Verb.ID, r.Verb.Key(), r.Verb.Lemma(), r.Noun.ID, r.Noun.Key(), r.Noun.Lemma()}
}
