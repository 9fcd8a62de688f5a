package learn

import (
	"cmp"
	"context"
	"hash/fnv"
	"maps"
	"math"
	"slices"

	"rolenet/kb"
	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/review"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
)

// leastDecisions is the number below which too few could be held out to tell
// whether an adapted model is better.
const leastDecisions = 50

// An Adapted says what came of fitting the model to a file's decisions.
type Adapted struct {
	Decisions, HeldOut int
	Unheard            int // decisions on concepts that the model does not consider
	Old, New           Agreement
	Kept               bool // the new model
}

// An Agreement is how well a model foretells decisions.
type Agreement struct {
	Share float64 // of the verdicts to which it gives a chance of over a half
	Loss  float64 // the mean of the negative log of their chances
}

// Model adapts the model of relations to the file's decisions, and stores it if
// it foretells those that were held out better than the file's present model.
// The relations stay as they are.
func Model(ctx context.Context, f *kb.File, report Reporter) (result Adapted, err error) {
	err = database(f).Change(ctx, func(tx *store.Tx) (err error) {
		result, err = adapt(ctx, tx, input.Quiet(report))
		return err
	})
	return result, err
}

// ForgetModel goes back to the built-in model.
func ForgetModel(ctx context.Context, f *kb.File) error {
	return database(f).Write(ctx, func(tx *store.Tx) error { return stage.PutAdaptation(tx, nil) })
}

func adapt(ctx context.Context, tx *store.Tx, report Reporter) (Adapted, error) {
	if counts, err := tx.DecisionCounts(); err != nil {
		return Adapted{}, err
	} else if n := counts.Accepted + counts.Rejected; n < leastDecisions {
		return Adapted{}, tooFewDecisions(n)
	}
	s, folds, unheard, err := loadDecisions(ctx, tx, report)
	if err != nil {
		return Adapted{}, err
	}
	all, tests := slices.Concat(folds[:]...), folds[0]
	result := Adapted{Decisions: len(all), HeldOut: len(tests), Unheard: unheard}
	if len(all) < leastDecisions || len(tests) == 0 || len(tests) == len(all) {
		return result, tooFewDecisions(len(all))
	}
	m := model.Embedded()
	penalty, err := choosePenalty(m, folds[1:])
	if err != nil {
		return result, err
	}
	adaptation, err := m.Adapt(slices.Concat(folds[1:]...), penalty)
	if err != nil {
		return result, err
	}
	// The held-out decisions are never fitted to, so they are as fair to the
	// present model, which came about in the same way, as to the new one.
	result.Old = Agreement{s.adaptation.Agreement(tests), s.adaptation.Loss(tests)}
	result.New = Agreement{adaptation.Agreement(tests), adaptation.Loss(tests)}
	if result.Kept = result.New.Loss < result.Old.Loss-1e-4 && result.New.Share >= result.Old.Share; !result.Kept {
		return result, nil
	}
	weights := map[string]float64{}
	for i, name := range m.AdaptationNames() {
		if adaptation[i] != 0 {
			weights[name] = float64(adaptation[i])
		}
	}
	return result, stage.PutAdaptation(tx, weights)
}

func tooFewDecisions(n int) error {
	return fault.FewDecisions.Errorf("the model needs %d decisions on concepts that it considers, over a dozen verb senses or more, and the file has %d",
		leastDecisions, n)
}

// choosePenalty returns the one under which each fold is best foretold from the others.
func choosePenalty(m *model.Model, folds [][]model.Decision) (best float64, err error) {
	least := math.Inf(1)
	for _, penalty := range []float64{300, 100, 30, 10, 3, 1} {
		var loss float64
		for i, tests := range folds {
			if rest := slices.Concat(slices.Concat(folds[:i], folds[i+1:])...); len(tests) > 0 && len(rest) > 0 {
				a, err := m.Adapt(rest, penalty)
				if err != nil {
					return 0, err
				}
				loss += a.Loss(tests) * float64(len(tests))
			}
		}
		if loss >= least {
			break
		}
		best, least = penalty, loss
	}
	return best, nil
}

// loadDecisions returns the decisions that the model has a case for, in five folds by verb sense.
func loadDecisions(ctx context.Context, tx *store.Tx, report Reporter) (s *shared, folds [5][]model.Decision, unheard int, err error) {
	w, err := load.MainWordnet(tx)
	if err != nil {
		return nil, folds, 0, err
	}
	if s, err = newShared(ctx, tx, w, Plan{First: StageRelations, Last: StageRelations}, report); err != nil {
		return nil, folds, 0, err
	}
	jobs, verdicts, err := s.decidedRoles(tx)
	for i := 0; err == nil && i < len(jobs); i++ {
		report.Progress(jobs[i].role.Name+": weighing the decisions", 0, 0)
		for _, decided := range verdicts[i] {
			unheard += len(decided)
		}
		err = jobs[i].cases(ctx, slices.Sorted(maps.Keys(verdicts[i])), func(verb, concept int32, c model.Case) {
			if accepted, ok := verdicts[i][verb][concept]; ok {
				hash := fnv.New32a()
				hash.Write([]byte(cmp.Or(w.Synsets[verb].ILI, w.Synsets[verb].Key())))
				fold := &folds[hash.Sum32()>>8%uint32(len(folds))]
				*fold, unheard = append(*fold, model.Decision{Case: c, Accepted: accepted}), unheard-1
			}
		})
	}
	return s, folds, unheard, err
}

// decidedRoles reads the input of each role that has decisions.
func (s *shared) decidedRoles(tx *store.Tx) (jobs []*job, verdicts []map[int32]map[int32]bool, err error) {
	for _, role := range s.Roles {
		decided, err1 := review.Verdicts(tx, role)
		j, err2 := s.newJob(tx, role)
		err := cmp.Or(err1, err2)
		if err == nil && len(decided) > 0 {
			err = j.read(tx)
		}
		switch {
		case lacksInput(err):
			s.report.Notef("%v", err)
		case err != nil:
			return nil, nil, err
		case len(decided) > 0:
			jobs, verdicts = append(jobs, j), append(verdicts, decided)
		}
	}
	if len(jobs) == 0 {
		return nil, nil, nil
	}
	return jobs, verdicts, s.ReadAll(tx)
}

func (j *job) cases(ctx context.Context, verbs []int32, visit func(verb, concept int32, c model.Case)) error {
	if j.uniform {
		if err := j.addUniform(ctx); err != nil {
			return err
		}
	}
	e, err := j.evidence(ctx)
	if err != nil {
		return err
	}
	if !j.borrows() {
		return model.Embedded().Cases(ctx, e, verbs, visit)
	}
	if e, err = j.lentEvidence(ctx, e); err != nil {
		return err
	}
	var twins []int32
	for _, verb := range verbs {
		if twin := j.lender.Out.Twin[verb]; twin >= 0 {
			twins = append(twins, twin)
		}
	}
	return model.Embedded().Cases(ctx, e, twins, func(verb, concept int32, c model.Case) {
		visit(j.lender.In.Twin[verb], j.lender.In.Twin[concept], c)
	})
}

// loadAdaptation returns the file's adaptation, or nil. A weight for a feature
// that this release lacks is passed over.
func loadAdaptation(tx *store.Tx) (model.Adaptation, error) {
	weights, err := stage.Adaptation(tx)
	if len(weights) == 0 {
		return nil, err
	}
	var a model.Adaptation
	for _, name := range model.Embedded().AdaptationNames() {
		a = append(a, float32(weights[name]))
	}
	return a, err
}
