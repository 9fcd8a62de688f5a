package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"rolenet/kb/fault"
)

// Create makes a new file at path, and has fill write its content. The file
// appears whole or not at all.
func Create(ctx context.Context, path string, fill func(*Tx) error) error {
	return makeFile(ctx, path, false, fill, nil)
}

// Rebuild is [Create], but takes the place of an existing rolenet file and
// inherits its inputs, its settings and what people put in it. Fill sees those as they
// were at the start. If there is an old file, resume runs last, and sees them
// as they will stay.
func Rebuild(ctx context.Context, path string, fill, resume func(*Tx) error) error {
	return makeFile(ctx, path, true, fill, resume)
}

func makeFile(ctx context.Context, path string, replace bool, fill, resume func(*Tx) error) error {
	old, err := predecessor(ctx, path, replace)
	if err != nil {
		return err
	}
	if old != nil {
		defer old.Close()
	}
	d, err := newDraft(ctx, path)
	if err != nil {
		return err
	}
	defer d.discard()

	if old != nil {
		d.heir = new(heir)
		if err := d.attached(ctx, old, d.heir.begin); err != nil {
			return err
		}
	}
	var learned bool // a file with only a wordnet is not finished, and gains little by compacting
	err = d.Write(ctx, func(tx *Tx) (err error) {
		if err = fill(tx); err == nil {
			learned, err = Get[bool](tx, `SELECT EXISTS (SELECT 1 FROM runs)`)
		}
		return err
	})
	if err == nil && learned {
		err = d.compact(ctx)
	}
	if err != nil {
		return err
	}
	// Now, so that little time passes between the last look at path and its replacement.
	if err := d.sync(); err != nil {
		return err
	}
	return d.succeed(ctx, replace, resume)
}

// predecessor opens the file that a new one would replace, if there is one.
func predecessor(ctx context.Context, path string, replace bool) (*DB, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !replace:
		return nil, fault.FileExists.Errorf("%s exists", path)
	case info.Mode().IsRegular() && info.Size() == 0:
		return nil, nil
	}
	old, err := Open(ctx, path)
	if err != nil {
		return nil, err
	}
	// Leaving WAL mode moves everything into the file itself.
	_, err = old.sql.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	if err = explain(path, err); err == nil {
		err = old.Writable(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, old.Close())
	}
	return old, nil
}

// errUndo ends a transaction that was only a test, or only a lock.
var errUndo = errors.New("undone")

// Writable returns the reason why the file cannot be written now, if any.
func (db *DB) Writable(ctx context.Context) error {
	err := db.Write(ctx, func(tx *Tx) error {
		if err := tx.Exec(`INSERT INTO _uniform VALUES (-1)`); err != nil {
			return err
		}
		return errUndo
	})
	if errors.Is(err, errUndo) {
		return nil
	}
	return err
}

// succeed puts the draft in the place of whatever file has its name by now.
// People may have worked on that one during the build, so it is read once
// more, and locked against further changes until it is gone.
func (d *draft) succeed(ctx context.Context, replace bool, resume func(*Tx) error) error {
	old, err := predecessor(ctx, d.path, replace)
	if err != nil {
		return err
	}
	if old == nil {
		if err := d.finish(); err != nil {
			return err
		}
		return d.publish()
	}
	defer old.Close()
	if d.heir == nil {
		return fmt.Errorf("%s was made by another program during the build: try again", d.path)
	}

	locked := runtime.GOOS != "windows" // which cannot replace an open file
	// A cancellation that comes after publishing must not be reported as a failure.
	err = old.Write(context.WithoutCancel(ctx), func(*Tx) error {
		err := d.attached(ctx, old, func(tx *Tx) error {
			if err := d.heir.end(tx); err != nil {
				return err
			}
			return resume(tx)
		})
		if err != nil {
			return err
		}
		if err := d.finish(); err != nil {
			return err
		}
		if locked {
			if err := d.publish(); err != nil {
				return err
			}
		}
		return errUndo
	})
	if !errors.Is(err, errUndo) {
		return err
	}
	if locked {
		return nil
	}
	if err := old.Close(); err != nil {
		return err
	}
	return d.publish()
}
