package learn

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"rolenet/kb/pack"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
)

// A review changes what may be proposed, and not what the model thinks. So the
// judgements that were sure enough stay in the file, and serve while the run
// that made them is current.

type judgements [][]model.Judgement // by verb

func (js *judgements) pack(c *pack.Coder) { pack.Table(c, (*[][]model.Judgement)(js)) }

func judgementsPart(role store.Role) string { return "judgements " + role.Name }

// judgementsKey has what they depend on that could change and leave the run current.
func (j *job) judgementsKey() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, store.Version, model.Version(), j.settings, j.stated, j.linked)))
}

func (j *job) putJudgements(tx *store.Tx, js judgements) error {
	data, err := pack.Write(js.pack)
	return cmp.Or(err, stage.PutPacked(tx, judgementsPart(j.role), j.judgementsKey(), data))
}

// chooseAgain runs a plan of the last stage alone from the stored judgements,
// and reports whether it could.
func chooseAgain(ctx context.Context, tx *store.Tx, plan Plan, report Reporter) (done bool, err error) {
	roles, err1 := tx.Roles(plan.Roles...)
	runs, err2 := tx.Runs(true)
	keys, err3 := stage.PackedKeys(tx)
	if err := cmp.Or(err1, err2, err3); err != nil || plan.First != StageRelations {
		return false, err
	}
	s := &shared{plan: plan, report: report}
	var jobs []*job
	for _, role := range roles {
		if cut, err := tx.Has(role, StageCuts); err != nil {
			return false, err
		} else if !cut && len(plan.Roles) == 0 {
			continue
		}
		j, err := s.newJob(tx, role)
		if err == nil {
			err = j.readOwn(tx)
		}
		if err != nil || j.settings.Senses != Context || keys[judgementsPart(role)] != j.judgementsKey() ||
			!slices.ContainsFunc(runs, func(r store.Run) bool { return r.Role == role.Name && r.Step == StageRelations.String() }) {
			return false, err
		}
		data, err := stage.Packed(tx, judgementsPart(role))
		if err != nil || pack.Read(data, j.judged.pack) != nil {
			return false, err
		}
		jobs = append(jobs, j)
	}
	if s.Analysis, err = load.PackedAnalysis(tx); s.Analysis == nil || len(jobs) == 0 {
		return false, err
	}
	for _, j := range jobs {
		if err := j.readConstraints(tx); err != nil {
			return false, err
		}
		if j.stored, err = stage.SensePairs(tx, j.role, len(j.Synsets)); err != nil {
			return false, err
		}
		j.sumPairs()
		if err := j.compute(ctx); err != nil {
			return false, err
		}
		close(j.writes)
	}
	return true, tx.Unwatched(func() error { return s.writeJobs(tx, jobs) })
}
