package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"sync"

	"rolenet/kb"
)

// A Plan says which stages to run, for which roles.
type Plan struct {
	Settings
	First, Last kb.Stage
	Roles       []string // none means all that have the input for First
}

// Roles runs a plan on the file's main lexicon, and clears the output of the
// later stages that it makes stale.
//
// SQLite writes on one goroutine, and slowly, so the roles are computed in
// turn on others while this one writes what is ready.
func Roles(ctx context.Context, tx *kb.Tx, w *Wordnet, plan Plan, report Reporter) error {
	roles, err := tx.Roles(plan.Roles...)
	if err := cmp.Or(plan.Check(), err); err != nil {
		return err
	}
	// The heap is mostly large arrays of numbers, which are cheap to collect often.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	shared, err := newShared(ctx, tx, w, plan, report)
	if err != nil {
		return err
	}
	modelled := plan.Last == kb.Relations || plan.Last >= kb.Senses && plan.Senses == Context
	if modelled {
		workers.Go(func() { _, _ = shared.lexicon() }) // while the counts are read; a job will meet its error
	}
	var jobs []*job
	var skipped []error
	var emptied []kb.Role // whatever they hold is from counts that are gone
	for _, role := range roles {
		j := &job{shared: shared, role: role, writes: make(chan write, kb.Relations+2)}
		err := j.read(tx)
		if _, lacking := errors.AsType[lackError](err); lacking {
			skipped = append(skipped, err)
			if plan.First <= kb.Senses && len(j.sample.Counts) == 0 {
				emptied = append(emptied, role)
			}
			continue
		} else if err != nil {
			return err
		}
		jobs = append(jobs, j)
	}
	if len(jobs) == 0 {
		return cmp.Or(errors.Join(skipped...), errors.New("the file has no roles: add one to role_slots"))
	}
	if !modelled {
		shared.counts = nil
	} else if err := shared.read(tx, shared.slotNames()); err != nil {
		return err
	}
	workers.Go(func() {
		for _, j := range jobs {
			if err := j.compute(ctx); err != nil {
				j.writes <- func(*kb.Tx) error { return err }
			}
			close(j.writes)
		}
	})
	for _, err := range skipped {
		report.Notef("%v", err)
	}
	return cmp.Or(tx.Clear(emptied, kb.Classes, kb.Relations), store(tx, shared, jobs))
}

func newShared(ctx context.Context, tx *kb.Tx, w *Wordnet, plan Plan, report Reporter) (*shared, error) {
	roles, err := tx.Roles()
	if err != nil {
		return nil, err
	}
	v, err := loadVocabulary(tx)
	if err != nil {
		return nil, err
	}
	s := &shared{Wordnet: w, vocabulary: v, analysis: newAnalysis(ctx, w, v, roles), plan: plan, report: report}
	s.adaptation, err = loadAdaptation(tx)
	return s, err
}

func store(tx *kb.Tx, s *shared, jobs []*job) error {
	roles := map[kb.Stage][]kb.Role{}
	for _, j := range jobs {
		roles[j.stale] = append(roles[j.stale], j.role)
	}
	for _, last := range []kb.Stage{kb.Classes, kb.Relations} {
		if err := tx.Clear(roles[last], s.plan.First, last); err != nil {
			return err
		}
	}
	if s.plan.First <= kb.Cuts && kb.Cuts <= s.plan.Last {
		if err := s.putTree(tx); err != nil {
			return err
		}
	}
	for _, j := range jobs {
		for write := range j.writes {
			if err := write(tx); err != nil {
				return err
			}
		}
	}
	return nil
}

// A lackError says that a role has no input for the first stage.
type lackError string

func (e lackError) Error() string { return string(e) }

func noCounts(role kb.Role) error {
	return lackError(fmt.Sprintf("%s: the corpus has no counts in its slots (%s): import a corpus that has, or change role_slots",
		role.Name, strings.Join(role.Slots, ", ")))
}

func noStage(role kb.Role, stage kb.Stage) error {
	return lackError(fmt.Sprintf("%s has no %s yet: run `rolenet learn %[2]s` first, or `rolenet learn roles` for every stage",
		role.Name, stage))
}
