package store

import (
	"cmp"
	"fmt"
	"strings"

	"rolenet/kb/fault"
)

// inherited lists the rows that hold a person's work, which pass to the file
// that replaces this one. They name synsets by text, never by number alone.
var inherited = []struct{ table, where string }{
	{"_role", "true"},
	{"_role_slot", "true"},
	{"_role_concept", "true"},
	{"_decision", "true"},
	{"_adaptation", "true"},
	{"_concept", "true"},
	{"_mapping", "true"},
	{"_example", "true"},
	{"_entry", "source IS NOT NULL"},
	{"_restriction", "entry_no IN (SELECT no FROM old._entry WHERE source IS NOT NULL)"},
	{"_source", "kind NOT IN ('wordnet', 'corpus')"},
}

// inheritRows copies those rows from the attached file, with the counts that
// were inserted by hand and not imported.
func (tx *Tx) inheritRows() error {
	for _, rows := range inherited {
		err := tx.Exec(fmt.Sprintf(`
			DELETE FROM main.%[1]s WHERE %[2]s;
			INSERT INTO main.%[1]s SELECT * FROM old.%[1]s WHERE %[2]s`, rows.table, rows.where))
		if err != nil {
			return err
		}
	}
	// Only differences are written, as each outdates what has been learned.
	const row, byHand = `source, verb, slot, noun, frame, count`, `source IN (
		SELECT name FROM old._corpus
		EXCEPT SELECT name FROM old._source WHERE kind = 'corpus'
		EXCEPT SELECT name FROM main._source WHERE kind = 'corpus')`
	return tx.Exec(fmt.Sprintf(`
		DELETE FROM main.argument_counts WHERE %[2]s AND (%[1]s) IN (
			SELECT %[1]s FROM main.argument_counts WHERE %[2]s EXCEPT SELECT %[1]s FROM old.argument_counts WHERE %[2]s);
		INSERT INTO main.argument_counts (%[1]s)
		SELECT %[1]s FROM old.argument_counts WHERE %[2]s EXCEPT SELECT %[1]s FROM main.argument_counts WHERE %[2]s`, row, byHand))
}

// OldRestrictionSettings returns the settings with which the file that [Rebuild]
// replaces had learned its restrictions, or "" if it had none.
func (tx *Tx) OldRestrictionSettings() (string, error) {
	return Get[string](tx, `SELECT coalesce(max(settings), '') FROM old._run WHERE step = ? AND current`, RestrictionsStep)
}

// checkInheritable refuses a file whose tables cannot all be copied.
func (tx *Tx) checkInheritable() error {
	names, err := All[string](tx, `SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'virtual' ORDER BY name`)
	if err != nil || len(names) == 0 {
		return err
	}
	return fault.WouldLose.Errorf("a rebuild would lose your virtual tables (%s)",
		strings.Join(names, ", "))
}

// inheritAll copies the inherited rows, and then the tables, indexes, views and
// triggers that users added.
func (tx *Tx) inheritAll() error {
	if err := tx.inheritRows(); err != nil {
		return err
	}
	if err := cmp.Or(tx.relinkDecisions(), tx.renameKeys()); err != nil {
		return err
	}
	objects, err := All[struct{ Type, Name, SQL string }](tx, `
		SELECT type, name, sql FROM old.sqlite_schema
		WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'
		  AND (type, name) NOT IN (SELECT type, name FROM main.sqlite_schema)
		ORDER BY type <> 'table', type = 'trigger', rowid`)
	if err != nil {
		return err
	}
	for _, object := range objects {
		err := tx.Exec(object.SQL)
		if err == nil && object.Type == "table" {
			err = tx.inheritTable(object.Name)
		}
		if err != nil {
			return fault.WouldLose.Errorf("a rebuild would lose your %s %s (%w)",
				object.Type, object.Name, err)
		}
	}
	return tx.Exec(`DELETE FROM main.sqlite_sequence; INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence`)
}

func (tx *Tx) inheritTable(name string) error {
	columns, err := All[string](tx, `SELECT name FROM pragma_table_xinfo(?, 'old') WHERE hidden = 0`, name)
	if err != nil {
		return err
	}
	for i, column := range columns {
		columns[i] = quote(column)
	}
	return tx.Exec(fmt.Sprintf(`INSERT INTO main.%[1]s (%[2]s) SELECT %[2]s FROM old.%[1]s`,
		quote(name), strings.Join(columns, ", ")))
}
