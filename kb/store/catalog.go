package store

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// An object is a table, index, view or trigger.
type object struct {
	Type, Name, SQL string
	Table           string // the one that an index or a trigger is on
}

// A catalog is a file's objects, with the triggers last.
type catalog []object

func (tx *Tx) catalog() (catalog, error) {
	return All[object](tx, `
		SELECT type, name, sql, tbl_name AS "table" FROM sqlite_schema
		WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*' ORDER BY type = 'trigger', rowid`)
}

// find returns the object that has o's name. Triggers have names of their own, and the other types share theirs.
func (c catalog) find(o object) (object, bool) {
	for _, other := range c {
		if strings.EqualFold(o.Name, other.Name) && (o.Type == "trigger") == (other.Type == "trigger") {
			return other, true
		}
	}
	return object{}, false
}

func (c catalog) only(kind string) catalog {
	return slices.DeleteFunc(slices.Clone(c), func(o object) bool { return o.Type != kind })
}

// freeName returns another name for o. No format has one that starts with my_.
func (c catalog) freeName(o object) string {
	for taken := true; taken; _, taken = c.find(o) {
		o.Name = "my_" + o.Name
	}
	return o.Name
}

var (
	// SQLite stores the words before an object's name in this form, however they were typed.
	opening = regexp.MustCompile(`^(CREATE (?:UNIQUE |VIRTUAL )?[A-Z]+ )((?:"[^"]*")+|(?:'[^']*')+|(?:` + "`[^`]*`" + `)+|\[[^]]*]|[\w$[:^ascii:]]+)`)
	layout  = regexp.MustCompile(`('[^']*'|"[^"]*")|--.*|\s`)
	timing  = regexp.MustCompile(`(?is)^(?:\s|--[^\n]*|/\*.*?\*/)*(?:INSTEAD\s+OF|BEFORE)`)
)

// parts returns what an object's definition has before its name, and after.
func (o object) parts() (head, body string) {
	match := opening.FindStringSubmatch(o.SQL)
	if match == nil {
		return "", o.SQL
	}
	return match[1], o.SQL[len(match[0]):]
}

// same reports whether two definitions differ only in name, comments and layout.
func (o object) same(other object) bool {
	a, b := o.called("").SQL, other.called("").SQL
	return a == b || layout.ReplaceAllString(a, "$1") == layout.ReplaceAllString(b, "$1")
}

func (o object) called(name string) object {
	head, body := o.parts()
	o.Name, o.SQL = name, head+quote(name)+body
	return o
}

// timed returns the definition of a trigger that runs BEFORE or INSTEAD OF its statement.
func (o object) timed(when string) string {
	head, body := o.parts()
	return head + quote(o.Name) + timing.ReplaceAllString(body, " "+when)
}

func (tx *Tx) drop(o object) error {
	return tx.Exec(fmt.Sprintf(`DROP %s IF EXISTS main.%s`, o.Type, quote(o.Name)))
}

// rename gives an object another name, also in the views and triggers that use it.
func (tx *Tx) rename(o object, name string) error {
	objects, err := tx.catalog() // an earlier renaming may have changed its definition
	if err != nil {
		return err
	}
	switch o, _ = objects.find(o); o.Type {
	case "table":
		return tx.renameTable(o.Name, name)
	case "view":
		return tx.renameView(o, name, objects.triggersOn(o.Name))
	}
	return cmp.Or(tx.drop(o), tx.Exec(o.called(name).SQL))
}

// With writable_schema, some other view that no longer works is no obstacle.
func (tx *Tx) renameTable(old, name string) error {
	return tx.Exec(fmt.Sprintf(`PRAGMA writable_schema = on; ALTER TABLE %s RENAME TO %s; PRAGMA writable_schema = off`, quote(old), quote(name)))
}

// renameView lets a table stand in for the view, as SQLite renames only tables.
func (tx *Tx) renameView(view object, name string, triggers catalog) error {
	columns, err := All[string](tx, `SELECT name FROM pragma_table_info(?)`, view.Name)
	if err != nil {
		return err
	}
	for i, column := range columns {
		columns[i] = quote(column)
	}
	err = cmp.Or(tx.drop(view), tx.Exec(fmt.Sprintf(`CREATE TABLE %s (%s)`, quote(view.Name), strings.Join(columns, ", "))))
	for _, trigger := range triggers {
		err = cmp.Or(err, tx.Exec(trigger.timed("BEFORE")))
	}
	if err = cmp.Or(err, tx.renameTable(view.Name, name)); err != nil {
		return err
	}
	objects, err := tx.catalog()
	err = cmp.Or(err, tx.drop(object{Type: "table", Name: name}), tx.Exec(view.called(name).SQL))
	for _, trigger := range objects.triggersOn(name) {
		err = cmp.Or(err, tx.Exec(trigger.timed("INSTEAD OF")))
	}
	return err
}

func (c catalog) triggersOn(table string) catalog {
	return slices.DeleteFunc(c.only("trigger"), func(o object) bool { return !strings.EqualFold(o.Table, table) })
}
