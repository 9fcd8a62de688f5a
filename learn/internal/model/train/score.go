package main

import (
	"context"
	"encoding/json"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/internal/model/labels"
	"rolenet/learn/internal/plausible"
	"rolenet/learn/internal/scoring"
)

// ratedSlots has the slot in which each role was rated. An object needs no more than its counts.
var ratedSlots = [][2]string{{"agent", "subj"}, {"instrument", "obl:with"}, {"location", "obl:in"}}

type rated struct {
	terms  plausible.Terms
	rating float64
}

// fitScore weights the terms of a score so that it foretells the ratings, by least squares.
func fitScore(ctx context.Context, folder, built string) error {
	ratings, err := labels.ReadRatings(ctx, filepath.Join(folder, "labels", "ratings.tsv"))
	if err != nil {
		return err
	}
	terms, err := ratedTerms(ctx, built, ratings)
	if err != nil {
		return err
	}
	weights := map[string]plausible.Terms{}
	for _, role := range ratedSlots {
		var fit, tests []rated
		for i, r := range ratings {
			switch {
			case r.Slot != role[1] || math.IsNaN(terms[i][0]):
			case r.Part == labels.Train:
				fit = append(fit, rated{terms[i], r.Value})
			default:
				tests = append(tests, rated{terms[i], r.Value})
			}
		}
		if weights[role[0]], err = regress(fit); err != nil {
			return err
		}
		log.Printf("%s: Spearman's correlation with %d dev ratings is %.3f, and by the first term alone %.3f",
			role[0], len(tests), correlation(tests, weights[role[0]]), correlation(tests, plausible.Terms{1}))
	}
	text, err := json.Marshal(weights)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "..", "plausible", "weights.json"), append(text, '\n'), 0o644)
}

func ratedTerms(ctx context.Context, built string, ratings []labels.Rating) (terms []plausible.Terms, err error) {
	db, err := store.Open(ctx, built)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	questions := make([]scoring.Question, len(ratings))
	for i, r := range ratings {
		questions[i] = scoring.Question{Verb: r.Verb, Slot: r.Slot, Noun: r.Noun}
	}
	err = db.Read(ctx, func(tx *store.Tx) (err error) {
		terms, err = scoring.NewScorer(input.Quiet(nil)).Terms(tx, questions)
		return err
	})
	return terms, err
}

// regress returns weights of which the first is 1, so that all roles' scores keep their scale.
func regress(examples []rated) (weights plausible.Terms, err error) {
	const ridge = 1e-6 // a role that lacks a term gives it no weight
	x, y := mat.NewDense(len(examples)+len(weights), len(weights)+1, nil), mat.NewVecDense(len(examples)+len(weights), nil)
	for i, e := range examples {
		x.SetRow(i, append(e.terms[:], 1))
		y.SetVec(i, e.rating)
	}
	for i := range weights {
		x.Set(len(examples)+i, i, ridge)
	}
	var solution mat.VecDense
	if err := solution.SolveVec(x, y); err != nil {
		return weights, err
	}
	for i := range weights {
		weights[i] = math.Round(100*solution.AtVec(i)/solution.AtVec(0))/100 + 0
	}
	return weights, nil
}

func correlation(examples []rated, weights plausible.Terms) float64 {
	var scores, ratings []float64
	for _, e := range examples {
		scores, ratings = append(scores, e.terms.Sum(weights)), append(ratings, e.rating)
	}
	return stat.Correlation(ranks(scores), ranks(ratings), nil)
}

// ranks gives equal values the mean of their places.
func ranks(values []float64) []float64 {
	sorted, places := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, value := range values {
		first, _ := slices.BinarySearch(sorted, value)
		end, _ := slices.BinarySearch(sorted, math.Nextafter(value, math.Inf(1)))
		places[i] = float64(first+end) / 2
	}
	return places
}
