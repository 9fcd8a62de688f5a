package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
)

// tinyInput is build's flags for the tiny wordnet and corpus.
var tinyInput = []string{"--wordnet", "../../testdata/wordnets/tiny", "--corpus", "../../testdata/corpora/tiny.tsv"}

// A fixture is a rolenet file in a folder of its own.
type fixture struct {
	*testing.T
	path string
}

func newFixture(t *testing.T) fixture { return fixture{t, filepath.Join(t.TempDir(), "test.db")} }

// built returns a file built from the tiny input.
func built(t *testing.T, flags ...string) fixture {
	f := newFixture(t)
	f.rolenet(slices.Concat([]string{"build"}, tinyInput, flags)...)
	return f
}

func (f fixture) command(args ...string) *exec.Cmd {
	return exec.CommandContext(f.Context(), "rolenet", append(slices.Clone(args), "--db", f.path)...)
}

// rolenet runs a command that must succeed, and returns its standard output.
func (f fixture) rolenet(args ...string) string {
	f.Helper()
	return f.output(f.command(args...))
}

func (f fixture) output(cmd *exec.Cmd) string {
	f.Helper()
	var messages strings.Builder
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		f.Fatalf("%.200s: %v\n%s", cmd, err, &messages)
	}
	return string(out)
}

// refused runs a command that must fail with a message.
func (f fixture) refused(cmd *exec.Cmd, message string) {
	f.Helper()
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), message) {
		f.Errorf("%s: %v, want an error with %q:\n%s", cmd, err, message, out)
	}
}

func (f fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// rows runs SQL, and returns each row of its result with "|" between the values.
func (f fixture) rows(query string, args ...any) (lines []string) {
	f.Helper()
	db, err := sqlx.Open("sqlite", f.path+"?_pragma=busy_timeout(10000)")
	f.check(err)
	defer db.Close()
	rows, err := db.Queryx(query, args...)
	f.check(err)
	defer rows.Close()
	for rows.Next() {
		values, err := rows.SliceScan()
		f.check(err)
		fields := make([]string, len(values))
		for i, value := range values {
			fields[i] = fmt.Sprint(cmp.Or[any](value, ""))
		}
		lines = append(lines, strings.Join(fields, "|"))
	}
	f.check(rows.Err())
	return lines
}

func (f fixture) views() []string {
	return f.rows(`SELECT name FROM sqlite_schema WHERE type = 'view' AND name NOT GLOB '_*' ORDER BY name`)
}

// content returns the rows of the public views, but for those that tell the time.
func (f fixture) content() (rows []string) {
	for _, view := range f.views() {
		if view != "runs" && view != "sources" {
			for _, row := range f.rows(`SELECT * FROM ` + view) {
				rows = append(rows, view+": "+row)
			}
		}
	}
	slices.Sort(rows)
	return rows
}

func (f fixture) equal(what string, got, want []string) {
	f.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			f.Fatalf("%s: got\n%s\nwant\n%s", what, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		f.Fatalf("%s: got %d rows, want %d", what, len(got), len(want))
	}
}

func (f fixture) bytes() []byte {
	content, err := os.ReadFile(f.path)
	f.check(err)
	return content
}
