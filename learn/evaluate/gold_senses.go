package evaluate

import (
	"context"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/learn/restrictions"
)

// A SenseResult is how one classifier fared.
type SenseResult struct {
	ByVerb map[string]*SenseTally
	Total  SenseTally
}

// Senses tries each classifier on the labelled uses at path.
func Senses(ctx context.Context, classifiers []restrictions.Disambiguator, path string, report input.Reporter) ([]SenseResult, error) {
	results := make([]SenseResult, len(classifiers))
	for i := range results {
		results[i].ByVerb = map[string]*SenseTally{}
	}
	c, unreachable := classifiers[0].Concepts, 0
	err := restrictions.ReadUses(ctx, c, path, true, report, func(use corpus.Use) error {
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
				results[i].ByVerb[verb] = &SenseTally{}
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
