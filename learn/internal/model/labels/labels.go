// Package labels reads labelled triples and graded relations. The files beside
// it are those from which the built-in model is fitted.
package labels

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"rolenet/kb/input"
	"rolenet/kb/table"
)

// Grades names the grades of a relation, in the model's order.
var Grades = []string{"good", "broad", "narrow", "wrong"}

// Roles names the roles of a triple, in the model's order.
var Roles = []string{"patient", "agent", "instrument", "location", "other", "none"}

// Train is the part of the rows that may be fitted to.
const Train = "train"

// A Relation is a graded relation. Its synsets are named as the file names them.
type Relation struct {
	Role, Verb, Noun string
	Grade            int // a place in Grades
	Slot, Part       string
	Line             int
}

// A Triple is a verb with a noun in a slot, and what they mean there.
type Triple struct {
	Verb, Slot, Noun, Role string
	VerbKeys, NounKeys     []string // any of them is right
	Part                   string
}

// ReadRelations reads a table of graded relations.
func ReadRelations(ctx context.Context, path string) ([]Relation, error) {
	return read(ctx, path, []table.Column{
		{Name: "role", Aliases: []string{"relation"}, Filled: true},
		{Name: "verb_key", Aliases: []string{"verb_id", "verb_ili", "verb"}, Filled: true},
		{Name: "noun_key", Aliases: []string{"noun_id", "noun_ili", "noun"}, Filled: true},
		{Name: "grade", Filled: true},
		{Name: "slot", Optional: true},
		{Name: "part", Optional: true},
	}, func(f []string, line int) (Relation, error) {
		r := Relation{role(f[0]), f[1], f[2], slices.Index(Grades, strings.ToLower(f[3])), strings.ToLower(f[4]), strings.ToLower(f[5]), line}
		if r.Grade < 0 {
			return r, fmt.Errorf("a grade is good, broad, narrow or wrong, not %.40q", f[3])
		}
		return r, nil
	})
}

// ReadTriples reads a table of labelled triples.
func ReadTriples(ctx context.Context, path string) ([]Triple, error) {
	return read(ctx, path, []table.Column{
		{Name: "verb", Filled: true}, {Name: "slot", Filled: true}, {Name: "noun", Filled: true}, {Name: "role"},
		{Name: "verb_keys", Aliases: []string{"verb_key"}}, {Name: "noun_keys", Aliases: []string{"noun_key"}},
		{Name: "part", Optional: true},
	}, func(f []string, _ int) (Triple, error) {
		return Triple{f[0], f[1], f[2], role(f[3]), strings.Fields(f[4]), strings.Fields(f[5]), strings.ToLower(f[6])}, nil
	})
}

// A Rating says how typical a noun is in a verb's slot, from 1 to 7.
type Rating struct {
	Verb, Slot, Noun string
	Value            float64
	Part             string
}

// ReadRatings reads a table of ratings.
func ReadRatings(ctx context.Context, path string) ([]Rating, error) {
	return read(ctx, path, []table.Column{{Name: "verb"}, {Name: "slot"}, {Name: "noun"}, {Name: "rating"}, {Name: "part"}},
		func(f []string, _ int) (Rating, error) {
			value, err := strconv.ParseFloat(f[3], 64)
			return Rating{f[0], f[1], f[2], value, f[4]}, err
		})
}

func role(name string) string { return strings.TrimPrefix(strings.ToLower(name), "involved_") }

func read[T any](ctx context.Context, path string, columns []table.Column, parse func(fields []string, line int) (T, error)) ([]T, error) {
	f, err := input.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	reader, err := table.NewReader(f, f.Name, columns...)
	if err != nil {
		return nil, err
	}
	var rows []T
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		row, err := parse(fields, reader.Line())
		if err != nil {
			return nil, reader.Errorf("%w", err)
		}
		rows = append(rows, row)
	}
}
