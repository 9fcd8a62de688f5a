package main

import (
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
)

var (
	savedLine = regexp.MustCompile(`(?m)^(?:Saved|Undone and saved): (.*)`)
	savedFact = regexp.MustCompile(`(\S+ \S+ \S+) (?:is (accepted|rejected|undecided)|has the note “([^”]*)”|has no note)`)
)

// told adds to a record what the tab has said was saved since the last call.
func (b *tab) told(record map[string]string) {
	b.settle()
	said := b.eval(`[sessionStorage.said, sessionStorage.removeItem("said")][0]`)
	for _, line := range savedLine.FindAllStringSubmatch(said, -1) {
		for _, fact := range savedFact.FindAllStringSubmatch(line[1], -1) {
			key, value := fact[1]+" note", fact[3]
			if fact[2] != "" {
				key, value = fact[1]+" verdict", strings.TrimPrefix(fact[2], "undecided")
			}
			if record[key] = value; value == "" {
				delete(record, key)
			}
		}
	}
}

// held returns the same record of the file.
func (d *desk) held() map[string]string {
	var rows []struct{ Name, Verdict, Note string }
	d.check(json.Unmarshal([]byte(d.rolenet("query", "--format", "json", `
		SELECT format('%s.v.%02d %s %s.n.%02d', v.word, v.number, role, n.word, n.number) AS name, verdict, replace(note, char(10), '+') AS note
		FROM (SELECT role_no, verb_no, noun_no, verdict, note FROM decisions
		      UNION ALL SELECT role_no, verb_no, noun_no, NULL, note FROM undecided_notes)
		JOIN roles USING (role_no)
		JOIN senses v ON (v.synset_no, v.position) = (verb_no, 1)
		JOIN senses n ON (n.synset_no, n.position) = (noun_no, 1)`)), &rows))
	record := map[string]string{}
	for _, row := range rows {
		record[row.Name+" verdict"], record[row.Name+" note"] = row.Verdict, row.Note
	}
	maps.DeleteFunc(record, func(_, value string) bool { return value == "" })
	return record
}

// atRandom works in two tabs on the same few relations. Within a tab's turn nothing
// waits for the page. RAPID_SEED chooses other steps.
func atRandom(first *tab) {
	const turns, stepsInTurn = 12, 8
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("RAPID_SEED"), "1"), 10, 64)
	first.check(err)
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	first.reviewPlay()
	tabs := []*tab{first, first.second}
	record, changes := map[string]string{}, 0
	for turn := range turns {
		b := tabs[turn%2]
		if turn < len(tabs) || b.eval(`Boolean($(".actions"))`) != "true" {
			b.open("/review?word=play&sense=" + pick("play.v.01", "play.v.02"))
		}
		for range stepsInTurn {
			switch n := random.IntN(20); {
			case n < 11:
				b.press(pick("a", "r", "ak", "rk", "ap", "x", "u", "uu", "j", "k", "n", "p", "cone⏎", "ctwo⏎", "cdraft", "h⏎", "l↓⏎", "itea⏎⏎", "i", "⎋", "⏎…", " "))
			case n < 18:
				var spot [2]int
				b.check(json.Unmarshal([]byte(b.eval(`((spots) => JSON.stringify(spots[`+strconv.Itoa(random.IntN(1000))+` % spots.length] ?? [5, 400]))(
					$$($("dialog[open]") ? "dialog[open] :is(button, li)" : ":is(main, footer) button, #bar a, .concept text").map((e) => e.getBoundingClientRect())
						.filter((box) => box.width > 0 && box.top > 0 && box.bottom < innerHeight).map((box) => [box.left + 5 | 0, box.top + 5 | 0]))`)), &spot))
				b.pointAt("mouse", spot[0], spot[1], 1+random.IntN(4)/3)
			case n < 19:
				b.reload()
			default:
				b.back()
			}
		}
		before := maps.Clone(record)
		if b.told(record); !maps.Equal(before, record) {
			changes++
		}
		if held := b.held(); !maps.Equal(held, record) {
			b.Fatalf("after turn %d the file holds\n%q\nand the page has said\n%q", turn, held, record)
		}
	}
	if changes < turns/4 {
		first.Errorf("only %d turns saved anything", changes)
	}
}
