package store

import (
	"cmp"
	"testing"
)

func TestFillApartWritesEveryRowOrNone(t *testing.T) {
	db := create(t, func(tx *Tx) error {
		return tx.Exec(`CREATE TABLE t (no INTEGER PRIMARY KEY, text TEXT) WITHOUT ROWID; CREATE INDEX t_text ON t (text)`)
	})
	db.sql.SetMaxOpenConns(1)
	write := func(first string, numbers ...int32) error {
		return db.Write(t.Context(), func(tx *Tx) error {
			_ = tx.Exec(first)
			_ = tx.fillApart("t", true, func(tx *Tx) error { // a failure that goes unheeded must still fail the transaction
				rows := tx.Bulk("t", "no", "text")
				for _, no := range numbers {
					rows.Int(no).Text("row")
				}
				return rows.Close()
			})()
			return nil
		})
	}
	for range 12 { // more than SQLite can have attached at once
		if err := cmp.Or(write(`DELETE FROM t`, 1, 2), write(`SELECT 1`, 3)); err != nil {
			t.Fatal(err)
		}
		if write(`DELETE FROM t`, 4, 4) == nil || write(`SELECT 1`, 5, 1) == nil {
			t.Fatal("a repeated key was accepted")
		}
	}
	var got string
	if err := db.sql.Get(&got, `SELECT group_concat(no) FROM t INDEXED BY t_text WHERE text = 'row'`); err != nil || got != "1,2,3" {
		t.Errorf("got %q, %v", got, err)
	}
}
