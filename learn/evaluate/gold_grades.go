package evaluate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/model/labels"
)

// inPart reports whether a row's part is wanted. By default all are but the one that is fitted to.
func inPart(part, wanted string) bool { return part == wanted || wanted == "" && part != labels.Train }

// Grades compares the published relations with a table of graded ones,
// by role. Patients in the slot subj are counted apart, as subject_patient.
func Grades(ctx context.Context, tx *store.Tx, path, part string, report input.Reporter) (map[string]*GradeTally, error) {
	rows, err := labels.ReadRelations(ctx, path)
	if err != nil {
		return nil, err
	}
	type group struct {
		name       string
		role, verb int32
	}
	grades := map[group]map[int32]string{}
	var unknown []error
	for _, row := range rows {
		if !inPart(row.Part, part) {
			continue
		}
		verb, err1 := lookup.One(tx, row.Verb, wordnet.Verb)
		noun, err2 := lookup.One(tx, row.Noun, wordnet.Noun)
		roles, err3 := tx.Roles(row.Role)
		if err := cmp.Or(err3, err1, err2); errors.Is(err, lookup.ErrNoSynset) {
			unknown = append(unknown, &input.Error{File: path, Line: row.Line, Err: err})
			continue
		} else if err != nil {
			return nil, &input.Error{File: path, Line: row.Line, Err: err}
		}
		g := group{roles[0].Name, roles[0].No, verb.No}
		if g.name == "patient" && row.Slot == corpus.Subject {
			g.name = "subject_patient"
		}
		if grades[g] == nil {
			grades[g] = map[int32]string{}
		}
		grades[g][noun.No] = labels.Grades[row.Grade]
	}
	if len(grades) == 0 {
		return nil, errors.Join(append([]error{fmt.Errorf("%s has no row to compare with: check its synsets and its column part", path)}, unknown[:min(1, len(unknown))]...)...)
	}
	if len(unknown) > 0 {
		report.Notef("left out, as the wordnet lacks a synset: %d, the first at %v", len(unknown), unknown[0])
	}
	tallies := map[string]*GradeTally{}
	for _, g := range slices.SortedFunc(maps.Keys(grades), func(a, b group) int { return cmp.Compare(a.verb, b.verb) }) {
		relations, err := relation.Of(tx, g.verb)
		if err != nil {
			return nil, err
		}
		var published []Published
		for _, r := range relations {
			if r.RoleNo == g.role {
				published = append(published, Published{Grade: grades[g][r.Noun], Confidence: r.Confidence})
			}
		}
		tallies[g.name] = cmp.Or(tallies[g.name], new(GradeTally))
		tallies[g.name].Add(published)
	}
	return tallies, nil
}
