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

	"rolenet/kb"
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
				"A word that is both verb and noun is shown as a verb, unless you add --noun.",
			"rolenet show drink",
			"rolenet show --noun drink",
			"rolenet show eat.v.01",
			"rolenet show eat.v.01 --tree --role agent",
			"rolenet show eat.v.01 --tree --format svg > eat.svg",
			"rolenet show 'eat%2:34:00::' --format json"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "noun", Usage: "take the word as a noun", DisableDefaultText: true},
			&cli.BoolFlag{Name: "tree", Usage: "draw a verb's tree cut, as text or with --format svg", DisableDefaultText: true},
			&cli.StringFlag{Name: "role", Value: "patient", Usage: "the `ROLE` that --tree draws"},
			&cli.IntFlag{Name: "limit", Value: 8, Usage: "show at most `N` verbs for each sense of a noun and role"},
			formatFlag("table"),
		},
		Before: arguments(1, -1),
		Action: func(c *cli.Context) error { return read(c, func(tx *kb.Tx) error { return show(c, tx) }) },
	}
}

// An entry is a sense with its relations.
type entry struct {
	kb.Sense
	relations    []related
	restrictions []string
}

// related is a relation with its synsets and evidence.
type related struct {
	kb.Relation
	verb, noun kb.Synset
	evidence   string
}

func show(c *cli.Context, tx *kb.Tx) error {
	if c.Int("limit") < 1 {
		return usageError(c, "--limit is at least 1")
	}
	name := strings.Join(c.Args().Slice(), " ")
	senses, err := tx.Find(name, c.Bool("noun"))
	labels, failure := labelLines(c, tx, name, senses)
	if failure != nil || err != nil && len(labels) == 0 {
		return cmp.Or(failure, err)
	}
	if c.Bool("tree") {
		return showTree(c, tx, senses)
	} else if c.IsSet("role") {
		return usageError(c, "--role goes with --tree")
	}
	entries, err := loadEntries(tx, senses, c.Int("limit"))
	if err != nil {
		return err
	}
	if !strings.EqualFold(c.String("format"), "table") {
		return printTable(c, entryColumns, entryRows(entries))
	}
	var text bytes.Buffer
	for i, e := range entries {
		if i > 0 {
			fmt.Fprintln(&text)
		}
		e.print(&text)
	}
	if len(labels) > 0 && len(entries) > 0 {
		fmt.Fprintln(&text)
	}
	printLines(&text, "", labels)
	if _, err := text.WriteTo(c.App.Writer); err != nil {
		return err
	}
	return noteCleared(tx, newReporter(c))
}

// loadEntries takes senses of one part of speech. It asks about all at once,
// since a query costs more than its rows.
func loadEntries(tx *kb.Tx, senses []kb.Sense, limit int) ([]entry, error) {
	bySense, err := loadRelations(tx, senses, limit)
	if err != nil {
		return nil, err
	}
	var relations []kb.Relation
	var synsets []int32
	for _, sense := range senses {
		for _, r := range bySense[sense.No] {
			relations, synsets = append(relations, r), append(synsets, r.Verb, r.Noun)
		}
	}
	named, err1 := tx.Named(synsets)
	evidence, err2 := tx.Evidence(relations)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	entries := make([]entry, len(senses))
	for i, sense := range senses {
		e := &entries[i]
		e.Sense = sense
		if e.restrictions, err = tx.SenseLines(sense); err != nil {
			return nil, err
		}
		for _, r := range bySense[sense.No] {
			e.relations = append(e.relations, related{r, named[r.Verb].Synset, named[r.Noun].Synset, evidence[0]})
			evidence = evidence[1:]
		}
	}
	return entries, nil
}

// loadRelations returns, by synset, the relations of verb senses or those that cover noun senses.
func loadRelations(tx *kb.Tx, senses []kb.Sense, limit int) (map[int32][]kb.Relation, error) {
	synsets := make([]int32, len(senses))
	for i, sense := range senses {
		synsets[i] = sense.No
	}
	if len(senses) > 0 && senses[0].POS != wordnet.Verb {
		return tx.RelationsToEach(synsets, limit)
	}
	relations, err := tx.RelationsOf(synsets...)
	byVerb := map[int32][]kb.Relation{}
	for _, r := range relations {
		byVerb[r.Verb] = append(byVerb[r.Verb], r)
	}
	return byVerb, err
}

func (e entry) print(w io.Writer) {
	fmt.Fprintln(w, printable(fmt.Sprintf("%s  %s  %s", e.Name(), e.ID, e.Lemmas)))
	if e.Gloss != "" {
		fmt.Fprintln(w, " ", printable(e.Gloss))
	}
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := tabbed(columns)
	for i, r := range e.relations {
		role := strings.TrimPrefix(r.Relation.Relation, "involved_")
		if i > 0 && r.Role == e.relations[i-1].Role {
			role = ""
		}
		other, detail := r.noun, kb.Grounds(r.evidence, r.Basis)
		if slices.ContainsFunc(e.relations, func(o related) bool { return o.noun.Lemma == r.noun.Lemma && o.Noun != r.Noun }) {
			detail += " (" + r.noun.Gloss + ")" // two senses of one word
		}
		if e.POS != wordnet.Verb {
			if other, detail = r.verb, r.verb.Gloss; r.Noun != e.No {
				detail = "(as " + r.noun.Lemma + ") " + detail
			}
			if role != "" {
				role += " of"
			}
		}
		confidence := fmt.Sprintf("%.2f", r.Confidence)
		if r.Accepted() {
			confidence = r.Status
		}
		_ = line([]string{"  " + role, other.Lemma, other.ID, confidence, detail}) // w is a buffer
	}
	_ = columns.Flush()
	printLines(w, "  ", e.restrictions)
}

var entryColumns = []string{
	"relation", "verb_id", "verb_key", "verb", "noun_id", "noun_key", "noun",
	"rank", "association", "share", "confidence", "status", "evidence", "basis",
}

func entryRows(entries []entry) [][]any {
	var rows [][]any
	for _, e := range entries {
		for _, r := range e.relations {
			var association, share any
			if r.Share > 0 {
				association, share = r.Association, r.Share
			}
			rows = append(rows, []any{
				r.Relation.Relation, r.verb.ID, r.verb.Key, r.verb.Lemma, r.noun.ID, r.noun.Key, r.noun.Lemma,
				r.Rank, association, share, r.Confidence, r.Status, r.evidence, r.Basis,
			})
		}
	}
	return rows
}
