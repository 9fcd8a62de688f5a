package model

import (
	"cmp"
	"context"
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/vec"
)

// A verdict is kept unless it is this surely wrong. It is reviewed if it is
// among the best, and has this chance of being good.
const (
	surelyWrong               = 0.8
	mostReviewed, leastChance = 16, 0.04
)

// Screen gives the first round's verdicts on every verb sense, the best first.
// Each is judged by the net that is named for it.
func Screen(ctx context.Context, e *features.Evidence, nets []Net, netOf func(verb int32) int) ([][]features.Verdict, error) {
	verdicts := make([][]features.Verdict, e.Len())
	return verdicts, parallel.Each(ctx, e.Len(), func() func(int) {
		h, passes := e.NewHearing(), make([]*pass, len(nets))
		for i := range nets {
			passes[i] = newPass(nets[i : i+1])
		}
		var kept []features.Verdict
		return func(no int) {
			verb := int32(no)
			if !e.IsVerb(verb) {
				return
			}
			p, concepts := passes[netOf(verb)], h.Load(verb)
			p.share(int(e.RoleOf(verb)), h.VerbFeatures())
			kept = slices.Grow(kept[:0], len(concepts))
			for _, concept := range concepts {
				kept = append(kept, features.Verdict{Concept: concept})
				v := &kept[len(kept)-1]
				p.score(v.Chances[:], h.Features(concept))
				if vec.Softmax(v.Chances[:]); v.Chances[features.Wrong] > surelyWrong && v.Chances[features.Good] < leastChance {
					kept = kept[:len(kept)-1]
				}
			}
			slices.SortStableFunc(kept, func(a, b features.Verdict) int {
				return cmp.Compare(b.Chances[features.Good], a.Chances[features.Good])
			})
			verdicts[verb] = slices.Clone(kept)
		}
	})
}

// Shortlist returns those of a verb sense's first verdicts that are reviewed.
func Shortlist(verdicts []features.Verdict) []features.Verdict {
	n := 0
	for n < min(len(verdicts), mostReviewed) && verdicts[n].Chances[features.Good] >= leastChance {
		n++
	}
	return verdicts[:n]
}

// A Judgement is the final verdict on a concept, with its grounds.
type Judgement struct {
	features.Verdict
	Share float32 // an estimate of p(concept | verb sense)
	Basis features.Basis
}

func (m *Model) screen(ctx context.Context, e *features.Evidence) ([][]features.Verdict, error) {
	return Screen(ctx, e, []Net{m.Screen}, func(int32) int { return 0 })
}

// Judge visits each verb sense with the judgements on its concepts, which are
// valid until visit returns. It is called from several goroutines. Of those that are
// not reviewed, it is given only the wanted ones.
func (m *Model) Judge(ctx context.Context, e *features.Evidence, a Adaptation, wanted func(features.Verdict) bool, visit func(verb int32, judged []Judgement)) error {
	verdicts, err := m.screen(ctx, e)
	if err != nil {
		return err
	}
	return parallel.Each(ctx, e.Len(), func() func(int) {
		h, p := e.NewHearing(), newPass(m.Review)
		var judged []Judgement
		return func(no int) {
			verb := int32(no)
			shortlist := Shortlist(verdicts[verb])
			if len(shortlist) == 0 && !slices.ContainsFunc(verdicts[verb], wanted) {
				return
			}
			h.Load(verb)
			judged = judged[:0]
			for i, v := range verdicts[verb] {
				if i < len(shortlist) || wanted(v) {
					judged = append(judged, Judgement{v, h.Share(v.Concept), h.Basis(v.Concept)})
				}
			}
			for i, v := range shortlist {
				if i == 0 {
					h.LoadVerdicts(verdicts)
					p.share(int(e.RoleOf(verb)), h.VerbFeatures())
				}
				scores, row := &judged[i].Chances, h.ReviewFeatures(v)
				if p.score(scores[:], row); a != nil {
					scores[features.Good] += a.apply(m.newCase(e.RoleOf(verb), h.VerbFeatures(), row, scores))
				}
				vec.Softmax(scores[:])
			}
			visit(verb, judged)
		}
	})
}

// Cases visits the relations that are reviewed for some verb senses, in order.
// These are all that an adaptation can move.
func (m *Model) Cases(ctx context.Context, e *features.Evidence, verbs []int32, visit func(verb, concept int32, c Case)) error {
	verdicts, err := m.screen(ctx, e)
	if err != nil {
		return err
	}
	h, p := e.NewHearing(), newPass(m.Review)
	var scores [features.Grades]float32
	for _, verb := range verbs {
		h.Load(verb)
		h.LoadVerdicts(verdicts)
		p.share(int(e.RoleOf(verb)), h.VerbFeatures())
		for _, v := range Shortlist(verdicts[verb]) {
			row := h.ReviewFeatures(v)
			p.score(scores[:], row)
			visit(verb, v.Concept, m.newCase(e.RoleOf(verb), h.VerbFeatures(), row, &scores))
		}
	}
	return ctx.Err()
}
