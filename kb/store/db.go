// Package store is the rolenet file as a database: it opens, creates and
// rebuilds one, runs transactions on it, and holds its inputs. The packages
// beside it read and write the other views through a [Tx].
//
// Synsets of the main lexicon are numbered as in [wordnet.Lexicon.Synsets].
package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jmoiron/sqlx"

	"rolenet/kb/fault"
	"rolenet/kb/input"
	"rolenet/kb/wordnet"
	"rolenet/schema"
)

// A DB is an open rolenet file.
type DB struct {
	path string
	sql  *sqlx.DB

	memory string    // the name of a database in memory that stands in for the file, if any
	keeper *sql.Conn // keeps that in being

	// A draft remembers what has become of its main lexicon, for the rows that it inherits last.
	isDraft     bool
	successions []wordnet.Succession
}

// A Tx is a transaction. Its methods stop when the context that began it is done.
type Tx struct {
	ctx     context.Context
	db      *DB
	sql     *sqlx.Tx
	conn    *sqlx.Conn
	inserts []driver.Stmt // of bulk writers; closed when the transaction ends

	// failed is the first failure of a write or a scan. SQLite may have rolled back by
	// itself, and would commit each later write on its own, so nothing more is
	// sent. A run of statements can therefore be checked once, at its end.
	failed error

	prepared map[string]*sqlx.Stmt // closed with the transaction
	attached []string              // by fillApart
}

// Open opens an existing file, and brings it to the current format version.
// A file that cannot be written is opened for reading, and left in its version.
func Open(ctx context.Context, path string) (*DB, error) { return open(ctx, path, true) }

// OpenAsIs opens an existing file for reading, in whichever format version it has.
func OpenAsIs(ctx context.Context, path string) (*DB, error) { return open(ctx, path, false) }

