package learn

import (
	"context"

	"rolenet/kb/corpus"
	"rolenet/learn/restrict"
)

// usesAtOnce is how many uses are read before the cores share them out.
const usesAtOnce = 1 << 14

// Disambiguate yields each use at path, in order, with its best sense or with
// each sense that matches. A use that none matches gets an empty sense.
func Disambiguate(ctx context.Context, c *restrict.Concepts, k *restrict.Classifier, path string, all bool, report Reporter,
	yield func(corpus.Use, restrict.Answer) error,
) error {
	team, answers := restrict.NewTeam(k), make([][]restrict.Answer, usesAtOnce)
	var uses []corpus.Use
	answer := func(k *restrict.Classifier, i int) {
		if !all {
			answers[i] = append(answers[i][:0], k.Best(uses[i]))
		} else if answers[i] = k.Matches(uses[i]); len(answers[i]) == 0 {
			answers[i] = []restrict.Answer{{Reason: "no sense matches"}}
		}
	}
	flush := func() error {
		err := team.Each(ctx, uses, answer)
		for i, use := range uses {
			for j := 0; err == nil && j < len(answers[i]); j++ {
				err = yield(use, answers[i][j])
			}
		}
		uses = uses[:0]
		return err
	}
	err := ReadUses(ctx, c, path, false, report, func(use corpus.Use) error {
		if uses = append(uses, use); len(uses) < usesAtOnce {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	return flush()
}
