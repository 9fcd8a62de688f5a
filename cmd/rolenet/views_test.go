package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const pythonSQL = `
import sqlite3, sys
db, statement = sqlite3.connect(sys.argv[1], isolation_level=None), ""
for line in sys.stdin:
    statement += line
    if sqlite3.complete_statement(statement):
        for row in db.execute(statement):
            print(*row, sep="|")
        statement = ""
`

// forEachSQLite tests with our SQLite and with those that users have. Run
// returns the output of a statement, or of a script whose statements end lines.
func forEachSQLite(t *testing.T, test func(t *testing.T, run func(fixture, string) string)) {
	t.Run("rolenet", func(t *testing.T) {
		test(t, func(f fixture, script string) string { return strings.Join(f.rows(script), "\n") })
	})
	for program, args := range map[string][]string{"sqlite3": {"-bail", "-batch", "-list", "-noheader"}, "python3": {"-c", pythonSQL}} {
		t.Run(program, func(t *testing.T) {
			if _, err := exec.LookPath(program); err != nil {
				t.Skip(err)
			}
			test(t, func(f fixture, script string) string {
				f.Helper()
				cmd := exec.CommandContext(t.Context(), program, append(slices.Clone(args), f.path)...)
				cmd.Stdin = strings.NewReader(script + ";\n")
				return strings.TrimSpace(f.output(cmd))
			})
		})
	}
}

func TestViewsAreReadable(t *testing.T) {
	f := built(t)
	f.rolenet("learn", "roles", "--senses", "uniform", "--roles", "agent")
	f.rolenet("review", "accept", "drink", "patient", "piano")
	var counts []string
	for _, view := range f.views() {
		counts = append(counts, fmt.Sprintf("SELECT '%s', count(*) FROM (SELECT DISTINCT * FROM %[1]s)", view))
	}
	query := strings.Join(counts, " UNION ALL ")
	forEachSQLite(t, func(t *testing.T, run func(fixture, string) string) {
		f := fixture{t, f.path}
		f.equal("rows", strings.Split(run(f, query), "\n"), f.rows(query))
	})
}

// Each view is emptied and refilled by the names that a user would give.
func TestViewsAreWritable(t *testing.T) {
	forEachSQLite(t, func(t *testing.T, run func(fixture, string) string) {
		f := built(t, "--classes", "3")
		f.rows(`INSERT INTO role_concepts (role, key) VALUES ('agent', 'person%1:03:00::')`)
		f.rolenet("review", "reject", "drink", "patient", "piano", "--note", "no")
		want := f.content()
		script := "BEGIN;\n"
		views := []string{
			"argument_counts", "role_slots", "role_concepts", "lsc_classes", "lsc_verbs", "lsc_nouns",
			"sense_pair_counts", "candidates", "relations", "evidence", "decisions",
		}
		for _, view := range views {
			script += fmt.Sprintf("CREATE TABLE old_%s AS SELECT * FROM %[1]s;\n", view)
		}
		for _, view := range slices.Backward(views) {
			script += fmt.Sprintf("DELETE FROM %s;\n", view)
		}
		run(f, script+"COMMIT")
		script = "BEGIN;\n"
		for _, view := range views {
			if left := f.rows(`SELECT * FROM ` + view); len(left) > 0 {
				t.Errorf("%s still has %s", view, left[0])
			}
			named := strings.Join(f.rows(`SELECT name FROM pragma_table_info(?) WHERE name NOT GLOB '*_no' AND name <> 'noun_id'`, view), ", ")
			script += fmt.Sprintf("INSERT INTO %s (%s) SELECT %[2]s FROM old_%[1]s;\n", view, named)
		}
		run(f, script+"COMMIT")
		f.equal("refilled", f.content(), want)

		run(f, `UPDATE argument_counts SET count = 77 WHERE verb = 'bark';
			UPDATE sense_pair_counts SET count = 77 WHERE verb = 'bark';
			UPDATE role_slots SET slot = '77' WHERE role = 'agent';
			UPDATE decisions SET note = '77';
			INSERT INTO runs (step, seed) VALUES ('mine', 77)`)
		f.equal("updated", f.rows(`
			SELECT count FROM argument_counts WHERE verb = 'bark' UNION SELECT count FROM sense_pair_counts WHERE verb = 'bark'
			UNION SELECT slot + 0 FROM role_slots WHERE role = 'agent' UNION SELECT note + 0 FROM decisions
			UNION SELECT seed FROM runs WHERE current`), []string{"77"})
	})
}

// The statistics are fixed, so a tiny file has the plans of a large one.
func TestLookupsUseIndexes(t *testing.T) {
	verbs, nouns := []string{"verb", "verb_id", "verb_key"}, []string{"noun", "noun_id", "noun_key"}
	lookups := map[string][]string{
		"synsets": {"id", "key", "ili", "lemma"}, "senses": {"word", "key", "synset_id"},
		"hypernyms": {"synset_id", "hypernym_id"}, "links": {"source_id"}, "tree_nodes": {"synset_id"},
		"argument_counts": {"verb"}, "lsc_verbs": {"verb"}, "lsc_nouns": {"noun"},
		"sense_pair_counts": verbs, "candidates": verbs, "evidence": verbs, "relation_sentences": verbs, "attestations": {"verb"}, "base_rates": nouns,
		"relations": slices.Concat(verbs, nouns), "involved_patient": slices.Concat(verbs, nouns),
	}
	var plans []string
	for view, columns := range lookups {
		for _, column := range columns {
			plans = append(plans,
				fmt.Sprintf("SELECT * FROM %s WHERE %s = 'x'", view, column),
				fmt.Sprintf("SELECT * FROM mine JOIN %s z ON z.%s = mine.x", view, column),
				fmt.Sprintf("SELECT * FROM %s z JOIN mine ON z.%s = mine.x", view, column))
		}
	}
	f := built(t)
	f.rolenet("learn", "roles")
	f.rows(`CREATE TABLE mine (x TEXT)`)
	for _, name := range []string{"arguments", "cut", "evidence", "similar", "verb", "wanting"} {
		plans = append(plans, regexp.MustCompile(`\?\d`).ReplaceAllString(f.rolenet("query", "--sql", name), "'x'"))
	}
	// The views' aliases of the large tables; a search by role or corpus alone is a scan too.
	slow := regexp.MustCompile(`(?m)SCAN [adepvnkhb]\b|SCAN c .*|SEARCH [acepb] .*\((role|corpus)_no=\?\)|MATERIALIZE (relations|sense_pair_counts)`)
	forEachSQLite(t, func(t *testing.T, run func(fixture, string) string) {
		if strings.HasSuffix(t.Name(), "python3") {
			t.Skip("its plans are those of sqlite3")
		}
		for _, query := range plans {
			if plan := run(fixture{t, f.path}, "EXPLAIN QUERY PLAN "+query); slow.MatchString(plan) || !strings.Contains(plan, "SEARCH") {
				t.Errorf("%s\nhas %q in\n%s", query, slow.FindString(plan), plan)
			}
		}
	})
}
