package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/model/labels"
)

const fitted = "fitted" // what is said when nothing is held out

func best(scores []float32) int { return slices.Index(scores, slices.Max(scores)) }

func rankerReport(r *model.Ranker, tests []model.Choice) string {
	if len(tests) == 0 {
		return fitted
	}
	var right, first float64
	for _, c := range tests {
		var scores []float32
		for _, option := range c.Options {
			scores = append(scores, features.Dot(option, r.Weights(c.Parts)))
		}
		right, first = right+number(c.Right[best(scores)]), first+number(c.Right[0])
	}
	return fmt.Sprintf("%.3f of %d right; the first sense %.3f", right/float64(len(tests)), len(tests), first/float64(len(tests)))
}

func netReport(nets model.Ensemble, tests []model.Example) string {
	if len(tests) == 0 {
		return fitted
	}
	var right, loss float64
	for _, e := range tests {
		chances := nets.Classify(e.Task, e.Features)
		right, loss = right+number(best(chances) == e.Class), loss-math.Log(float64(chances[e.Class]))
	}
	return fmt.Sprintf("%.3f of %d right; loss %.3f", right/float64(len(tests)), len(tests), loss/float64(len(tests)))
}

// relationReport gives for each role the average precision in finding the good
// relations, counting those that were never heard, and what thresholds would give.
func (t *trainer) relationReport(nets model.Ensemble, tests []graded) string {
	if len(tests) == 0 {
		return fitted
	}
	type judged struct{ chance, good float64 }
	var byRole [features.Roles][]judged
	var examples []model.Example
	for _, g := range tests {
		chance := float64(nets.Classify(g.Task, g.Features)[features.Good])
		byRole[g.Task], examples = append(byRole[g.Task], judged{chance, number(g.Class == features.Good)}), append(examples, g.Example)
	}
	var goods [features.Roles]float64
	for _, r := range t.relations {
		if role := features.Role(slices.Index(labels.Roles, r.Role)); t.tests(r.Verb) && r.Grade == features.Good {
			if v := t.variants[0]; role == features.Patient && v.Frames(v.synsets[r.Verb]).NoObject() {
				role = features.SubjectPatient
			}
			goods[role]++
		}
	}
	var report strings.Builder
	report.WriteString(netReport(nets, examples))
	for role, list := range byRole {
		if len(list) == 0 {
			continue
		}
		slices.SortFunc(list, func(a, b judged) int { return cmp.Compare(b.chance, a.chance) })
		var found, precisions float64
		thresholds, above := []float64{0.8, 0.7, 0.6, 0.5}, ""
		for i, j := range list {
			if len(thresholds) > 0 && j.chance < thresholds[0] {
				above, thresholds = above+fmt.Sprintf("  over %.1f: %.2f of %d", thresholds[0], found/float64(i), i), thresholds[1:]
			}
			found += j.good
			precisions += j.good * found / float64(i+1)
		}
		name := append(labels.Roles[:features.SubjectPatient:features.SubjectPatient], "subject")[role]
		fmt.Fprintf(&report, "\n  %-10s precision %.3f, heard %.2f%s", name, precisions/goods[role], found/goods[role], above)
	}
	return report.String()
}

func number(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
