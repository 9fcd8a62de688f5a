package kb

import (
	"database/sql/driver"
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
	insert  driver.Stmt
	values  []driver.NamedValue
}

func (tx *Tx) bulk(into string, columns ...string) *bulk {
	return &bulk{
		tx:      tx,
		head:    fmt.Sprintf("INSERT INTO %s (%s) VALUES ", into, strings.Join(columns, ", ")),
		columns: len(columns),
		values:  make([]driver.NamedValue, 0, batch*len(columns)),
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
	if b.tx.failed == nil {
		v, b.tx.failed = driver.DefaultParameterConverter.ConvertValue(v)
	}
	if b.tx.failed != nil {
		return b
	}
	if b.values = append(b.values, driver.NamedValue{Ordinal: len(b.values) + 1, Value: v}); len(b.values) == cap(b.values) {
		b.tx.failed = b.tx.conn.Raw(b.flush)
	}
	return b
}

// flush writes the values. It goes straight to the driver, as database/sql
// would copy every value, and the garbage would set the program's peak memory.
func (b *bulk) flush(conn any) (err error) {
	if b.insert == nil {
		if b.insert, err = conn.(driver.Conn).Prepare(b.statement()); err != nil {
			return err
		}
		b.tx.inserts = append(b.tx.inserts, b.insert)
	}
	_, err = b.insert.(driver.StmtExecContext).ExecContext(b.tx.ctx, b.values)
	b.values = b.values[:0]
	return err
}

func (b *bulk) statement() string {
	row := ",(?" + strings.Repeat(",?", b.columns-1) + ")"
	return b.head + strings.Repeat(row, len(b.values)/b.columns)[1:]
}

// close writes the remaining rows.
func (b *bulk) close() error {
	if b.tx.failed == nil && len(b.values) > 0 {
		b.insert = nil // they need a shorter statement
		b.tx.failed = b.tx.conn.Raw(b.flush)
	}
	return b.tx.failed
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
