package evaluate

import (
	"context"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/learn/annotate"
	"rolenet/learn/restrictions"
)

// A SenseResult is how one classifier fared.
type SenseResult struct {
	ByVerb map[string]*SenseTally
	Total  SenseTally
}

// Senses tries each annotator on the labelled uses at path.
func Senses(ctx context.Context, annotators []*annotate.Annotator, path string, report input.Reporter) ([]SenseResult, error) {
	c := annotators[0].Concepts
	options := c.UseOptions()
	options.Labelled = true
	var uses []corpus.Use
	var gold [][]string
	unreachable := 0
	err := restrictions.ReadUses(ctx, path, options, report, func(use corpus.Use) error {
		use.Verb = c.Verb(use.Verb)
		if uses, gold = append(uses, use), append(gold, c.Senses(use.Verb, use.Sense)); len(gold[len(gold)-1]) == 0 {
			unreachable++
		}
		return nil
	})
	results := make([]SenseResult, len(annotators))
	for i := 0; err == nil && i < len(results); i++ {
		var answers []annotate.Result
		answers, err = annotators[i].Annotate(ctx, uses, annotate.Matches)
		results[i].ByVerb = map[string]*SenseTally{}
		for j, a := range answers {
			results[i].add(uses[j].Verb, gold[j], a)
		}
	}
	if err == nil && unreachable > 0 {
		report.Notef("uses that count as wrong, as their key is no sense of their verb in this wordnet: %d", unreachable)
	}
	return results, err
}

func (r *SenseResult) add(verb string, gold []string, a annotate.Result) {
	var matches []string
	for _, match := range a.Matches {
		matches = append(matches, match.Sense)
	}
	if r.ByVerb[verb] == nil {
		r.ByVerb[verb] = &SenseTally{}
	}
	r.ByVerb[verb].Add(gold, a.Sense, a.Likeliest, matches)
	r.Total.Add(gold, a.Sense, a.Likeliest, matches)
}
