//go:build unix

package main

import (
	"cmp"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"rolenet/kb/input"
)

// formatOne returns the file that the first release wrote in testdata/format1.
func formatOne(t *testing.T) fixture {
	f := newFixture(t)
	packed, err := input.Open(t.Context(), "../../testdata/format1/reviewed.db.gz")
	f.check(err)
	defer packed.Close()
	content, err := io.ReadAll(packed)
	f.check(cmp.Or(err, os.WriteFile(f.path, content, 0o644)))
	return f
}

func (f fixture) version() string { return f.rows(`PRAGMA user_version`)[0] }

func TestUpgradeKeepsEveryRow(t *testing.T) {
	old, f := formatOne(t), formatOne(t)
	messages, err := f.command("info").CombinedOutput()
	f.check(err)
	renamed := map[string]string{"Frames": "my_my_Frames", "slots": "my_slots", "links": "my_links", "involved_direction": "my_involved_direction"}
	grown := []string{"roles", "role_slots", "role_concepts"}
	for _, view := range append(old.views(), "log", "added", "Frames", "my_frames") {
		if name, ok := renamed[view]; ok && !strings.Contains(string(messages), view+" is now called "+name) {
			t.Errorf("nothing is said of %s in %s", view, messages)
		}
		columns := old.rows(`SELECT '"' || name || '"' FROM pragma_table_info(?) WHERE name <> 'min_confidence'`, view)
		query := `SELECT ` + strings.Join(columns, ", ") + ` FROM `
		got, want := f.rows(query+cmp.Or(renamed[view], view)), old.rows(query+view)
		if len(want) == 0 {
			t.Errorf("%s has no rows to find", view)
		}
		if slices.Contains(grown, view) {
			got = slices.DeleteFunc(got, func(row string) bool { return strings.Contains(row, "direction|") })
		}
		f.equal(view, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	}
	f.equal("thresholds", f.rows(`SELECT role, min_confidence FROM roles WHERE role IN ('patient', 'agent', 'result') ORDER BY role`),
		[]string{"agent|0.1", "patient|0.45", "result|0.1"})
}

func TestUpgradeKeepsOwnObjects(t *testing.T) {
	f, fresh := formatOne(t), built(t)
	const names = `SELECT name FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*' ORDER BY name`
	builtIn := fresh.rows(names)
	for _, args := range [][]string{{"info"}, {"build", "--force"}} {
		f.rolenet(args...)
		all := f.rows(names)
		f.equal("built in", slices.DeleteFunc(slices.Clone(builtIn), func(name string) bool { return slices.Contains(all, name) }), nil)
		f.equal("own", slices.DeleteFunc(all, func(name string) bool { return slices.Contains(builtIn, name) }), strings.Fields(`
			added by_verdict involved_recipient log log_decision log_role log_update log_what loud_slots
			my__note my__total my_corpora_update my_frames my_involved_direction my_links my_my_Frames my_slots slots_insert sure`))
		f.equal("at work", f.rows(`
			DELETE FROM log; DELETE FROM my_my_frames WHERE frame = 'Ingestion';
			INSERT INTO my_slots VALUES ('Ingestion');
			UPDATE relations SET rank = 1 WHERE (verb, noun, status) = ('drink', 'piano', 'accepted');
			SELECT what FROM log UNION ALL SELECT slot FROM loud_slots UNION ALL SELECT max(rank) FROM involved_agent
			UNION ALL SELECT count FROM argument_counts WHERE (verb, noun) IN (VALUES ('drink', 'water')) AND source = 'tiny.tsv'
			UNION ALL SELECT sum(count) FROM argument_counts WHERE source = 'manual'`),
			[]string{"Ingestion", "update", "INGESTION", "1", "41", "16"})
	}
}

// reading returns each command that only reads, with some of what it prints.
func reading(f fixture) map[string][]string {
	folder := f.TempDir()
	f.check(os.Chmod(folder, 0o777)) // for a user who cannot write the file
	file := func(name, text string) string {
		f.check(os.WriteFile(folder+"/"+name, []byte(text), 0o644))
		return folder + "/" + name
	}
	uses := file("uses.tsv", "id\tverb\tsense\targs\n1\tdrink\tToast\tsubj=child obj=coffee\n")
	counts := file("counts.tsv", "verb\tslot\tnoun\tcount\ndrink\tobj\tkombucha\t9\ndrink\tobj\tcoffee\t9\n")
	return map[string][]string{
		"tiny-en":      {"info"},
		"piano":        {"show", "drink"},
		"<svg":         {"show", "drink.v.01", "--tree", "--format", "svg"},
		"coffee":       {"sketch", "drink"},
		"obj\tcoffee":  {"score", counts},
		"patient":      {"annotate", uses},
		"Toast":        {"disambiguate", uses},
		"as a joke":    {"review", "list"},
		"INGESTION":    {"query", "SELECT * FROM loud_slots"},
		"beverage":     {"query", "verb", "drink"},
		"involved_":    {"export", "--format", "lmf"},
		"drink/Toast":  {"export", "--format", "lexicon"},
		"kombucha":     {"missing", counts},
		"confidence":   {"export"},
		"relations":    {"eval", "roles", file("gold.tsv", "verb\tnoun\ndrink\tbeverage\n")},
		"\n":           {"eval", "senses", uses},
		"":             {"export", "-o", folder + "/slim.db"},
		"verb_key\tve": {"diff", f.path, "--format", "tsv"},
	}
}

func (f fixture) reads(commands map[string][]string, command func(...string) *exec.Cmd) {
	for want, args := range commands {
		if out := f.output(command(args...)); !strings.Contains(out, want) {
			f.Errorf("%v prints no %q: %s", args, want, out)
		}
	}
}

func TestUpgradedFileServesEveryCommand(t *testing.T) {
	f := formatOne(t)
	f.rolenet("info")
	f.reads(reading(f), f.command)
	f.equal("relations", f.rows(`SELECT verb_no, noun_no, confidence FROM relations ORDER BY 1, 2, 3`),
		formatOne(t).rows(`SELECT verb_no, noun_no, confidence FROM relations ORDER BY 1, 2, 3`))
	commands := changes()
	for _, stage := range []string{"classes", "senses", "cuts", "relations", "restrictions"} {
		commands[stage] = []string{"learn", stage}
	}
	for name, args := range commands {
		f := formatOne(t)
		f.rolenet(args...)
		f.equal(name, f.rows(`SELECT note FROM decisions WHERE note > '' UNION ALL SELECT sense FROM entries WHERE pinned`), []string{"as a joke", "too wide", "Toast"})
	}
}

func TestReadOnlyFormatOne(t *testing.T) {
	f := formatOne(t)
	before, commands, command := f.bytes(), reading(f), f.readOnly()
	f.check(os.Chmod(f.path, 0o444))
	f.reads(commands, command)
	f.check(os.Chmod(f.path, 0o666))
	f.output(command("info"))
	for _, args := range changes() {
		f.refused(command(args...), "check the permissions of the file and of its folder")
	}
	f.unchanged(before)
}

func TestRefusedUpgrade(t *testing.T) {
	for message, change := range map[string]string{
		"your table _source": `ALTER TABLE _source ADD COLUMN owner`,
		"your trigger argument_counts_insert": `
			DROP TRIGGER argument_counts_insert;
			CREATE TRIGGER argument_counts_insert INSTEAD OF INSERT ON argument_counts BEGIN SELECT 1; END`,
	} {
		f := formatOne(t)
		f.rows(change)
		before := f.bytes()
		f.refused(f.command("info"), message)
		f.unchanged(before)
	}
	f := formatOne(t)
	before := f.content()                                   // a rollback does not restore the bytes of unused pages
	for _, blocks := range []int{8, len(f.bytes()) / 512} { // room for no journal, and for no growth
		f.refused(f.limited(blocks, "info"), "the disk is full")
		f.equal("on a full disk", slices.Concat(f.beside(), f.content()), before)
	}
}

func TestUpgradePassesOverBrokenViews(t *testing.T) {
	f := formatOne(t)
	f.rows(`CREATE VIEW broken AS SELECT * FROM gone; DROP VIEW evidence`)
	f.equal("kept", strings.Fields(f.rolenet("query", `SELECT name FROM sqlite_schema WHERE name IN ('broken', 'evidence') ORDER BY 1`)),
		[]string{"name", "broken", "evidence"})
}

func TestKillUpgrade(t *testing.T) {
	f := formatOne(t)
	original, before, start := f.bytes(), f.content(), time.Now()
	f.rolenet("info")
	span, after := time.Since(start), f.content()
	random := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		f.check(os.WriteFile(f.path, original, 0o644))
		cmd := f.command("info")
		f.check(cmd.Start())
		time.Sleep(time.Duration(random.Float64() * float64(span)))
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended by itself
		f.equal("after a kill", f.content(), map[string][]string{"1": before, "2": after}[f.version()])
	}
}
