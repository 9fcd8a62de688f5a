package store

import (
	"fmt"

	"rolenet/kb/fault"
)

// A Stage is a step of learning a role. Each reads what those before it wrote.
type Stage int

// The stages, in order.
const (
	Classes Stage = iota
	Senses
	Cuts
	Relations
)

var stages = [...]struct {
	name   string
	tables []string
}{
	Classes:   {"classes", []string{"_class", "_class_verb", "_class_noun"}},
	Senses:    {"senses", []string{"_sense_pair", "_uniform"}},
	Cuts:      {"cuts", []string{"_candidate"}},
	Relations: {"relations", []string{"_proposal", "_evidence", "_base_rate"}},
}

func (s Stage) String() string { return stages[s].name }

// Has reports whether the file holds a stage's output for a role, be it empty
// or inserted by hand.
func (tx *Tx) Has(role Role, stage Stage) (bool, error) {
	return Get[bool](tx, fmt.Sprintf(`
		SELECT EXISTS (SELECT 1 FROM runs WHERE current AND step = ?1 AND role = ?2)
		    OR EXISTS (SELECT 1 FROM %s WHERE role_no = ?3)
		    OR ?1 = 'senses' AND ?3 IN _uniform`, stages[stage].tables[0]),
		stage.String(), role.Name, role.No)
}

// Clear removes the output of the stages from first to last for some roles.
func (tx *Tx) Clear(roles []Role, first, last Stage) error {
	var numbers []int32
	var names []string
	for _, role := range roles {
		numbers, names = append(numbers, role.No), append(names, role.Name)
	}
	for stage := first; stage <= last; stage++ {
		for _, table := range stages[stage].tables {
			if err := tx.deleteWhere(table, "role_no", numbers); err != nil {
				return err
			}
		}
		err := tx.Exec(`UPDATE _run SET current = 0 WHERE step = ? AND role IN (SELECT value FROM json_each(?))`,
			stage.String(), List(names))
		if err != nil {
			return err
		}
	}
	return nil
}

// clearAll removes everything learned for any role.
func (tx *Tx) clearAll() error {
	roles, err := tx.Roles()
	if err != nil {
		return err
	}
	return tx.Clear(roles, Classes, Relations)
}

// deleteWhere deletes the rows of a table in which a column has one of the
// values. If that is all of them, SQLite can drop the pages unread.
func (tx *Tx) deleteWhere(table, column string, values []int32) error {
	others, err := Get[bool](tx, fmt.Sprintf(`
		WITH RECURSIVE present (value) AS (
			SELECT min(%[2]s) FROM %[1]s
			UNION ALL
			SELECT (SELECT min(%[2]s) FROM %[1]s WHERE %[2]s > value) FROM present WHERE value IS NOT NULL
		)
		SELECT EXISTS (SELECT value FROM present WHERE value IS NOT NULL EXCEPT SELECT value FROM json_each(?))`,
		table, column), List(values))
	if err != nil {
		return err
	}
	if !others {
		return tx.Exec(`DELETE FROM ` + table)
	}
	return tx.Exec(fmt.Sprintf(`DELETE FROM %s WHERE %s IN (SELECT value FROM json_each(?))`, table, column), List(values))
}

// ClearTree removes the expanded noun tree.
func (tx *Tx) ClearTree() error { return tx.Exec(`DELETE FROM _node`) }

// Need returns an error unless the file holds a stage's output for a role.
func (tx *Tx) Need(role Role, stage Stage) error {
	has, err := tx.Has(role, stage)
	if err == nil && !has {
		return fault.NoStage.With(stage.String(), "%s has no %s yet", role.Name, stage)
	}
	return err
}
