package main

import (
	"cmp"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"rolenet/kb"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/kb/table"
	"rolenet/learn"
)

func scoreCommand() *cli.Command {
	return &cli.Command{
		Name:      "score",
		Usage:     "say how plausible each noun is in a slot of a verb",
		ArgsUsage: "[FILE]",
		Description: examples(
			"FILE, or standard input, is a table with the columns verb, slot and noun. Its rows come back with a\n"+
				"score: higher is more plausible, and empty means an unknown word. A verb or noun is a word or a\n"+
				"sense, and a slot is subj, obj, obl:PREPOSITION or the name of a role.",
			"echo drink obj tea | rolenet score",
			"echo play.v.07 patient violin | rolenet score",
			"rolenet score --format csv stimuli.csv"),
		Flags:  []cli.Flag{formatFlag("tsv")},
		Before: arguments(0, 1),
		Action: score,
	}
}

var scoreColumns = []table.Column{
	{Name: "verb", Aliases: []string{"predicate", "verb_lemma", "verb_key", "verb_id"}},
	{Name: "slot", Aliases: []string{"role", "relation", "deprel", "rel", "dep", "dependency", "function"}},
	{Name: "noun", Aliases: []string{"argument", "filler", "noun_lemma", "noun_key", "noun_id"}},
}

func score(c *cli.Context) error {
	return use(c, func(f *kb.File) error {
		scorer, err := learn.NewScorer(c.Context, f, newReporter(c)) // before any wait for input
		if err != nil {
			return err
		}
		s := &scoring{c: c, scorer: scorer}
		return streamRows(c.App.Writer, c.String("format"), func(out store.RowWriter, flush func() error) error {
			s.out, s.flush = out, flush
			return s.run(cmp.Or(c.Args().First(), input.Stdin))
		})
	})
}

// fileBatch is how many fields of a regular file are gathered before they are answered.
const fileBatch = 1 << 18

// A scoring answers rows in batches: all those received, whenever a read might
// wait. So a file goes quickly, and a program that sends one row gets its
// answer. No transaction is open during the wait.
type scoring struct {
	c         *cli.Context
	scorer    *learn.Scorer
	in        io.Reader
	regular   bool // in is a file that never keeps a reader waiting
	out       store.RowWriter
	flush     func() error
	questions []learn.Question
	fields    []string // of the same rows, end to end
	failure   error    // of an answer, which is no fault of the input
}

func (s *scoring) run(path string) error {
	file, err := input.Open(s.c.Context, path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := os.Stat(path)
	if path == input.Stdin {
		info, err = os.Stdin.Stat()
	}
	s.in, s.regular = file, err == nil && info.Mode().IsRegular()
	rows, err := table.NewReader(s, file.Name, scoreColumns...)
	if err != nil {
		return err
	}
	if err := s.out.Header(withScore(rows.Header())); err != nil {
		return err
	}
	for {
		row, err := rows.Read()
		if err != nil {
			if s.answer() != nil || errors.Is(err, io.EOF) {
				return s.failure
			}
			return err
		}
		s.questions = append(s.questions, learn.Question{Verb: row[0], Slot: row[1], Noun: row[2]})
		s.fields = append(s.fields, rows.Record()...)
	}
}

// withScore adds the column score, and renames one that has that name already.
func withScore(header []string) []string {
	columns := slices.Clone(header)
	for i, column := range header {
		for strings.EqualFold(column, "score") && slices.Contains(header, columns[i]) {
			columns[i] = "input_" + columns[i]
		}
	}
	return append(columns, "score")
}

func (s *scoring) Read(p []byte) (int, error) {
	if !s.regular || len(s.fields) >= fileBatch {
		if err := s.answer(); err != nil {
			return 0, err
		}
	}
	return s.in.Read(p)
}

func (s *scoring) answer() error {
	var scores []float64
	if s.failure == nil && len(s.questions) > 0 {
		scores, s.failure = s.scorer.Score(s.c.Context, s.questions)
	}
	var row []any
	for i := 0; i < len(scores) && s.failure == nil; i++ {
		width := len(s.fields) / len(scores)
		row = row[:0]
		for _, field := range s.fields[i*width:][:width] {
			row = append(row, field)
		}
		if row = append(row, nil); !math.IsNaN(scores[i]) {
			row[width] = math.Round(scores[i]*1e4) / 1e4
		}
		s.failure = s.out.Row(row)
	}
	s.questions, s.fields = s.questions[:0], s.fields[:0]
	s.failure = cmp.Or(s.failure, s.flush())
	return s.failure
}
