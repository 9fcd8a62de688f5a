package store

import (
	"cmp"
	"context"
	"crypto/rand"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"
)

// fillApart has fill write rows to a table, which is all that fill may use. They
// are there once finish has returned, which must be called.
//
// A connection works on one core. So an empty table is meanwhile built and indexed
// by another, in memory, from where SQLite copies its records unparsed and
// into full pages, in a fifth of the time. Any other is filled by finish, as
// by [Tx.WithoutIndexes].
func (tx *Tx) fillApart(table string, drop bool, fill func(*Tx) error) (finish func() error) {
	empty, err1 := Get[bool](tx, `SELECT NOT EXISTS (SELECT 1 FROM `+table+`)`)
	definitions, err2 := All[string](tx, `
		SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND type IN ('table', 'index') AND sql NOTNULL ORDER BY type DESC`, table)
	name := "apart_" + rand.Text()
	address := "file:" + name + "?mode=memory&cache=shared"
	if err := cmp.Or(err1, err2); err != nil || !empty {
		return func() error {
			return cmp.Or(err, tx.WithoutIndexes([]string{table}, drop, func() error { return fill(tx) }))
		}
	}
	// Unless it may use a file, SQLite's sorter allocates for each row. With so large a cache it needs none.
	pool, err := sqlx.Open("sqlite", address+"&_pragma=temp_store(file)&_pragma=cache_size(-500000)&_pragma=journal_mode(off)")
	if err != nil {
		return func() error { return err }
	}
	other := &DB{path: tx.db.path, sql: pool}
	var filling errgroup.Group
	filling.Go(func() error {
		return other.Write(tx.ctx, func(tx *Tx) error {
			err := cmp.Or(tx.Exec(definitions[0]), fill(tx))
			for _, index := range definitions[1:] {
				err = cmp.Or(err, tx.Exec(index))
			}
			return err
		})
	})
	return func() error {
		defer other.Close()
		if tx.failed = cmp.Or(tx.failed, filling.Wait()); tx.Exec(`ATTACH ? AS `+name, address) == nil {
			tx.attached = append(tx.attached, name)
		}
		return tx.Exec(`INSERT INTO main.` + table + ` SELECT * FROM ` + name + `.` + table)
	}
}

// detach frees what [Tx.fillApart] attached, which SQLite allows only after the transaction.
func (tx *Tx) detach() {
	for _, name := range tx.attached {
		_, _ = tx.conn.ExecContext(context.Background(), `DETACH `+name) // failing that, it goes with the connection
	}
}
