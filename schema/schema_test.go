package schema

import (
	"crypto/sha256"
	"database/sql"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

var update = flag.Bool("update", false, "record the schema of the current format version")

// Files outlive programs, so a released version's schema never changes: a
// change is a new folder and a new [Version]. Comments and layout are free.
func TestSchemaIsAsRecorded(t *testing.T) {
	got, record := digests(t), fmt.Sprintf("testdata/%d.txt", Version)
	if *update {
		if err := os.WriteFile(record, []byte(strings.Join(got, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(record)
	if err != nil {
		t.Error(err)
	}
	want := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\r' || r == '\n' })
	for _, line := range slices.Concat(got, want) {
		if slices.Contains(got, line) != slices.Contains(want, line) {
			t.Fatalf("%s has changed: if format version %d is released, add a migration; then run `go test ./schema -update`",
				strings.Fields(line)[0], Version)
		}
	}
}

// digests returns the name of each object in a new file, with a digest of its definition.
func digests(t *testing.T) (lines []string) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	script, err := Upgrade(0, Version)
	check(err)
	db, err := sql.Open("sqlite", ":memory:")
	check(err)
	defer db.Close()
	_, err = db.Exec(script)
	check(err)
	rows, err := db.Query(`SELECT name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY name`)
	check(err)
	defer rows.Close()
	layout := regexp.MustCompile(`--.*|\s`)
	for rows.Next() {
		var name, definition string
		check(rows.Scan(&name, &definition))
		digest := sha256.Sum256([]byte(layout.ReplaceAllString(definition, "")))
		lines = append(lines, fmt.Sprintf("%s %x", name, digest[:6]))
	}
	check(rows.Err())
	return lines
}
