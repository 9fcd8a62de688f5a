package learn

import (
	"context"
	"fmt"
	"iter"

	"rolenet/kb"
	"rolenet/learn/internal/lsc"
)

// classes clusters the role's word pairs.
func (j *job) classes(ctx context.Context) (write, error) {
	options := j.plan.lsc()
	options.Progress = func(iteration int) { j.progress(kb.Classes, iteration, options.Iterations) }
	model, err := lsc.Train(ctx, j.sample.Counts, len(j.sample.Nouns), options)
	j.model = model
	return func(tx *kb.Tx) error { return j.sample.putClasses(tx, j.role, model) }, err
}

// putClasses stores a model that was trained on the sample.
func (s *sample) putClasses(tx *kb.Tx, role kb.Role, m *lsc.Model) error {
	rows := func(parameters []float32, word func(int) framedVerb) iter.Seq[kb.Membership] {
		return func(yield func(kb.Membership) bool) {
			for i, p := range parameters {
				if w := word(i / m.Classes); p > 0 &&
					!yield(kb.Membership{Word: w.word, Frame: w.frame, Class: int32(i % m.Classes), Probability: p}) {
					return
				}
			}
		}
	}
	return tx.PutClasses(role, m.Prior,
		rows(m.Verbs, func(i int) framedVerb { return s.verbs[i] }),
		rows(m.Nouns, func(i int) framedVerb { return framedVerb{word: s.nouns[i]} }))
}

// model arranges stored classes for the sample. A word that they lack is in no class.
func (s *sample) model(stored kb.LatentClasses) (*lsc.Model, error) {
	m := &lsc.Model{Classes: len(stored.Classes)}
	if m.Classes == 0 || m.Classes > lsc.MaxClasses {
		return nil, fmt.Errorf("lsc_classes has %d classes, and needs 1 to %d: run `rolenet learn classes`", m.Classes, lsc.MaxClasses)
	}
	classes := map[int32]int{}
	for i, c := range stored.Classes {
		classes[c.Class] = i
		m.Prior = append(m.Prior, c.Probability)
	}
	parameters := func(words []framedVerb, rows []kb.Membership) []float32 {
		places := make(map[framedVerb]int, len(words))
		for i, w := range words {
			places[w] = i
		}
		p := make([]float32, len(words)*m.Classes)
		for _, row := range rows {
			place, known := places[framedVerb{row.Word, row.Frame}]
			if class, ok := classes[row.Class]; ok && known && row.Probability > 0 {
				p[place*m.Classes+class] = row.Probability
			}
		}
		return p
	}
	nouns := make([]framedVerb, len(s.nouns))
	for i, word := range s.nouns {
		nouns[i].word = word
	}
	m.Verbs, m.Nouns = parameters(s.verbs, stored.Verbs), parameters(nouns, stored.Nouns)
	return m, nil
}
