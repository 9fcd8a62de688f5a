package main

import (
	"math"
	"slices"
	"strconv"
	"testing"
)

func forEachSenses(t *testing.T, test func(t *testing.T, senses string)) {
	for _, senses := range []string{"context", "lsc", "uniform"} {
		t.Run(senses, func(t *testing.T) {
			t.Parallel()
			test(t, senses)
		})
	}
}

func TestStagesEqualBuild(t *testing.T) {
	forEachSenses(t, func(t *testing.T, senses string) {
		want := built(t, "--senses", senses).content()
		f := newFixture(t)
		f.rolenet("import", "wordnet", tinyInput[1])
		f.rolenet("import", "corpus", tinyInput[3])
		if senses != "uniform" {
			f.rolenet("learn", "classes")
		}
		f.rolenet("learn", "senses", "--senses", senses)
		for _, stage := range []string{"cuts", "relations", "roles"} {
			f.rolenet("learn", stage)
			f.equal("after learn "+stage, f.content(), want)
		}
	})
}

func TestRowsDoNotDependOnCores(t *testing.T) {
	forEachSenses(t, func(t *testing.T, senses string) {
		on := func(cores string) []string {
			f := newFixture(t)
			build := f.command(slices.Concat([]string{"build", "--senses", senses}, tinyInput)...)
			build.Env = append(build.Environ(), "GOMAXPROCS="+cores)
			f.output(build)
			return f.content()
		}
		newFixture(t).equal("on four cores", on("4"), on("1"))
	})
}

// The context learner damps its counts, and so conserves none.
func TestCountsAreConserved(t *testing.T) {
	for _, senses := range []string{"lsc", "uniform"} {
		f := built(t, "--senses", senses)
		total := func(query string) float64 {
			sum, err := strconv.ParseFloat(f.rows(query)[0], 64)
			f.check(err)
			return sum
		}
		words := total(`SELECT total(count) FROM argument_counts JOIN role_slots USING (slot)`)
		pairs := total(`SELECT total(count) FROM sense_pair_counts`)
		root := total(`
			WITH leaves AS (SELECT node, synset_no, count(*) OVER (PARTITION BY synset_no) AS copies FROM tree_nodes WHERE leaf)
			SELECT total(count / copies) FROM sense_pair_counts JOIN leaves ON synset_no = noun_no
			WHERE node <= (SELECT last FROM tree_nodes WHERE parent IS NULL)`)
		if words < 1000 || math.Abs(pairs-words) > 0.01 || math.Abs(root-words) > 0.01 {
			t.Errorf("%s: %v in words, %v in sense pairs, %v at the root", senses, words, pairs, root)
		}
	}
}

// The view computes uniform sense pairs in SQL, and the learner in Go. Stored
// as rows, the former must lead to the cuts of the latter.
func TestUniformViewEqualsTheLearners(t *testing.T) {
	f := built(t, "--senses", "uniform", "--weight", "1e9")
	const cuts = `
		SELECT relation, verb_id, noun_id, round(share, 5), round(association, 2) FROM candidates
		UNION ALL SELECT relation, '', noun_id, round(probability, 5), '' FROM base_rates ORDER BY 1, 2, 3`
	want := f.rows(cuts)
	f.rows(`CREATE TABLE pairs AS SELECT * FROM sense_pair_counts; DELETE FROM _uniform; INSERT INTO sense_pair_counts SELECT * FROM pairs`)
	f.rolenet("learn", "cuts")
	f.equal("cuts", f.rows(cuts), want)
	if len(want) < 100 {
		t.Errorf("only %d rows were compared", len(want))
	}
}
