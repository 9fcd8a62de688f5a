package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"sync"

	"rolenet/kb/input"
)

// copying keeps a copy from being opened before it is whole.
var copying sync.Mutex

// upgradedCopy opens, in place of a file that cannot be written, an upgraded copy in
// memory. SQLite keeps that while any connection to it is open, and so all who
// have one state of the file open share one copy.
func (db *DB) upgradedCopy(ctx context.Context, info fs.FileInfo) (*DB, error) {
	copying.Lock()
	defer copying.Unlock()
	name := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, input.Real(db.path), info.Size(), info.ModTime().UnixNano())))
	writer, err := (&DB{path: db.path, memory: name}).reconnect("rwc", "journal_mode(off)")
	if err != nil {
		return nil, err
	}
	defer writer.Close()
	var version int
	err = writer.sql.GetContext(ctx, &version, `PRAGMA user_version`)
	if err == nil && version == 0 {
		err = db.copyInto(ctx, writer)
	}
	if err != nil {
		return nil, err
	}
	reader, err := writer.reconnect("ro")
	if err != nil {
		return nil, err
	}
	if reader.keeper, err = reader.sql.Conn(ctx); err != nil {
		return nil, errors.Join(err, reader.Close())
	}
	return reader, nil
}

func (db *DB) copyInto(ctx context.Context, memory *DB) error {
	_, err := db.sql.ExecContext(ctx, `VACUUM INTO ?`, memory.uri(url.Values{}))
	if err == nil {
		err = memory.upgrade(ctx)
	}
	if err = explain(db.path, err); errors.Is(err, errDisk) { // SQLite holds up to 1 GiB in memory
		return fmt.Errorf("%s has an earlier format, and is too large to upgrade in memory: copy it to where it can be written", db.path)
	}
	return cmp.Or(ctx.Err(), err)
}
