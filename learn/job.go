package learn

import (
	"cmp"
	"context"
	"fmt"

	"rolenet/kb"
	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
)

// shared is what all roles are learned from.
type shared struct {
	*Wordnet
	*vocabulary
	*analysis
	plan       Plan
	report     Reporter
	adaptation model.Adaptation
}

// A write stores a stage's output.
type write func(*kb.Tx) error

// A job learns one role. Each stage's input is read from the file if the plan
// starts after the stage that makes it, and is otherwise handed on in memory,
// exactly as it will be stored.
type job struct {
	*shared
	role   kb.Role
	stale  kb.Stage   // the last stage whose stored output the job outdates
	writes chan write // has room for all stages

	sample     *sample
	fillers    []bool
	rejected   map[int32][]int32
	uniform    bool // the sense pairs include those of equation 9
	model      *lsc.Model
	stored     [][]kb.SensePair
	pairs      sparse.Matrix
	candidates [][]treecut.Candidate
}

func (j *job) read(tx *kb.Tx) error {
	if err := j.analysis.read(tx, j.role.Slots); err != nil {
		return err
	}
	var arguments []kb.Argument
	for _, slot := range j.role.Slots {
		arguments = append(arguments, j.counts[slot]...)
	}
	j.sample = newSample(j.Wordnet, j.vocabulary, arguments)
	first := j.plan.First
	if len(j.sample.Counts) == 0 && first <= kb.Senses {
		return noCounts(j.role)
	}
	var err1, err2, err3 error
	j.fillers, err1 = loadFillers(tx, j.Graph, j.role, j.plan.Senses)
	j.rejected, err2 = tx.Rejected(j.role)
	j.uniform, err3 = tx.Uniform(j.role)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	j.stale = kb.Relations
	if j.plan.Last == kb.Classes && (j.uniform || j.plan.Senses == Context) {
		j.stale = kb.Classes
	}
	if first == kb.Classes || first == kb.Senses && j.plan.Senses != LSC {
		return nil
	}
	return j.readStages(tx)
}

// readStages reads the output of the stages before the first.
func (j *job) readStages(tx *kb.Tx) error {
	first := j.plan.First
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
	j.stored, err = tx.SensePairs(j.role, len(j.Synsets))
	if j.sumPairs(); err != nil || first == kb.Cuts {
		return err
	}
	j.candidates = make([][]treecut.Candidate, len(j.Synsets))
	return tx.Candidates(j.role, func(c kb.Candidate) {
		j.candidates[c.Verb] = append(j.candidates[c.Verb], treecut.Candidate{Concept: c.Noun})
	})
}

func (j *job) compute(ctx context.Context) error {
	defer func() { j.stored, j.model, j.pairs, j.candidates = nil, nil, nil, nil }() // only the pending writes need them now
	steps := [...]func(context.Context) (write, error){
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
