package main

import (
	"context"
	"log"
	"maps"
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/model/labels"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
)

// A docket is one role's evidence in one variant, with the grades of its verb senses' concepts.
type docket struct {
	*features.Evidence
	variant *variant
	weight  float32 // of its examples
	grades  map[int32]map[int32]int
}

const (
	ownRoleWeight = 0.15
	reviewers     = 4 // the nets of the second round
)

// A graded is an example of a relation.
type graded struct {
	model.Example
	verb string
	full bool // it is from the variant with all the data
}

func (t *trainer) dockets(ctx context.Context) ([]docket, error) {
	var dockets []docket
	for _, v := range t.variants {
		ties, err := t.Ties(ctx, v.Corpus)
		if err != nil {
			return nil, err
		}
		for role := range features.OtherRole {
			if role.Kind() > v.lastKind {
				continue
			}
			slots := slices.DeleteFunc(slices.Clone(v.Slots), func(s *features.Slot) bool { return s.Kind != role.Kind() })
			pairs, err := t.SensePairs(ctx, v.Corpus, role, slots, nil)
			if err != nil {
				return nil, err
			}
			candidates, err := treecut.Candidates(ctx, v.tree, features.Weights(pairs), treecut.DefaultWeight)
			if err != nil {
				return nil, err
			}
			d := docket{variant: v, grades: map[int32]map[int32]int{}}
			if d.Evidence, err = features.NewEvidence(ctx, ties, role, slots, pairs, candidates); err != nil {
				return nil, err
			}
			for _, r := range t.relations {
				if verb := v.synsets[r.Verb]; r.Role == labels.Roles[role] {
					if d.grades[verb] == nil {
						d.grades[verb] = map[int32]int{}
					}
					d.grades[verb][v.synsets[r.Noun]] = r.Grade
				}
			}
			d.weight = v.weight
			if dockets = append(dockets, d); v == t.variants[0] { // and as if it were a user's own role
				if d.Evidence, err = features.NewEvidence(ctx, ties, features.OtherRole, slots, pairs, candidates); err != nil {
					return nil, err
				}
				d.weight = ownRoleWeight
				dockets = append(dockets, d)
			}
		}
		log.Printf("sense pairs with %s", v.name)
	}
	return dockets, nil
}

// examples returns the graded concepts of a docket: all its hypotheses, or if
// there are first verdicts, those that have one.
func (d docket) examples(verdicts [][]features.Verdict) []graded {
	var examples []graded
	h := d.NewHearing()
	for _, verb := range slices.Sorted(maps.Keys(d.grades)) {
		add := func(concept int32, row func() sparse.Row) {
			if grade, ok := d.grades[verb][concept]; ok {
				e := model.Example{Task: int(d.RoleOf(verb)), Class: grade, Features: slices.Concat(h.VerbFeatures(), row()), Weight: d.weight}
				examples = append(examples, graded{e, d.variant.source.Synsets[verb].Key(), d.weight == 1})
			}
		}
		concepts := h.Load(verb)
		if verdicts == nil {
			for _, concept := range concepts {
				add(concept, func() sparse.Row { return h.Features(concept) })
			}
			continue
		}
		h.LoadVerdicts(verdicts)
		for _, v := range verdicts[verb] {
			add(v.Concept, func() sparse.Row { return h.ReviewFeatures(v) })
		}
	}
	return examples
}

// split returns the examples to fit whose verb is wanted, and those to test on.
func (t *trainer) split(all [][]graded, wanted func(verb string) bool) (fit []model.Example, tests []graded) {
	for _, g := range slices.Concat(all...) {
		if !t.tests(g.verb) && wanted(g.verb) {
			fit = append(fit, g.Example)
		} else if t.tests(g.verb) && g.full {
			tests = append(tests, g)
		}
	}
	return fit, tests
}

func (t *trainer) fitRelations(ctx context.Context) error {
	dockets, err := t.dockets(ctx)
	if err != nil {
		return err
	}
	examples := make([][]graded, len(dockets))
	if err := parallel.For(ctx, len(dockets), func(i int) { examples[i] = dockets[i].examples(nil) }); err != nil {
		return err
	}
	regimen := model.Regimen{
		Features: len(t.Names.Relation), Tasks: features.Roles, Classes: features.Grades,
		Epochs: 8, Rate: 0.0005, Dropout: 0.15, Decay: 1,
	}
	// The second round must learn from verdicts that are no better than it will
	// get, so each verb sense is screened by a net that has not seen its grades.
	const parts = 3
	screens := make([]model.Net, parts+1)
	err = parallel.For(ctx, len(screens), func(part int) {
		fit, _ := t.split(examples, func(verb string) bool { return fold(verb, parts) != part })
		screens[part] = model.FitNet(fit, regimen)
	})
	if err != nil {
		return err
	}
	t.Screen = screens[parts]
	fit, tests := t.split(examples, func(string) bool { return true })
	log.Printf("first round, from %d examples: %s", len(fit), t.relationReport(screens[parts:], tests))

	for i, d := range dockets {
		verdicts, err := model.Screen(ctx, d.Evidence, screens, func(verb int32) int {
			if key := d.variant.source.Synsets[verb].Key(); d.grades[verb] != nil && !t.tests(key) {
				return fold(key, parts)
			}
			return parts
		})
		if err != nil {
			return err
		}
		examples[i] = d.examples(verdicts)
	}
	fit, tests = t.split(examples, func(string) bool { return true })
	regimen.Features = len(t.Names.Review)
	t.Review, err = fitEnsemble(ctx, reviewers, fit, regimen)
	log.Printf("second round, from %d examples: %s", len(fit), t.relationReport(t.Review, tests))
	return err
}
