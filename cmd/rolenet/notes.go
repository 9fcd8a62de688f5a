package main

import (
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/entries"
	"rolenet/kb/store"
)

// noteRelations says what has been learned.
func noteRelations(tx *store.Tx, report *reporter) error {
	roles, err := tx.RoleSizes()
	if err != nil {
		return err
	}
	var learned []string
	for _, role := range roles {
		if role.Relations > 0 {
			learned = append(learned, fmt.Sprintf("%d %s relations for %d verb senses", role.Relations, role.Name, role.Verbs))
		}
	}
	if len(learned) == 0 {
		learned = []string{"no relations: nothing is likely enough to be good. Add counts, or the corpus `starter` for English"}
	}
	report.Notef("%s has %s", report.db, strings.Join(learned, ",\n  "))
	return noteOrphans(tx, report)
}

func noteOrphans(tx *store.Tx, report *reporter) error {
	decisions, err := tx.DecisionCounts()
	if decisions.Orphaned > 0 {
		report.Notef("decisions whose synset this wordnet lacks: %d; they are kept, and `rolenet query orphans` lists them", decisions.Orphaned)
	}
	return err
}

// noteCleared tells the user if a change has cleared the learned roles.
func noteCleared(tx *store.Tx, report *reporter) error {
	runs, err := tx.Runs(true)
	if err == nil && !slices.ContainsFunc(runs, func(r store.Run) bool { return r.Role != "" }) {
		report.Notef("no roles are learned from the file's present input: run `rolenet learn roles` when it is complete")
	}
	return err
}

// noteDue tells the user if the examples have yet to be learned from.
func noteDue(tx *store.Tx, report *reporter) error {
	due, err := entries.RestrictionsDue(tx)
	if due {
		report.Notef("no restrictions are learned from the file's present input: run `rolenet learn restrictions`")
	}
	return err
}
