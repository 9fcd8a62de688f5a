package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// A RowWriter receives a result: its columns' names, and then each row. A value
// is nil, an int64, a float64, a string or a []byte.
type RowWriter interface {
	Header(columns []string) error
	Row(values []any) error
}

// Query sends a statement's result to out.
func (tx *Tx) Query(out RowWriter, query string, args ...any) error {
	rows, err := tx.sql.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return err
	}
	return send(rows, out)
}

// Query runs a user's SQL, which can change no file.
func (db *DB) Query(ctx context.Context, out RowWriter, query string, args ...any) error {
	reader, err := db.reconnect("ro", "busy_timeout(5000)", "query_only(on)")
	if err != nil {
		return err
	}
	defer reader.Close()
	conn, err := reader.sql.Conn(ctx)
	if err != nil {
		return explain(db.path, err)
	}
	defer conn.Close()
	// ATTACH and VACUUM INTO could write another file, or this one by another name.
	if _, err := sqlite.Limit(conn, codes.SQLITE_LIMIT_ATTACHED, 0); err != nil {
		return err
	}
	rows, err := conn.QueryContext(ctx, query, args...)
	if err == nil {
		err = send(rows, out)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err = explain(db.path, err); errors.Is(err, ErrReadOnly) {
		return fmt.Errorf("query only reads: to change %s, open it with sqlite3", db.path)
	}
	return err
}

func send(rows *sql.Rows, out RowWriter) error {
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	if err := out.Header(columns); err != nil {
		return err
	}
	values, fields := make([]any, len(columns)), make([]any, len(columns))
	for i := range fields {
		fields[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		for i, value := range values {
			if t, ok := value.(time.Time); ok {
				values[i] = dateText(t)
			}
		}
		if err := out.Row(values); err != nil {
			return err
		}
	}
	return rows.Err()
}

// dateText turns back into text what the driver parses in a user's DATE or
// TIMESTAMP column.
func dateText(t time.Time) string {
	text := t.Format("2006-01-02 15:04:05.999999999Z07:00")
	return strings.TrimSuffix(strings.TrimSuffix(text, "Z"), " 00:00:00")
}
