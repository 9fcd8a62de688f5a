package learn

import (
	"context"
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/vec"
)

// kindred gives the roles of direction, which have no labels, the labelled one that is most like them.
var kindred = map[string]features.Role{
	"direction": features.Location, "source_direction": features.Location, "target_direction": features.Location,
}

// Nearly anything goes to or into somewhere. Of the targets that only the corpus
// speaks for, fewer are good by this factor than of those that the wordnet names.
const unconfirmed = 0.7

// secondOpinion returns what tempers the judgements of such a role by those
// that its evidence gets as that one, or nil. Only the labels tell that a room
// is a place for anything, and so no relation.
func (j *job) secondOpinion(ctx context.Context, own *features.Evidence) (func(verb int32, judged []model.Judgement), error) {
	role, ok := kindred[j.role.Name]
	if !ok || j.judged != nil {
		return nil, nil
	}
	ties, err := j.Ties()
	if err != nil {
		return nil, err
	}
	e, err := features.NewEvidence(ctx, ties, role, load.SlotsOf(own.Corpus, j.role), own.Pairs, own.Candidates)
	if err != nil {
		return nil, err
	}
	opinions := make(judgements, e.Len())
	err = model.Embedded().Judge(ctx, e, nil, func(features.Verdict) bool { return true }, func(verb int32, judged []model.Judgement) {
		opinions[verb] = slices.Clone(judged)
	})
	return func(verb int32, judged []model.Judgement) {
		for i := range judged {
			var other float32
			if at := slices.IndexFunc(opinions[verb], func(o model.Judgement) bool { return o.Concept == judged[i].Concept }); at >= 0 {
				other = opinions[verb][at].Chances[features.Good]
			}
			judged[i].Chances[features.Good] = vec.Sqrt(judged[i].Chances[features.Good] * other)
			if j.role.Name == "target_direction" && judged[i].Basis&(features.Gloss|features.Derivation) == 0 {
				judged[i].Chances[features.Good] *= unconfirmed
			}
		}
	}, err
}
