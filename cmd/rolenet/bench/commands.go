//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"rolenet/sql"
)

func build(db, corpus string, flags ...string) cost {
	return rolenet(db, append([]string{"build", "--wordnet", wordnetPath(), "--corpus", corpus}, flags...)...)
}

// built returns the default build of the input.
func built() string { return kept("default.db", func(path string) { build(path, corpusPath()) }) }

// scratch returns a copy of the default build, for commands that change it.
func scratch() string {
	source := must(os.Open(built()))
	defer source.Close()
	save(fresh("scratch.db"), func(out io.Writer) { must(io.Copy(out, source)) })
	return file("scratch.db")
}

// timed prints the cost of each command, which has no spaces in its arguments.
func timed(db string, commands ...string) {
	for _, command := range commands {
		rolenet(db, strings.Fields(command)...).print("`" + command + "`")
	}
}

func timeBuild(name string, flags ...string) {
	build(fresh(name), corpusPath(), flags...).print(fmt.Sprintf("`%s` (a file of %s)",
		strings.Join(append([]string{"build"}, flags...), " "), megabytes(must(os.Stat(file(name))).Size())))
}

func builds() {
	costHeader()
	timeBuild("default.db")
}

func paperBuilds() {
	costHeader()
	timeBuild("scratch.db", "--senses", "lsc", "--roles", "patient")
	timeBuild("scratch.db", "--senses", "uniform", "--roles", "patient")
}

func imports() {
	costHeader()
	rolenet(fresh("scratch.db"), "import", "wordnet", wordnetPath()).print("`import wordnet`")
	rolenet(file("scratch.db"), "import", "corpus", corpusPath()).print("`import corpus`")
}

func stages() {
	costHeader()
	timed(scratch(), "learn classes", "learn senses", "learn cuts", "learn relations")
}

func commands() {
	db := built()
	costHeader()
	timed(db, "info", "show "+*verb, "show "+*verb+" --tree", "show "+*noun+" --noun", "sketch --verb "+*verb, "sketch --noun "+*noun)

	const sample = `SELECT DISTINCT word FROM senses WHERE pos = ? ORDER BY word`
	verbs, nouns, slots := ask(db, "query", sample, "v"), ask(db, "query", sample, "n"), ask(db, "query", `SELECT slot FROM role_slots`)
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(rows [][]string, first int) string { return rows[random.IntN(min(first, len(rows)))][0] }
	score := func(label string, rows int, next func() (verb, slot, noun string)) {
		save(file("pairs.tsv"), func(out io.Writer) {
			for range rows {
				verb, slot, noun := next()
				fmt.Fprintf(out, "%s\t%s\t%s\n", verb, slot, noun)
			}
		})
		rolenet(db, "score", file("pairs.tsv")).print("`score`, " + label)
	}
	score("one row", 1, func() (string, string, string) { return *verb, "obj", *noun })
	score("200,000 rows of random words and slots", 200_000, func() (string, string, string) {
		return pick(verbs, len(verbs)), pick(slots, len(slots)), pick(nouns, len(nouns))
	})
	score("1,000,000 rows of 300 verbs and 3,000 nouns", 1_000_000, func() (string, string, string) {
		return pick(verbs, 300), "obj", pick(nouns, 3000)
	})
}

func restrictions() {
	if *examples == "" {
		fmt.Println("Not run: it needs -examples.")
		return
	}
	db := scratch()
	costHeader()
	rolenet(db, "import", "examples", *examples).print("`import examples`")
	timed(db, "learn restrictions --method meteor", "learn restrictions", "export --format lexicon")
	rolenet(db, "disambiguate", *examples).print("`disambiguate`, the same examples")
}

func exports() {
	costHeader()
	for _, format := range []string{"lmf", "ewn", "tsv", "csv", "sqlite"} {
		rolenet(built(), "export", "--format", format, "-o", fresh("export")).print("`export --format " + format + "`")
	}
}

func query(args ...string) cost {
	args = append([]string{"query", "--db", built(), "--format", "tsv"}, args...)
	ctx, cancel := context.WithTimeout(context.Background(), *patience)
	defer cancel()
	return execute(ctx, nil, *binary, args...)
}

func views() {
	header("view", "by verb", "by noun", "full scan", "peak memory")
	for _, view := range ask(built(), "query", `
		SELECT name, (SELECT group_concat(name, ' ') FROM pragma_table_info(v.name))
		FROM sqlite_schema v WHERE type = 'view' AND name NOT GLOB '_*' ORDER BY name`) {
		name, columns := view[0], strings.Fields(view[1])
		lookUp := func(word string, by ...string) string {
			i := slices.IndexFunc(by, func(column string) bool { return slices.Contains(columns, column) })
			if i < 0 {
				return ""
			}
			return query(fmt.Sprintf(`SELECT * FROM %s WHERE %s = ?`, name, by[i]), word).time()
		}
		// Counting a column's values computes them all, and prints none.
		scan := query(fmt.Sprintf(`SELECT count("%s") FROM %s`, strings.Join(columns, `"), count("`), name))
		row("`"+name+"`", lookUp(*verb, "verb", "word", "lemma"), lookUp(*noun, "noun", "word", "lemma"), scan.time(), megabytes(scan.peak))
	}
}

func queries() {
	costHeader()
	values := map[string]string{"VERB": *verb, "NOUN": *noun, "SLOT": "obj"}
	for _, q := range sql.All() {
		args := []string{q.Name}
		for _, parameter := range q.Parameters {
			args = append(args, values[parameter])
		}
		query(args...).print("`query " + strings.Join(args, " ") + "`")
	}
}
