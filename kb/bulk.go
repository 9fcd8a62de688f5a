package kb

import (
	"database/sql"
	"fmt"
	"strings"
)

// batch is the number of rows in a statement, past which more gain nothing.
const batch = 256

// A bulk inserts rows a value at a time, and many rows to a statement. Rows go
// in fastest in the order of the table's key. A failure shows at close.
type bulk struct {
	tx      *Tx
	head    string
	columns int
	full    *sql.Stmt
	values  []any
}

func (tx *Tx) bulk(into string, columns ...string) *bulk {
	return &bulk{
		tx:      tx,
		head:    fmt.Sprintf("INSERT INTO %s (%s) VALUES ", into, strings.Join(columns, ", ")),
		columns: len(columns),
		values:  make([]any, 0, batch*len(columns)),
	}
}

func (b *bulk) int(v int32) *bulk     { return b.value(int64(v)) }
func (b *bulk) float(v float64) *bulk { return b.value(v) }
func (b *bulk) bool(v bool) *bulk     { return b.value(v) }
func (b *bulk) text(v string) *bulk   { return b.value(v) }

// optional adds a string, or NULL for an empty one.
func (b *bulk) optional(v string) *bulk {
	if v == "" {
		return b.value(nil)
	}
	return b.value(v)
}

// index adds a number, or NULL for a negative one.
func (b *bulk) index(v int32) *bulk {
	if v < 0 {
		return b.value(nil)
	}
	return b.int(v)
}

func (b *bulk) value(v any) *bulk {
	if b.tx.failed != nil {
		return b
	}
	if b.values = append(b.values, v); len(b.values) < cap(b.values) {
		return b
	}
	if b.full == nil {
		if b.full, b.tx.failed = b.tx.sql.PrepareContext(b.tx.ctx, b.statement()); b.tx.failed != nil {
			return b
		}
	}
	_, b.tx.failed = b.full.ExecContext(b.tx.ctx, b.values...)
	b.values = b.values[:0]
	return b
}

func (b *bulk) statement() string {
	row := ",(?" + strings.Repeat(",?", b.columns-1) + ")"
	return b.head + strings.Repeat(row, len(b.values)/b.columns)[1:]
}

// close writes the remaining rows.
func (b *bulk) close() error {
	if b.full != nil {
		defer b.full.Close()
	}
	if b.tx.failed != nil || len(b.values) == 0 {
		return b.tx.failed
	}
	return b.tx.exec(b.statement(), b.values...)
}

// intern returns the row number of each text in a table of distinct texts,
// adding those that it lacks.
func (tx *Tx) intern(table, column string, texts []string) ([]int32, error) {
	known := map[string]int32{}
	var no, last int32
	var text string
	err := tx.scan([]any{&no, &text}, func() { known[text], last = no, max(last, no) },
		fmt.Sprintf("SELECT no, %s FROM %s", column, table))
	if err != nil {
		return nil, err
	}
	numbers := make([]int32, len(texts))
	rows := tx.bulk(table, "no", column)
	for i, text := range texts {
		if _, ok := known[text]; !ok {
			last++
			known[text] = last
			rows.int(last).text(text)
		}
		numbers[i] = known[text]
	}
	return numbers, rows.close()
}

// texts returns a table of distinct texts, indexed by row number.
func (tx *Tx) texts(table, number, column string) ([]string, error) {
	var texts []string
	var no int
	var text string
	err := tx.scan([]any{&no, &text}, func() {
		texts = append(append(texts, make([]string, no-len(texts))...), text)
	}, fmt.Sprintf("SELECT %s, %s FROM %s ORDER BY 1", number, column, table))
	return texts, err
}
