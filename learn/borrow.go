package learn

import (
	"context"
	"slices"
	"strings"

	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/loan"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/publish"
)

// A wordnet in another language borrows in two stages. The lender's sense pairs help
// to tell the senses of its own, and join those; and then the model judges them all in the lender's synsets,
// where it can read the glosses.

// borrows reports whether the role has the lender's evidence too.
func (j *job) borrows() bool {
	_, ok := j.lender.Role(j.role)
	return ok && j.settings.Senses == Context && !j.settings.Alone
}

// lentPairs returns the lender's sense pairs in the wordnet's own synsets, with the file's numbers for their words.
func (j *job) lentPairs(ctx context.Context) ([][]features.Pair, error) {
	l := j.lender
	c, err := l.Corpus()
	if err != nil {
		return nil, err
	}
	role, _ := l.Role(j.role)
	pairs, err := model.Embedded().SensePairs(ctx, c, load.ModelRole(role), load.SlotsOf(c, role), nil)
	numbers := l.NumbersOf(&c.Nouns)
	for verb := range pairs {
		// In another language nothing else would tell what these words are.
		pairs[verb] = slices.DeleteFunc(pairs[verb], func(p features.Pair) bool {
			return !l.Screen().Allows(int32(verb), p.Noun) || !l.Screen().AllowsWord(c.Nouns.Senses[p.Word])
		})
		for i, p := range pairs[verb] {
			pairs[verb][i].Word = l.Numbers[numbers[p.Word]]
		}
	}
	return l.In.Pairs(pairs), err
}

// isLent reports whether a stored pair's word is the lender's.
func (j *job) isLent(p stage.SensePair) bool {
	return p.Word >= 0 && int(p.Word) < len(j.Words) && strings.HasPrefix(j.Words[p.Word], relation.LentMark)
}

// lentEvidence returns the role's evidence in the lender's synsets.
func (j *job) lentEvidence(ctx context.Context, own *features.Evidence) (*features.Evidence, error) {
	l := j.lender
	ties, err := l.Ties()
	if err != nil {
		return nil, err
	}
	role, _ := l.Role(j.role)
	return features.NewEvidence(ctx, ties, load.ModelRole(role), load.SlotsOf(ties.Corpus, role), l.Out.Pairs(own.Pairs), l.Out.Candidates(j.candidates))
}

// judgeBorrowing is [model.Model.Judge] for a role that borrows. What the lender
// has no synset for is judged in the wordnet itself.
func (j *job) judgeBorrowing(ctx context.Context, own *features.Evidence, o publish.Options, visit func(verb int32, judged []model.Judgement)) error {
	l, m := j.lender, model.Embedded()
	e, err := j.lentEvidence(ctx, own)
	if err != nil {
		return err
	}
	all := make([][]model.Judgement, len(j.Synsets))
	err = m.Judge(ctx, e, j.adaptation, o.Admits, func(verb int32, judged []model.Judgement) {
		if twin := l.In.Twin[verb]; twin >= 0 {
			judged = slices.DeleteFunc(judged, func(c model.Judgement) bool { return !l.Screen().Allows(verb, c.Concept) })
			all[twin] = j.overrule(twin, l.In.Judgements(judged))
		}
	})
	if err == nil && slices.Contains(l.Out.Twin, -1) {
		err = m.Judge(ctx, own, j.adaptation, o.Admits, func(verb int32, judged []model.Judgement) {
			for _, c := range judged {
				if !j.lent(verb, c.Concept) {
					all[verb] = append(all[verb], c)
				}
			}
		})
	}
	if err != nil {
		return err
	}
	return parallel.For(ctx, len(all), func(verb int) {
		if len(all[verb]) > 0 {
			visit(int32(verb), all[verb])
		}
	})
}

// lent reports whether a relation is judged in the lender's synsets.
func (j *job) lent(verb, concept int32) bool {
	return j.borrows() && j.lender.Out.Twin[verb] >= 0 && j.lender.Out.Twin[concept] >= 0
}

// overrule drops the concepts that have none of a verb sense's own nouns, if
// those are ample. The lender's gloss would otherwise outweigh any corpus.
func (j *job) overrule(verb int32, judged []model.Judgement) []model.Judgement {
	own := slices.DeleteFunc(slices.Clone(j.stored[verb]), j.isLent)
	var weight float32
	for _, p := range own {
		weight += min(p.Count, features.Weight(p.Occurrences)) // without what was lent to the same noun
	}
	return slices.DeleteFunc(judged, func(c model.Judgement) bool {
		return weight >= loan.Ample && !slices.ContainsFunc(own, func(p stage.SensePair) bool { return j.Graph.Subsumes(c.Concept, p.Noun) })
	})
}
