package learn

import (
	"context"

	"rolenet/kb/corpus"
	"rolenet/learn/evaluate"
	"rolenet/learn/restrict"
)

// A SenseResult is how one classifier fared.
type SenseResult struct {
	ByVerb map[string]*evaluate.SenseTally
	Total  evaluate.SenseTally
}

// EvaluateSenses tries each classifier on the labelled uses at path.
func EvaluateSenses(ctx context.Context, c *restrict.Concepts, classifiers []*restrict.Classifier, path string, report Reporter) ([]SenseResult, error) {
	results := make([]SenseResult, len(classifiers))
	for i := range results {
		results[i].ByVerb = map[string]*evaluate.SenseTally{}
	}
	unreachable := 0
	err := ReadUses(ctx, c, path, true, report, func(use corpus.Use) error {
		verb := c.Verb(use.Verb)
		gold := c.Senses(verb, use.Sense)
		if len(gold) == 0 {
			unreachable++
		}
		for i, k := range classifiers {
			var matches []string
			for _, match := range k.Matches(use) {
				matches = append(matches, match.Sense)
			}
			if results[i].ByVerb[verb] == nil {
				results[i].ByVerb[verb] = &evaluate.SenseTally{}
			}
			answer, likeliest := k.Best(use).Sense, k.Likeliest(verb)
			results[i].ByVerb[verb].Add(gold, answer, likeliest, matches)
			results[i].Total.Add(gold, answer, likeliest, matches)
		}
		return nil
	})
	if err == nil && unreachable > 0 {
		report.Notef("uses that count as wrong, as their key is no sense of their verb in this wordnet: %d", unreachable)
	}
	return results, err
}
