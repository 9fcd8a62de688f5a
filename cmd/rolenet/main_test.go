package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"rolenet": main})
}

// TestScripts runs the commands as users type them. In a script, $DATA is the
// testdata folder, $TINY and $COUNTS are its wordnet and corpus, and
// `sql FILE STATEMENTS` stands for the sqlite3 shell.
func TestScripts(t *testing.T) {
	data, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join(data, "scripts"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DATA", data)
			env.Setenv("TINY", filepath.Join(data, "wordnets", "tiny"))
			env.Setenv("COUNTS", filepath.Join(data, "corpora", "tiny.tsv"))
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"sql": runSQL, "replace": replaceText},
	})
}

// replaceText edits a file: `replace FILE REGEXP TEXT`.
func replaceText(ts *testscript.TestScript, _ bool, args []string) {
	old := ts.ReadFile(args[0])
	text := regexp.MustCompile("(?m)"+args[1]).ReplaceAllString(old, args[2])
	if text == old {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

func runSQL(ts *testscript.TestScript, negated bool, args []string) {
	db, err := sqlx.Open("sqlite", ts.MkAbs(args[0]))
	ts.Check(err)
	defer db.Close()
	_, err = db.Exec(strings.Join(args[1:], " "))
	switch {
	case !negated:
		ts.Check(err)
	case err == nil:
		ts.Fatalf("the statement did not fail")
	default:
		_, err = ts.Stderr().Write([]byte(err.Error()))
		ts.Check(err)
	}
}
