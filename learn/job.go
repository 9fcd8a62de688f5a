package learn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"rolenet/kb"
	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
)

// shared is what all roles are learned from.
type shared struct {
	*Wordnet
	*vocabulary
	plan   Plan
	report Reporter
	lore   func() *lore
	counts map[string][]kb.Argument
}

// arguments reads the counts of some slots, once for all roles that need them.
func (s *shared) arguments(tx *kb.Tx, slots []string) ([]kb.Argument, error) {
	key := strings.Join(slots, " ")
	if arguments, ok := s.counts[key]; ok {
		return arguments, nil
	}
	arguments, err := tx.Arguments(slots)
	s.counts[key] = arguments
	return arguments, err
}

// A job learns one role. Each stage's input is read from the file if the plan
// starts after the stage that makes it, and is otherwise handed on in memory,
// exactly as it will be stored.
type job struct {
	*shared
	role   kb.Role
	stale  kb.Stage                // the last stage whose stored output the job outdates
	writes chan func(*kb.Tx) error // has room for all stages

	sample     *sample
	rivals     []kb.Argument
	fillers    []bool
	rejected   map[int32][]int32
	uniform    bool // the sense pairs include those of equation 9
	model      *lsc.Model
	pairs      sparse.Matrix
	candidates [][]treecut.Candidate
}

func (j *job) read(tx *kb.Tx) error {
	arguments, err := j.arguments(tx, j.role.Slots)
	if err != nil {
		return err
	}
	j.sample = newSample(j.Wordnet, j.vocabulary, arguments)
	first := j.plan.First
	if len(j.sample.Counts) == 0 && first <= kb.Senses {
		return noCounts(j.role)
	}
	var err1, err2, err3, err4 error
	if first <= kb.Senses && kb.Senses <= j.plan.Last && j.plan.Senses == Context {
		j.rivals, err4 = j.arguments(tx, rivalSlots(j.role))
	}
	j.fillers, err1 = loadFillers(tx, j.Graph, j.role)
	j.rejected, err2 = tx.Rejected(j.role)
	j.uniform, err3 = tx.Uniform(j.role)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	j.stale = kb.Relations
	if j.plan.Last == kb.Classes && j.uniform {
		j.stale = kb.Classes
	}
	if first == kb.Classes || first == kb.Senses && j.plan.Senses == Uniform {
		return nil
	}

	has, err := tx.Has(j.role, first-1)
	switch {
	case err != nil:
		return err
	case !has:
		return noStage(j.role, first-1)
	case first == kb.Senses:
		stored, err := tx.Classes(j.role)
		if err == nil {
			j.model, err = j.sample.model(stored)
		}
		return err
	}
	j.pairs = make(sparse.Matrix, len(j.Synsets))
	err = tx.SensePairs(j.role, func(p kb.SensePair) {
		j.pairs[p.Verb] = append(j.pairs[p.Verb], sparse.Cell{Index: p.Noun, Value: p.Count})
	})
	if err != nil || first == kb.Cuts {
		return err
	}
	j.candidates = make([][]treecut.Candidate, len(j.Synsets))
	return tx.Candidates(j.role, func(c kb.Candidate) {
		j.candidates[c.Verb] = append(j.candidates[c.Verb], treecut.Candidate{Concept: c.Noun})
	})
}

func (j *job) compute(ctx context.Context) error {
	defer func() { j.rivals, j.model, j.pairs, j.candidates = nil, nil, nil, nil }() // only the pending writes need them now
	steps := [...]func(context.Context) (func(*kb.Tx) error, error){
		kb.Classes: j.classes, kb.Senses: j.senses, kb.Cuts: j.cuts, kb.Relations: j.relations,
	}
	if j.plan.First > kb.Senses && j.uniform {
		if err := j.addUniform(ctx); err != nil {
			return err
		}
	}
	for stage := j.plan.First; stage <= j.plan.Last; stage++ {
		if stage == kb.Classes && j.plan.Last > stage && j.plan.Senses == Uniform {
			continue
		}
		j.progress(stage, 0, 0)
		write, err := steps[stage](ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", j.role.Name, err)
		}
		run := kb.Run{Step: stage.String(), Role: j.role.Name, Settings: j.plan.String()}
		if stage == kb.Classes {
			run.Seed, run.LogLikelihood = &j.plan.Seed, &j.model.LogLikelihood[len(j.model.LogLikelihood)-1]
		}
		j.writes <- func(tx *kb.Tx) error { return cmp.Or(write(tx), tx.AddRun(run)) }
	}
	return nil
}

func (j *job) progress(stage kb.Stage, done, total int) {
	j.report.Progress(fmt.Sprintf("%s: learning %s", j.role.Name, stage), int64(done), int64(total))
}

func (j *job) classes(ctx context.Context) (func(*kb.Tx) error, error) {
	options := j.plan.lsc()
	options.Progress = func(iteration int) { j.progress(kb.Classes, iteration, options.Iterations) }
	model, err := lsc.Train(ctx, j.sample.Counts, len(j.sample.Nouns), options)
	j.model = model
	return func(tx *kb.Tx) error { return j.sample.putClasses(tx, j.role, model) }, err
}

func (j *job) addUniform(ctx context.Context) error {
	pairs, err := senses.Uniform(ctx, j.Graph.Len(), j.sample.Words, j.pairs)
	j.pairs = pairs
	return err
}

func (j *job) senses(ctx context.Context) (func(*kb.Tx) error, error) {
	var err error
	switch j.plan.Senses {
	case Uniform:
		return func(tx *kb.Tx) error { return tx.SetUniform(j.role) }, j.addUniform(ctx)
	case LSC:
		j.pairs, err = senses.ByClasses(ctx, j.Graph, j.sample.Words, j.model)
	case Context:
		j.pairs, err = j.byContext(ctx)
	}
	pairs := j.pairs
	for verb, row := range pairs {
		pairs[verb] = row[:0]
		for _, cell := range row {
			if cell.Value = kb.StoredCount(cell.Value); cell.Value > 0 {
				pairs[verb] = append(pairs[verb], cell)
			}
		}
	}
	return func(tx *kb.Tx) error {
		return tx.PutSensePairs(j.role, func(yield func(kb.SensePair) bool) {
			for verb, row := range pairs {
				for _, cell := range row {
					if !yield(kb.SensePair{Verb: int32(verb), Noun: cell.Index, Count: cell.Value}) {
						return
					}
				}
			}
		})
	}, err
}

func (j *job) cuts(ctx context.Context) (func(*kb.Tx) error, error) {
	candidates, err := treecut.Candidates(ctx, j.Tree, j.pairs, float64(j.plan.Weight))
	for verb, row := range candidates {
		candidates[verb] = slices.DeleteFunc(row, func(c treecut.Candidate) bool { return !j.fillers[c.Concept] })
	}
	j.candidates = candidates
	return func(tx *kb.Tx) error {
		return tx.PutCandidates(j.role, func(yield func(kb.Candidate) bool) {
			for verb, row := range candidates {
				for i, c := range row {
					if !yield(kb.Candidate{
						Verb: int32(verb), Noun: c.Concept, Rank: int32(i + 1),
						Association: c.Association, Share: c.Share, WordOnly: c.WordOnly,
					}) {
						return
					}
				}
			}
		})
	}, err
}
