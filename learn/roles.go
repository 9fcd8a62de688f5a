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
// turn on others while this one reads the next role's input and writes what is
// ready.
func Roles(ctx context.Context, tx *kb.Tx, w *Wordnet, plan Plan, report Reporter) error {
	roles, err1 := tx.Roles(plan.Roles...)
	v, err2 := loadVocabulary(tx)
	if err := cmp.Or(plan.Check(), err1, err2); err != nil {
		return err
	}
	// The heap is mostly large arrays of numbers, which are cheap to collect often.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var jobs []*job
	var skipped []error
	var emptied []kb.Role // whatever they hold is from counts that are gone
	turn := make(chan struct{})
	close(turn)
	shared := &shared{Wordnet: w, vocabulary: v, plan: plan, report: report, lore: sync.OnceValue(func() *lore { return newLore(w) })}
	shared.counts = map[string][]kb.Argument{}
	if plan.Last > kb.Classes {
		workers.Go(func() { shared.lore() }) // while the counts are read
	}
	for _, role := range roles {
		j := &job{shared: shared, role: role, writes: make(chan func(*kb.Tx) error, kb.Relations+2)}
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
		wait, done := turn, make(chan struct{})
		turn = done
		workers.Go(func() {
			defer close(done)
			defer close(j.writes)
			<-wait
			if err := j.compute(ctx); err != nil {
				j.writes <- func(*kb.Tx) error { return err }
			}
		})
	}
	shared.counts = nil
	if len(jobs) == 0 {
		return cmp.Or(errors.Join(skipped...), errors.New("the file has no roles: add one to role_slots"))
	}
	for _, err := range skipped {
		report.Notef("%v", err)
	}
	return cmp.Or(tx.Clear(emptied, kb.Classes, kb.Relations), write(tx, shared, jobs))
}

func write(tx *kb.Tx, s *shared, jobs []*job) error {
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
