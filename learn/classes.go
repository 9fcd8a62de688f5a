package learn

import (
	"context"
	"iter"

	"rolenet/kb/fault"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/lsc"
)

// classes clusters the role's word pairs.
func (j *job) classes(ctx context.Context) (write, error) {
	options := j.settings.lsc()
	options.Progress = func(iteration int) { j.progress(StageClasses, iteration, options.Iterations) }
	model, err := lsc.Train(ctx, j.sample.Counts, len(j.sample.Nouns), options)
	j.model = model
	return func(tx *store.Tx) error { return putClasses(j.sample, tx, j.role, model) }, err
}

// putClasses stores a model that was trained on the sample.
func putClasses(s *load.Sample, tx *store.Tx, role store.Role, m *lsc.Model) error {
	rows := func(parameters []float32, word func(int) load.FramedVerb) iter.Seq[stage.Membership] {
		return func(yield func(stage.Membership) bool) {
			for i, p := range parameters {
				if w := word(i / m.Classes); p > 0 &&
					!yield(stage.Membership{Word: w.Word, Frame: w.Frame, Class: int32(i % m.Classes), Probability: p}) {
					return
				}
			}
		}
	}
	return stage.PutClasses(tx, role, m.Prior,
		rows(m.Verbs, func(i int) load.FramedVerb { return s.Rows[i] }),
		rows(m.Nouns, func(i int) load.FramedVerb { return load.FramedVerb{Word: s.Columns[i]} }))
}

// storedClasses arranges stored classes for the sample. A word that they lack is in no class.
func storedClasses(s *load.Sample, stored stage.LatentClasses) (*lsc.Model, error) {
	m := &lsc.Model{Classes: len(stored.Classes)}
	if m.Classes == 0 || m.Classes > lsc.MaxClasses {
		return nil, fault.NoStage.With("classes", "lsc_classes has %d classes, and needs 1 to %d", m.Classes, lsc.MaxClasses)
	}
	if words := len(s.Rows) + len(s.Columns); words > lsc.MaxParameters/m.Classes {
		return nil, fault.NoStage.With("classes", "lsc_classes has too many classes for %d words", words)
	}
	classes := map[int32]int{}
	for i, c := range stored.Classes {
		classes[c.Class] = i
		m.Prior = append(m.Prior, c.Probability)
	}
	parameters := func(words []load.FramedVerb, rows []stage.Membership) []float32 {
		places := make(map[load.FramedVerb]int, len(words))
		for i, w := range words {
			places[w] = i
		}
		p := make([]float32, len(words)*m.Classes)
		for _, row := range rows {
			place, known := places[load.FramedVerb{Word: row.Word, Frame: row.Frame}]
			if class, ok := classes[row.Class]; ok && known && row.Probability > 0 {
				p[place*m.Classes+class] = row.Probability
			}
		}
		return p
	}
	nouns := make([]load.FramedVerb, len(s.Columns))
	for i, word := range s.Columns {
		nouns[i].Word = word
	}
	m.Verbs, m.Nouns = parameters(s.Rows, stored.Verbs), parameters(nouns, stored.Nouns)
	return m, nil
}
