package learn

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"

	"rolenet/kb/fault"
	"rolenet/kb/review"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/lsc"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/treecut"
)

// shared is what all roles are learned from.
type shared struct {
	*load.Analysis
	lender     *load.Lender // nil if there is none
	plan       Plan
	report     Reporter
	adaptation model.Adaptation
}

func newShared(ctx context.Context, tx *store.Tx, w *load.Wordnet, plan Plan, report Reporter) (*shared, error) {
	lender, err := load.NewLender(ctx, tx, w)
	if err != nil {
		return nil, err
	}
	a, err := load.NewAnalysis(ctx, tx, w)
	if err != nil {
		return nil, err
	}
	if lender != nil {
		own := a.Screen
		a.Screen = sync.OnceValue(func() *publish.Screen { return own().With(lender.Screen(), lender.Out.Twin) })
	}
	adaptation, err := loadAdaptation(tx)
	return &shared{a, lender, plan, report, adaptation}, err
}

// A write stores a stage's output.
type write func(*store.Tx) error

// A job learns one role. Each stage's input is read from the file if the plan
// starts after the stage that makes it, and is otherwise handed on in memory,
// exactly as it will be stored.
type job struct {
	*shared
	role     store.Role
	settings Settings
	writes   chan write // has room for all stages

	sample         *load.Sample
	fillers        []bool
	rejected       map[int32][]int32
	stated, linked map[int32][]int32 // the wordnet's own role relations, and its typed links, by verb

	model      *lsc.Model
	uniform    bool // the sense pairs include those of equation 9
	stored     [][]stage.SensePair
	pairs      sparse.Matrix
	candidates [][]treecut.Candidate
	judged     judgements // of an earlier run, if they serve
}

// newJob returns a job with the settings of the role's last run, as the plan changes them.
func (s *shared) newJob(tx *store.Tx, role store.Role) (*job, error) {
	settings := Defaults()
	last, err := tx.LastSettings(role.Name)
	if err == nil && last != "" {
		err = json.Unmarshal([]byte(last), &settings)
	}
	if err == nil {
		settings, err = s.plan.settings(settings)
	}
	return &job{shared: s, role: role, settings: settings, writes: make(chan write, StageRelations+2)}, err
}

// modelled reports whether the job needs the trained model.
func (j *job) modelled() bool {
	return j.plan.Last == StageRelations || j.plan.Last >= StageSenses && j.settings.Senses == Context
}

// outdates returns the last stage whose stored output the job makes stale. Only the method lsc reads the classes.
func (j *job) outdates() Stage {
	if j.plan.Last == StageClasses && (j.uniform || j.settings.Senses == Context) {
		return StageClasses
	}
	return StageRelations
}

// errNoCounts is why a role with nothing in its slots is passed over.
var errNoCounts = errors.New("the corpus has no counts in its slots")

// lacksInput reports whether an error is no reason to leave the other roles unlearned.
func lacksInput(err error) bool { return errors.Is(err, errNoCounts) || errors.Is(err, fault.NoStage) }

func (j *job) read(tx *store.Tx) (err error) {
	if j.sample, err = j.Sample(tx, j.role.Slots); err != nil {
		return err
	}
	first := j.plan.First
	if len(j.sample.Counts) == 0 && first <= StageSenses && (!j.borrows() || j.plan.Last == StageClasses) {
		return fmt.Errorf("%s: %w (%s): import a corpus that has and give it a weight above 0, or change role_slots", j.role.Name, errNoCounts, strings.Join(j.role.Slots, ", "))
	}
	if err := cmp.Or(j.readOwn(tx), j.readConstraints(tx)); err != nil || first == StageClasses || first == StageSenses && j.settings.Senses != LSC {
		return err
	}
	return j.readStages(tx)
}

// readConstraints reads what people have ruled out.
func (j *job) readConstraints(tx *store.Tx) error {
	concepts, err1 := tx.RoleConcepts(j.role)
	for _, c := range concepts {
		if c.Synset < 0 {
			j.report.Notef("%s: role_concepts has %s, which is no noun of this wordnet, and so covers nothing", j.role.Name, c.Name)
		}
	}
	j.fillers = load.Fillers(j.Graph, j.role, concepts, j.settings.Senses == Context)
	var err2, err3 error
	j.rejected, err2 = review.Rejections(tx, j.role)
	j.uniform, err3 = stage.Uniform(tx, j.role)
	return cmp.Or(err1, err2, err3)
}

// readStages reads the output of the stages before the first.
func (j *job) readStages(tx *store.Tx) (err error) {
	first := j.plan.First
	if err := tx.Need(j.role, first-1); err != nil {
		return err
	}
	if first == StageSenses {
		stored, err := stage.Classes(tx, j.role)
		if err == nil {
			j.model, err = storedClasses(j.sample, stored)
		}
		return err
	}
	j.stored, err = stage.SensePairs(tx, j.role, len(j.Synsets))
	if j.sumPairs(); err != nil || first == StageCuts {
		return err
	}
	concepts, err := stage.Concepts(tx, j.role, len(j.Synsets))
	j.candidates = make([][]treecut.Candidate, len(concepts))
	for verb, row := range concepts {
		for _, c := range row {
			j.candidates[verb] = append(j.candidates[verb], treecut.Candidate{Concept: c.Noun})
		}
	}
	return err
}

func (j *job) compute(ctx context.Context) error {
	defer func() { j.stored, j.model, j.pairs, j.candidates = nil, nil, nil, nil }() // only the pending writes need them now
	steps := [...]func(context.Context) (write, error){
		StageClasses: j.classes, StageSenses: j.senses, StageCuts: j.cuts, StageRelations: j.relations,
	}
	if j.plan.First > StageSenses && j.uniform {
		if err := j.addUniform(ctx); err != nil {
			return err
		}
	}
	for step := j.plan.First; step <= j.plan.Last; step++ {
		if step == StageClasses && j.plan.Last > step && (j.settings.Senses == Uniform || len(j.sample.Counts) == 0) {
			continue
		}
		j.progress(step, 0, 0)
		put, err := steps[step](ctx)
		if err != nil {
			return fmt.Errorf("%s: %w", j.role.Name, err)
		}
		run := store.Run{Step: step.String(), Role: j.role.Name, Settings: j.settings.String()}
		if step == StageClasses {
			run.Seed, run.LogLikelihood = &j.settings.Seed, &j.model.LogLikelihood[len(j.model.LogLikelihood)-1]
		}
		j.writes <- func(tx *store.Tx) error {
			if err := put(tx); err != nil {
				return err
			}
			return tx.AddRun(run)
		}
	}
	return nil
}

func (j *job) progress(step Stage, done, total int) {
	j.report.Progress(fmt.Sprintf("%s: learning %s", j.role.Name, step), int64(done), int64(total))
}