func open(ctx context.Context, path string, upgrade bool) (*DB, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.NoFile.Errorf("%s does not exist", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fault.WrongFile.Errorf("%s is not a file", path)
	case info.Size() == 0:
		return nil, fault.EmptyFile.Errorf("%s is empty, as after a shell's `> %[1]s`", path)
	}
	// Changes stay in memory until they commit, so that others can read meanwhile.
	db, err := connect(path, "rw", "busy_timeout(5000)", "cache_spill(off)")
	if err != nil {
		return nil, err
	}
	var version int
	err = db.Read(ctx, func(tx *Tx) (err error) {
		version, err = tx.formatVersion()
		return err
	})
	if err == nil && version < schema.Version && upgrade {
		err = db.upgrade(ctx)
		if errors.Is(err, ErrReadOnly) {
			defer db.Close()
			return db.upgradedCopy(ctx, info)
		}
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func connect(path, mode string, pragmas ...string) (*DB, error) {
	return (&DB{path: path}).reconnect(mode, pragmas...)
}

// reconnect opens the same database once more.
func (db *DB) reconnect(mode string, pragmas ...string) (*DB, error) {
	pool, err := sqlx.Open("sqlite", db.uri(url.Values{
		"mode":    {mode},
		"_txlock": {"immediate"},
		"_pragma": append(pragmas, "temp_store(memory)"),
	}))
	return &DB{path: db.path, memory: db.memory, sql: pool}, err
}

func (db *DB) uri(query url.Values) string {
	name := db.memory
	if name == "" {
		name = strings.TrimPrefix(filepath.ToSlash(input.Real(db.path)), "/")
	} else {
		query.Set("vfs", "memdb")
	}
	return (&url.URL{Scheme: "file", Path: "/" + name, RawQuery: query.Encode()}).String()
}

// formatVersion refuses a file that this program cannot read.
func (tx *Tx) formatVersion() (version int, _ error) {
	var id int
	err := tx.sql.QueryRowContext(tx.ctx, `SELECT * FROM pragma_application_id, pragma_user_version`).Scan(&id, &version)
	switch {
	case err != nil:
		return 0, err
	case id != schema.ApplicationID || version < 1:
		return 0, fault.WrongFile.Errorf("%s is not a rolenet file", tx.db.path)
	case version > schema.Version:
		return 0, fmt.Errorf("%s has format version %d, and this rolenet reads up to %d: upgrade rolenet",
			tx.db.path, version, schema.Version)
	}
	return version, nil
}

// Path returns the name under which the file was opened.
func (db *DB) Path() string { return db.path }

// Close closes the file.
func (db *DB) Close() error {
	if db.keeper != nil {
		db.keeper.Close()
	}
	return db.sql.Close()
}

// InMemory reports whether an upgraded copy stands in for the file. While it is open, [Open] need not make another.
func (db *DB) InMemory() bool { return db.memory != "" }

// Read runs f on one consistent state of the file.
func (db *DB) Read(ctx context.Context, f func(*Tx) error) error {
	return db.transact(ctx, &sql.TxOptions{ReadOnly: true}, f)
}

// Write runs f, and keeps either all of its changes or, if it fails, none.
func (db *DB) Write(ctx context.Context, f func(*Tx) error) error {
	return db.transact(ctx, nil, f)
}

// Change is [DB.Write] for long work: it first makes sure that the file can be written.
func (db *DB) Change(ctx context.Context, f func(*Tx) error) error {
	if err := db.Writable(ctx); err != nil {
		return err
	}
	return db.Write(ctx, f)
}

func (db *DB) transact(ctx context.Context, options *sql.TxOptions, f func(*Tx) error) error {
	conn, err := db.sql.Connx(ctx)
	if err != nil {
		return explain(db.path, err)
	}
	defer conn.Close()
	// The rollback below must have ended before this returns, which one started
	// by the context would not ensure.
	tx, err := conn.BeginTxx(context.WithoutCancel(ctx), options)
	if err != nil {
		return explain(db.path, err)
	}
	t := &Tx{ctx: ctx, db: db, sql: tx, conn: conn, prepared: map[string]*sqlx.Stmt{}}
	defer t.detach()
	defer tx.Rollback() //nolint:errcheck // it fails only after a commit, or for the cause already being returned
	defer func() {
		for _, statement := range t.inserts {
			statement.Close()
		}
	}()
	if err = f(t); err == nil {
		err = t.failed
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil {
		err = tx.Commit()
	}
	return explain(db.path, err)
}

// prepare compiles a statement once, since on a view that takes longer than a lookup.
func (tx *Tx) prepare(query string) (*sqlx.Stmt, error) {
	if tx.failed != nil {
		return nil, tx.failed
	}
	if statement, ok := tx.prepared[query]; ok {
		return statement, nil
	}
	statement, err := tx.sql.PreparexContext(tx.ctx, query)
	if err == nil {
		tx.prepared[query] = statement
	}
	return statement, err
}

// Exec runs statements that give no rows.
func (tx *Tx) Exec(query string, args ...any) error {
	var statement *sqlx.Stmt
	if tx.failed == nil {
		statement, tx.failed = tx.prepare(query)
	}
	if tx.failed == nil {
		_, tx.failed = statement.ExecContext(tx.ctx, args...)
	}
	return tx.failed
}

// Get returns a query's only row.
func Get[T any](tx *Tx, query string, args ...any) (T, error) {
	var row T
	statement, err := tx.prepare(query)
	if err == nil {
		err = statement.GetContext(tx.ctx, &row, args...)
	}
	return row, err
}

// All returns a query's rows.
func All[T any](tx *Tx, query string, args ...any) ([]T, error) {
	var rows []T
	statement, err := tx.prepare(query)
	if err == nil {
		err = statement.SelectContext(tx.ctx, &rows, args...)
	}
	return rows, err
}

// Scan reads each row of a query into fields and then calls visit. It is for
// results too large to hold twice.
func (tx *Tx) Scan(fields []any, visit func(), query string, args ...any) (err error) {
	defer func() { tx.failed = cmp.Or(tx.failed, err) }() // what follows would build on half a result
	statement, err := tx.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(tx.ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// quote returns name as an SQL identifier.
func quote(name string) string {
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

// List returns values as a JSON array, for json_each.
func List[T string | int32 | [3]int32 | [2]string](values []T) string {
	text, _ := json.Marshal(append([]T{}, values...)) // strings and integers always encode
	return string(text)
}

// Revision returns a number that changes when another program changes the file.
func (tx *Tx) Revision() (int64, error) { return Get[int64](tx, `PRAGMA data_version`) }

// KeepPages lets the connection hold up to 64 MB of the file, for scattered reads.
func (tx *Tx) KeepPages() error { return tx.Exec(`PRAGMA cache_size = -65536`) }
