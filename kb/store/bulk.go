package store

import (
	"cmp"
	"context"
	"database/sql/driver"
	"fmt"
	"strings"
)

// batch is the number of rows in a statement, past which more gain nothing.
const batch = 128

// A Bulk inserts rows a value at a time, and many rows to a statement. Rows go
// in fastest in the order of the table's key. A failure shows at close.
type Bulk struct {
	tx      *Tx
	head    string
	columns int
	insert  driver.Stmt
	values  []driver.NamedValue
	held    int // how many of them are yet to be written
}

// Bulk returns a writer to some columns of a table or a view. A table takes
// rows three times as fast, as SQLite copies a view's to a temporary table and
// then runs a trigger for each.
func (tx *Tx) Bulk(into string, columns ...string) *Bulk {
	// A failure ends the transaction, so no statement needs a journal of its own.
	// On a view the clause would override those in its trigger.
	insert := "INSERT"
	if strings.HasPrefix(into, "_") {
		insert = "INSERT OR FAIL"
	}
	b := &Bulk{
		tx:      tx,
		head:    fmt.Sprintf("%s INTO %s (%s) VALUES ", insert, into, strings.Join(columns, ", ")),
		columns: len(columns),
		values:  make([]driver.NamedValue, batch*len(columns)),
	}
	for i := range b.values {
		b.values[i].Ordinal = i + 1
	}
	return b
}

// Int adds a whole number.
func (b *Bulk) Int(v int32) *Bulk { return b.add(int64(v)) }

// Float adds a number.
func (b *Bulk) Float(v float64) *Bulk { return b.add(v) }

// Bool adds 1 or 0.
func (b *Bulk) Bool(v bool) *Bulk { return b.add(v) }

// Text adds a string.
func (b *Bulk) Text(v string) *Bulk { return b.add(v) }

// Optional adds a string, or NULL for an empty one.
func (b *Bulk) Optional(v string) *Bulk {
	if v == "" {
		return b.add(nil)
	}
	return b.add(v)
}

// Index adds a number, or NULL for a negative one.
func (b *Bulk) Index(v int32) *Bulk {
	if v < 0 {
		return b.add(nil)
	}
	return b.Int(v)
}

// Value adds any value, or NULL for nil.
func (b *Bulk) Value(v any) *Bulk {
	if b.tx.failed == nil {
		v, b.tx.failed = driver.DefaultParameterConverter.ConvertValue(v)
	}
	return b.add(v)
}

func (b *Bulk) add(v driver.Value) *Bulk {
	b.values[b.held].Value = v
	if b.held++; b.held == len(b.values) {
		b.flush()
	}
	return b
}

func (b *Bulk) flush() {
	if b.tx.failed = cmp.Or(b.tx.failed, b.tx.ctx.Err()); b.tx.failed == nil {
		b.tx.failed = b.tx.conn.Raw(b.write)
	}
	b.held = 0
}

// write goes straight to the driver, as database/sql
// would copy every value, and the garbage would set the program's peak memory.
func (b *Bulk) write(conn any) (err error) {
	if b.insert == nil {
		if b.insert, err = conn.(driver.Conn).Prepare(b.statement()); err != nil {
			return err
		}
		b.tx.inserts = append(b.tx.inserts, b.insert)
	}
	// The driver would start a goroutine to watch a context for each statement.
	_, err = b.insert.(driver.StmtExecContext).ExecContext(context.Background(), b.values[:b.held])
	return err
}

func (b *Bulk) statement() string {
	row := ",(?" + strings.Repeat(",?", b.columns-1) + ")"
	return b.head + strings.Repeat(row, b.held/b.columns)[1:]
}

// Close writes the remaining rows.
func (b *Bulk) Close() error {
	if b.held > 0 {
		b.insert = nil // they need a shorter statement
		b.flush()
	}
	return b.tx.failed
}

// intern returns the row number of each text in a table of distinct texts,
// adding those that it lacks.
func (tx *Tx) intern(table, column string, texts []string) ([]int32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	known := map[string]int32{}
	var no, last int32
	var text string
	err := tx.Scan([]any{&no, &text}, func() { known[text], last = no, max(last, no) },
		fmt.Sprintf("SELECT no, %s FROM %s", column, table))
	if err != nil {
		return nil, err
	}
	numbers := make([]int32, len(texts))
	rows := tx.Bulk(table, "no", column)
	for i, text := range texts {
		no, ok := known[text]
		if !ok {
			last++
			no, known[text] = last, last
			rows.Int(no).Text(text)
		}
		numbers[i] = no
	}
	return numbers, rows.Close()
}

// Texts returns a table of distinct texts, indexed by row number.
func (tx *Tx) Texts(table, number, column string) ([]string, error) {
	var texts []string
	var no int
	var text string
	err := tx.Scan([]any{&no, &text}, func() {
		texts = append(append(texts, make([]string, no-len(texts))...), text)
	}, fmt.Sprintf("SELECT %s, %s FROM %s ORDER BY 1", number, column, table))
	return texts, err
}
