package store

import (
	"fmt"
	"strings"

	"rolenet/kb/fault"
)

// checkInheritable refuses an attached file whose tables cannot all be copied.
func (tx *Tx) checkInheritable() error {
	names, err := All[string](tx, `SELECT name FROM pragma_table_list WHERE schema = 'old' AND type = 'virtual' ORDER BY name`)
	if len(names) > 0 {
		return fault.WouldLose.Errorf("a rebuild would lose your virtual tables (%s)", strings.Join(names, ", "))
	} else if err != nil {
		return err
	}
	names, err = All[string](tx, `
		SELECT t.name || '.' || c.name FROM main.sqlite_schema t, pragma_table_info(t.name, 'old') c
		WHERE t.type = 'table' AND c.name NOT IN (SELECT name FROM pragma_table_info(t.name, 'main'))`)
	if len(names) > 0 {
		return fault.WouldLose.Errorf("a rebuild would lose your columns (%s)", strings.Join(names, ", "))
	}
	return err
}

// inheritObjects copies those that users added to the attached file, or redefined in it.
func (tx *Tx) inheritObjects() error {
	redefined, err := All[object](tx, `
		SELECT type, name, o.sql FROM old.sqlite_schema o JOIN main.sqlite_schema m USING (type, name)
		WHERE type <> 'table' AND o.sql <> m.sql`)
	for i := 0; err == nil && i < len(redefined); i++ {
		err = tx.drop(redefined[i])
	}
	if err != nil {
		return err
	}
	objects, err := All[object](tx, `
		SELECT type, name, sql FROM old.sqlite_schema
		WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*'
		  AND (type, name) NOT IN (SELECT type, name FROM main.sqlite_schema)
		ORDER BY type <> 'table', type = 'trigger', rowid`)
	if err != nil {
		return err
	}
	for _, o := range objects {
		err := tx.Exec(o.SQL)
		if err == nil && o.Type == "table" {
			err = tx.inheritTable(o.Name)
		}
		if err != nil {
			return fault.WouldLose.Errorf("a rebuild would lose your %s %s (%w)", o.Type, o.Name, err)
		}
	}
	return tx.Exec(`DELETE FROM main.sqlite_sequence; INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence`)
}

func (tx *Tx) inheritTable(name string) error {
	columns, err := All[string](tx, `
		SELECT name FROM pragma_table_xinfo(?1, 'old') WHERE hidden = 0
		UNION ALL
		SELECT * FROM (
			SELECT value FROM json_each('["rowid", "_rowid_", "oid"]')
			WHERE value NOT IN (SELECT lower(name) FROM pragma_table_xinfo(?1, 'old'))
			  AND NOT (SELECT wr FROM pragma_table_list(?1) WHERE schema = 'old')
			LIMIT 1
		)`, name)
	if err != nil {
		return err
	}
	for i, column := range columns {
		columns[i] = quote(column)
	}
	return tx.Exec(fmt.Sprintf(`INSERT INTO main.%[1]s (%[2]s) SELECT %[2]s FROM old.%[1]s`, quote(name), strings.Join(columns, ", ")))
}
