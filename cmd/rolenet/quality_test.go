package main

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"rolenet/kb/wordnet"
)

const labelFolder = checkout + "learn/internal/model/labels/"

// needWordNet skips a test on a computer without WordNet, but never in CI.
func needWordNet(t *testing.T) {
	if _, err := wordnet.Find(); err != nil && os.Getenv("ROLENET_REQUIRE_WORDNET") != "" {
		t.Fatal(err)
	} else if err != nil || testing.Short() {
		t.Skip("it needs WordNet 3.0, and half a minute")
	}
}

// figures returns the numbers of a table, by "row column".
func (f fixture) figures(args ...string) map[string]float64 {
	lines := strings.Split(strings.TrimSpace(f.rolenet(append(args, "--format", "tsv")...)), "\n")
	figures := map[string]float64{}
	for _, line := range lines[1:] {
		fields := strings.Split(line, "\t")
		for i, column := range strings.Split(lines[0], "\t")[1:] {
			value, err := strconv.ParseFloat(fields[i+1], 64)
			f.check(err)
			figures[fields[0]+" "+column] = value
		}
	}
	return figures
}

// The default build, measured on the labels that nothing was fitted to. Each
// bound lies a little below the figure in docs/measurements.md.
func TestDefaultBuild(t *testing.T) {
	needWordNet(t)
	t.Parallel()
	f := newFixture(t)
	f.rolenet("build")
	original := f.path

	t.Run("quality", func(t *testing.T) {
		f := fixture{t, original}
		got := f.figures("eval", "grades", labelFolder+"relations.tsv")
		maps.Copy(got, f.figures("eval", "triples", labelFolder+"triples.tsv"))
		for figure, least := range map[string]float64{
			"patient good": 0.77, "patient served": 0.67, "subject_patient good": 0.72, "subject_patient served": 0.41,
			"agent good": 0.84, "agent served": 0.80, "instrument good": 0.78, "instrument served": 0.28,
			"location good": 0.70, "location served": 0.12,
			"verb_sense accuracy": 0.65, "noun_sense accuracy": 0.77, "role accuracy": 0.78,
		} {
			if got[figure] < least {
				t.Errorf("%s has dropped to %v, below %v", figure, got[figure], least)
			}
		}
		if got["patient wrong"] > 0.055 || got["patient ungraded"] > 0.1 {
			t.Errorf("of the patients, %v are wrong and %v ungraded", got["patient wrong"], got["patient ungraded"])
		}
	})
	t.Run("the README's output", func(t *testing.T) {
		f, blocks := fixture{t, original}, codeBlock.FindAllStringSubmatch(readPage(t, "README.md").text, -1)
		compared := 0
		for i, block := range blocks {
			var got, want string
			switch block[1] {
			case "console":
				_, want, _ = strings.Cut(block[2], "\n")
				got = f.rolenet(commandLines(block)[0]...)
			case "sql":
				got, want = f.rolenet("query", block[2]), blocks[i+1][2]
			default:
				continue
			}
			// Another processor may round a last digit differently.
			plain := strings.NewReplacer(strings.Split("0,,1,,2,,3,,4,,5,,6,,7,,8,,9,, ,", ",")...)
			if compared++; plain.Replace(got) != plain.Replace(want) || runtime.GOARCH == "amd64" && got != want {
				t.Errorf("the README has\n%s\nand rolenet prints\n%s", want, got)
			}
		}
		if compared < 2 {
			t.Errorf("only %d blocks were compared", compared)
		}
	})
	t.Run("learning from a reviewer", func(t *testing.T) {
		// This one will not have persons as patients, nor concepts that the corpus does not bear out.
		const accepts = `noun <> 'person' AND basis LIKE 'corpus%'`
		f := fixture{t, filepath.Join(t.TempDir(), "reviewed.db")}
		fixture{t, original}.rows(`VACUUM INTO ?`, f.path)
		pleasing := func() float64 {
			share, err := strconv.ParseFloat(f.rows(`SELECT avg(` + accepts + `) FROM involved_patient WHERE verb_no % 40 <> 0`)[0], 64)
			f.check(err)
			return share
		}
		before := pleasing()
		f.rows(`INSERT INTO decisions (role_no, verb_no, noun_no, verdict)
			SELECT role_no, verb_no, noun_no, iif(` + accepts + `, 'accepted', 'rejected') FROM involved_patient WHERE verb_no % 40 = 0`)
		f.rolenet("learn", "model")
		f.rolenet("learn", "relations", "--roles", "patient")
		if after := pleasing(); after < before+0.2 {
			t.Errorf("the share of other verbs' relations that the reviewer would accept went from %.2f to %.2f", before, after)
		}
	})
	t.Run("no slurs", func(t *testing.T) {
		f := fixture{t, original}
		f.equal("slurs", f.rows(`
			WITH slurs AS MATERIALIZED (
				SELECT source_no AS no FROM links
				WHERE type = 'exemplifies' AND target_no IN (SELECT synset_no FROM synsets WHERE lemma IN ('ethnic_slur', 'disparagement'))
			)
			SELECT noun FROM relations WHERE noun_no IN slurs
			UNION SELECT word FROM evidence WHERE word IN (
				SELECT word FROM word_senses WHERE pos = 'n' AND number = 1 AND synset_no IN slurs)`), nil)
	})
	t.Run("evidence is a part of the counts", func(t *testing.T) {
		f := fixture{t, original}
		counts := f.rows(`
			SELECT count(*) FILTER (WHERE verb IN ('bet', 'play') AND verb_key NOT LIKE 'play%2:36%') = 0, total(count) > 300
			FROM evidence WHERE word = 'guitar' AND verb_no IN (SELECT synset_no FROM word_senses WHERE word = 'play')`)
		f.equal("whether guitar is only, and often, under the senses of performing", counts, []string{"1|1"})
	})
}
