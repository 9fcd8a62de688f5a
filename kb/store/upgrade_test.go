package store

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"rolenet/schema"
)

// formatOne makes a file of format version 1 with some counts.
func formatOne(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "old.db")
	db, err1 := connect(path, "rwc")
	names, err2 := filepath.Glob("../../schema/1/*.sql")
	if err := cmp.Or(err1, err2); err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err := db.Write(t.Context(), func(tx *Tx) error {
		for _, name := range names {
			script, err := os.ReadFile(name)
			if err = cmp.Or(err, tx.Exec(string(script))); err != nil {
				return err
			}
		}
		return tx.Exec(fmt.Sprintf(`
			PRAGMA application_id = %d; PRAGMA user_version = 1;
			INSERT INTO argument_counts (verb, slot, noun, count)
			VALUES ('sip', 'obj', 'tea', 2), ('sip', 'obj', 'milk', 3), ('brew', 'obj', 'tea', 5)`, schema.ApplicationID))
	})
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestUpgradeAddsUpTotals(t *testing.T) {
	db, err := Open(t.Context(), formatOne(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var got string
	err = db.Read(t.Context(), func(tx *Tx) (err error) {
		got, err = Get[string](tx, `SELECT group_concat(concat_ws(' ', pos, word, pairs, count), ', ' ORDER BY word) FROM slot_totals`)
		return err
	})
	if want := "v brew 1 5, n milk 1 3, v sip 2 5, n tea 2 7"; err != nil || got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestOpenAsIsDoesNotUpgrade(t *testing.T) {
	path := formatOne(t)
	before, err1 := os.ReadFile(path)
	db, err2 := OpenAsIs(t.Context(), path)
	if err := cmp.Or(err1, err2); err != nil {
		t.Fatal(err)
	}
	err1 = db.Close()
	after, err2 := os.ReadFile(path)
	if err := cmp.Or(err1, err2); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the file changed, or %v", err)
	}
}
