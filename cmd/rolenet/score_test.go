package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
)

// scorer starts `rolenet score`, and returns a function that sends it one row
// and waits for the answer, with its input still open.
func (f fixture) scorer(flags ...string) func(row string) float64 {
	cmd := f.command(append([]string{"score"}, flags...)...)
	in, err := cmd.StdinPipe()
	f.check(err)
	out, err := cmd.StdoutPipe()
	f.check(err)
	f.check(cmd.Start())
	f.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	lines := bufio.NewScanner(out)
	return func(row string) float64 {
		f.Helper()
		_, err := io.WriteString(in, row+"\n")
		f.check(err)
		for lines.Scan() && strings.HasSuffix(lines.Text(), "score") {
			continue // the header
		}
		score, err := strconv.ParseFloat(lines.Text()[strings.LastIndexAny(lines.Text(), "\t,")+1:], 64)
		if err != nil {
			f.Fatalf("%q is answered with %q", row, lines.Text())
		}
		return score
	}
}

func TestScoreRanks(t *testing.T) {
	everywhere := [][2]string{
		{"drink obj tea", "drink obj piano"},
		{"sip obj milk", "sip obj chess"}, // the corpus has neither
		{"cut instrument knife", "cut instrument friend"},
		{"play location park", "play location cheese"},
	}
	bySense := [][2]string{
		{"play.v.02 obj violin", "play.v.02 obj chess"},
		{"play.v.01 obj chess", "play.v.01 obj violin"},
		{"play.v.02 obj violin", "play.v.01 obj violin"},
	}
	for flags, pairs := range map[string][][2]string{
		"--senses context": append(bySense, everywhere...),
		"--senses uniform": everywhere,
		"--roles patient":  everywhere,
	} {
		t.Run(flags, func(t *testing.T) {
			f := built(t, strings.Fields(flags)...)
			// So small a corpus leaves the level of this relation to chance.
			f.rows(`DELETE FROM relations WHERE verb = 'sip';
				INSERT INTO relations (relation, verb_key, noun_key, rank, association, share, confidence)
				VALUES ('involved_patient', 'sip%2:34:00::', 'beverage%1:13:00::', 1, 3, 1, 0.9)`)
			score := f.scorer()
			for _, pair := range pairs {
				if better, worse := score(pair[0]), score(pair[1]); better <= worse {
					t.Errorf("%q scores %v, and %q %v", pair[0], better, pair[1], worse)
				}
			}
		})
	}
}

func TestScoreOfANounSense(t *testing.T) {
	f := built(t)
	f.rows(`DELETE FROM candidates`)
	f.rows(`DELETE FROM relations`)
	f.rows(`INSERT INTO relations (relation, verb_id, noun_key, rank, association, share, confidence)
		VALUES ('involved_patient', '00000486-v', 'meat%1:13:00::', 1, 5, 0.8, 1)`)
	score := f.scorer()
	if meat, word, bird := score("eat obj chicken%1:13:00::"), score("eat obj chicken"), score("eat obj chicken%1:05:00::"); meat <= word || word <= bird {
		t.Errorf("the meat scores %v, the word %v and the bird %v", meat, word, bird)
	}
}

func TestScoreNames(t *testing.T) {
	score := built(t).scorer("--format", "csv")
	for _, same := range [][]string{
		{"drink,obj,apple", "Drank,dobj,apples", "drinking,patient,APPLE", "drinks,involved_patient,apple"},
		{"eat,obl:with,knife", "ate,prep_with,knives", "eat,Instrument,knife"},
		{"eat,obj,ice_cream", "eat,obj,ice creams", "eat,obj,ice-cream"},
		{"drink,subj,he", "drink,nsubj,I", "drink,agent,somebody", "drink,subj,<person>"},
		{"play.v.02,obj,piano", "play%2:36:00::,obj,piano", "00000698-v,obj,piano"},
		{"drink,obj,coffee.n.01", "drink,obj,coffee%1:13:00::", "drink,obj,00005035-n"},
	} {
		for _, row := range same {
			if got, want := score(row), score(same[0]); got != want {
				t.Errorf("%q scores %v, and %q %v", row, got, same[0], want)
			}
		}
	}
}

func TestScoreOfAnILI(t *testing.T) {
	f := newFixture(t)
	f.rolenet("build", "--wordnet", "../../testdata/wordnets/tiny-en.xml", "--corpus", "../../testdata/corpora/tiny.tsv")
	score := f.scorer()
	synsets := f.rows(`SELECT ili, id FROM synsets WHERE pos = 'v' AND ili IS NOT NULL`)
	if len(synsets) == 0 {
		t.Fatal("no verb has an ILI")
	}
	for _, names := range synsets {
		if ili, id, _ := strings.Cut(names, "|"); score(ili+" obj tea") != score(id+" obj tea") {
			t.Errorf("%s and %s score differently", ili, id)
		}
	}
}

func TestScoreIsTheSameAloneAndInAFile(t *testing.T) {
	f := built(t, "--roles", "patient,location")
	rows := f.rows(`
		SELECT v.word || ' ' || slot || ' ' || n.word FROM word_senses v, word_senses n, (SELECT DISTINCT slot FROM argument_counts)
		WHERE v.pos = 'v' AND n.pos = 'n' AND n.word GLOB '[cp]*'`)
	cmd := f.command("score")
	cmd.Stdin = strings.NewReader(strings.Join(rows, "\n"))
	together, score := strings.Split(f.output(cmd), "\n")[1:], f.scorer()
	for i, row := range rows {
		if alone := fmt.Sprint(score(row)); !strings.HasSuffix(together[i], "\t"+alone) {
			t.Fatalf("%q scores %s alone", together[i], alone)
		}
	}
}

func TestScoreFollowsTheFile(t *testing.T) {
	f := built(t)
	score := f.scorer()
	before := score("drink obj piano")
	f.rows(`INSERT INTO argument_counts (verb, slot, noun, count) VALUES ('drink', 'obj', 'piano', 50)`)
	if after := score("drink obj piano"); after <= before {
		t.Errorf("the score went from %v to %v", before, after)
	}
}
