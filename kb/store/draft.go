package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"rolenet/kb/input"
	"rolenet/schema"
)

// draftMark follows the name of the file that a draft will become.
const draftMark = ".building-"

// A draft is a new file under a temporary name, beside the one it will become.
// Nobody else opens it, so it needs no journal.
type draft struct {
	*DB
	name   string
	target string
	heir   *heir    // nil if there was no file to inherit from
	file   *os.File // open until SQLite has closed its own, whose locks closing would drop
}

// newDraft makes an empty rolenet file that can later take the place of path.
func newDraft(ctx context.Context, path string) (*draft, error) {
	target := input.Real(path)
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	sweepDrafts(ctx, target)

	d, err := reserveDraft(path, target)
	if err != nil {
		return nil, err
	}
	if err = d.connect(); err == nil {
		err = d.Write(ctx, func(tx *Tx) error { return tx.migrate(0, schema.Version) })
	}
	if err != nil {
		d.discard()
		return nil, err
	}
	return d, nil
}

// reserveDraft makes a draft's file, with nothing in it.
func reserveDraft(path, target string) (*draft, error) {
	d := &draft{DB: &DB{path: path, isDraft: true}, name: target + draftMark + strings.ToLower(rand.Text()[:8]), target: target}
	var err error
	if d.file, err = os.OpenFile(d.name, os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o644); err != nil {
		return nil, fmt.Errorf("%s cannot be made: %w", path, errors.Unwrap(err))
	}
	if old, statErr := os.Stat(target); statErr == nil {
		if err := d.file.Chmod(old.Mode().Perm() | 0o600); err != nil {
			d.discard()
			return nil, err
		}
	}
	return d, nil
}

func (d *draft) connect() error {
	db, err := connect(d.name, "rw", "journal_mode(off)", "synchronous(off)", "main.locking_mode(exclusive)", "cache_size(-16000)")
	if err == nil {
		d.sql = db.sql
		d.sql.SetMaxOpenConns(1)
	}
	return err
}

// compact writes the draft again under another name. Rows that went in one by
// one have left an eighth of each page unused.
func (d *draft) compact(ctx context.Context) error {
	next, err := reserveDraft(d.path, d.target)
	if err != nil {
		return err
	}
	if _, err = d.sql.ExecContext(ctx, `VACUUM INTO ?`, next.name); err == nil {
		err = next.connect()
	}
	if err == nil { // takes the lock that keeps it from being swept away
		err = next.Write(ctx, func(tx *Tx) error { return tx.Exec(fmt.Sprint(`PRAGMA user_version = `, schema.Version)) })
	}
	if err != nil {
		next.discard()
		return explain(d.path, err)
	}
	next.heir, next.successions = d.heir, d.successions
	d.discard()
	*d = *next
	return nil
}

// sweepDrafts removes what killed builds have left. A live build holds a lock
// on its draft.
func sweepDrafts(ctx context.Context, target string) {
	folder := filepath.Dir(target)
	entries, _ := os.ReadDir(folder) // a failure here shows when the draft is made
	for _, entry := range entries {
		suffix, ok := strings.CutPrefix(entry.Name(), filepath.Base(target)+draftMark)
		if !ok || len(suffix) != 8 {
			continue
		}
		name := filepath.Join(folder, entry.Name())
		if db, err := connect(name, "rw", "journal_mode(off)"); err == nil {
			err := db.Write(ctx, func(*Tx) error { return nil })
			if db.Close() == nil && !errors.Is(err, ErrBusy) && ctx.Err() == nil {
				removeDraft(name)
			}
		}
	}
}

// sync makes sure that the draft is on the disk. That is slow, so it is done
// while the lock still keeps other builds from sweeping the draft away.
func (d *draft) sync() error {
	if err := d.file.Sync(); err != nil {
		return diskError(d.path, err)
	}
	return nil
}

// finish closes the draft, once it is on the disk.
func (d *draft) finish() error {
	return cmp.Or(d.sync(), d.Close(), d.file.Close())
}

// publish gives a finished draft its real name.
func (d *draft) publish() error {
	// A journal left by an earlier file of this name would be played into this one.
	for _, suffix := range []string{"-journal", "-wal", "-shm"} {
		if err := os.Remove(d.target + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return os.Rename(d.name, d.target)
}

// discard removes the draft, unless it has been published.
func (d *draft) discard() {
	if d.sql != nil {
		d.Close()
	}
	d.file.Close()
	removeDraft(d.name)
}

// removeDraft also removes the journal that compacting makes.
func removeDraft(name string) {
	os.Remove(name + "-journal")
	os.Remove(name)
}

// attached runs f in a transaction in which another file can be read as
// the schema "old".
func (d *draft) attached(ctx context.Context, old *DB, f func(*Tx) error) error {
	name := old.uri(map[string][]string{"mode": {"ro"}})
	if _, err := d.sql.ExecContext(ctx, `PRAGMA busy_timeout = 5000; ATTACH ? AS old`, name); err != nil {
		return explain(old.path, err)
	}
	if err := d.Write(ctx, f); err != nil {
		return err
	}
	_, err := d.sql.ExecContext(ctx, `DETACH old`)
	return err
}
