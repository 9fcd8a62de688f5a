package learn

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
)

// A Stage is a step of learning a role. Each reads what those before it wrote.
type Stage = store.Stage

// The stages, in order.
const (
	StageClasses   = store.Classes
	StageSenses    = store.Senses
	StageCuts      = store.Cuts
	StageRelations = store.Relations
)

// A Plan says which stages to run, for which roles.
type Plan struct {
	First, Last Stage
	Roles       []string        // none means all that have the input for First
	Adjust      func(*Settings) // changes those with which each role was last learned; it may be nil
}

func (p Plan) settings(s Settings) (Settings, error) {
	if p.Adjust != nil {
		p.Adjust(&s)
	}
	if p.First < StageClasses || p.Last < p.First || p.Last > StageRelations {
		return s, errors.New("a plan runs from one stage to the same or a later one")
	}
	return s, s.check()
}

// Roles runs a plan, and clears the output of the later stages that it makes stale.
func Roles(ctx context.Context, f *kb.File, plan Plan, report Reporter) error {
	if _, err := plan.settings(Defaults()); err != nil {
		return err
	}
	return database(f).Change(ctx, func(tx *store.Tx) error {
		if done, err := chooseAgain(ctx, tx, plan, input.Quiet(report)); done || err != nil {
			return err
		}
		w, err := load.MainWordnet(tx)
		if err != nil {
			return err
		}
		return learnRoles(ctx, tx, w, unstored{}, plan, input.Quiet(report))
	})
}

// learnRoles computes the roles in turn on other goroutines while this one
// writes what is ready, since SQLite writes on one, and slowly.
func learnRoles(ctx context.Context, tx *store.Tx, w *load.Wordnet, held unstored, plan Plan, report Reporter) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	counts := cmp.Or(held.counts, &corpus.Counts{})
	numbers, err := tx.AddWords(counts.Words)
	if err != nil {
		return err
	}
	s, err := newShared(ctx, tx, w, plan, report)
	if err != nil {
		return err
	}
	s.Take(counts, numbers)
	if plan.Last > StageClasses {
		workers.Go(func() { _, _ = s.Features() }) // while the counts are read; a job will meet its error
		if s.lender != nil {
			workers.Go(func() { _, _ = s.lender.Features() })
		}
	}
	jobs, err := s.readJobs(tx)
	if err != nil {
		return err
	}
	workers.Go(func() {
		for _, j := range jobs {
			if err := j.compute(ctx); err != nil {
				j.writes <- func(*store.Tx) error { return err }
			}
			close(j.writes)
		}
	})
	if held.counts != nil {
		err = tx.PutCounts(held.counts, held.source)
	}
	if err == nil && slices.ContainsFunc(jobs, (*job).modelled) {
		err = s.PutDigest(tx)
	}
	if err != nil {
		return err
	}
	return tx.Unwatched(func() error { return s.writeJobs(tx, jobs) })
}

// readJobs reads the input of each role that has it.
func (s *shared) readJobs(tx *store.Tx) ([]*job, error) {
	roles, err := tx.Roles(s.plan.Roles...)
	if err != nil {
		return nil, err
	}
	var jobs []*job
	var skipped []error
	var emptied []store.Role // whatever they hold is from counts that are gone
	for _, role := range roles {
		j, err := s.newJob(tx, role)
		if err == nil {
			err = j.read(tx)
		}
		switch {
		case err == nil:
			jobs = append(jobs, j)
		case lacksInput(err):
			if errors.Is(err, errNoCounts) {
				emptied = append(emptied, role)
			}
			// Most corpora lack the slots of the further standard roles.
			if len(s.plan.Roles) > 0 || !role.Standard() || load.ModelRole(role) != features.OtherRole || len(j.sample.Counts) > 0 {
				skipped = append(skipped, err)
			}
		default:
			return nil, err
		}
	}
	if len(jobs) == 0 {
		return nil, cmp.Or(errors.Join(skipped...), errors.New("the file has no roles: add one to role_slots"))
	}
	for _, err := range skipped {
		s.report.Notef("%v", err)
	}
	if !slices.ContainsFunc(jobs, (*job).modelled) {
		s.Forget()
	} else if err := s.ReadAll(tx); err != nil {
		return nil, err
	}
	return jobs, tx.Clear(emptied, StageClasses, StageRelations)
}

func (s *shared) writeJobs(tx *store.Tx, jobs []*job) error {
	roles := map[Stage][]store.Role{}
	for _, j := range jobs {
		roles[j.outdates()] = append(roles[j.outdates()], j.role)
	}
	for _, last := range []Stage{StageClasses, StageRelations} {
		if err := tx.Clear(roles[last], s.plan.First, last); err != nil {
			return err
		}
	}
	if s.plan.First <= StageCuts && StageCuts <= s.plan.Last {
		if err := s.PutTree(tx); err != nil {
			return err
		}
	}
	for _, j := range jobs {
		for put := range j.writes {
			if err := put(tx); err != nil {
				return err
			}
		}
	}
	return nil
}
