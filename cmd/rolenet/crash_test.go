//go:build unix

package main

import (
	"bufio"
	"bytes"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 5, "how many times TestKill kills each command")

func rebuild(flags ...string) []string {
	return slices.Concat([]string{"build", "--force"}, tinyInput, flags)
}

// reviewed returns a built file that holds a decision.
func reviewed(t *testing.T) fixture {
	f := built(t)
	f.rolenet("review", "accept", "drink", "patient", "piano")
	return f
}

// beside returns the other files in the fixture's folder.
func (f fixture) beside() []string {
	names, err := filepath.Glob(filepath.Join(filepath.Dir(f.path), "*"))
	f.check(err)
	return slices.DeleteFunc(names, func(name string) bool { return name == f.path })
}

func (f fixture) unchanged(before []byte) {
	f.Helper()
	if !bytes.Equal(f.bytes(), before) || len(f.beside()) > 0 {
		f.Errorf("the file has changed, or has %v beside it", f.beside())
	}
}

// changes returns each kind of command that writes.
func changes() map[string][]string {
	return map[string][]string{
		"build":   rebuild("--weight", "mdl"),
		"corpus":  {"import", "corpus", "--name", "again", tinyInput[3]},
		"wordnet": {"import", "wordnet", tinyInput[1]},
		"learn":   {"learn", "roles", "--weight", "mdl"},
		"review":  {"review", "reject", "drink", "patient", "beverage"},

		"fresh":     slices.Concat([]string{"build", "--fresh", "--weight", "mdl"}, tinyInput),
		"sentences": {"import", "corpus", "--sentences", "../../testdata/corpora/tiny.conllu"},
		"weigh":     {"weigh", "tiny.tsv", "3"},
	}
}

// withSheet is [changes] with the one that needs a worksheet.
func withSheet(t *testing.T) map[string][]string {
	commands, sheet := changes(), newFixture(t)
	sheet.check(os.WriteFile(sheet.path, []byte("verb,relation,noun,status\neat,patient,piano,accepted\nsip,patient,piano,rejected\n"), 0o644))
	commands["apply"] = []string{"review", "apply", sheet.path}
	return commands
}

func TestKill(t *testing.T) {
	for name, args := range withSheet(t) {
		t.Run(name, func(t *testing.T) {
			f := reviewed(t)
			state := func() string {
				return strings.Join(f.rows(`
					SELECT * FROM pragma_integrity_check
					UNION ALL SELECT verdict FROM decisions
					UNION ALL SELECT total(count) FROM argument_counts
					UNION ALL SELECT total(count) FROM sense_pair_counts
					UNION ALL SELECT total(share) FROM candidates
					UNION ALL SELECT total(confidence) FROM relations
					UNION ALL SELECT count(*) FROM senses
					UNION ALL SELECT count(*) FROM attestations
					UNION ALL SELECT total(weight) FROM corpora
					UNION ALL SELECT count(*) FROM runs WHERE current`), " ")
			}
			original, before, start := f.bytes(), state(), time.Now()
			f.rolenet(args...)
			span, after := time.Since(start), state()
			if before == after {
				t.Fatal("the command changes nothing")
			}
			random, finished := rand.New(rand.NewPCG(1, 2)), 0
			for range *kills {
				f.check(os.WriteFile(f.path, original, 0o644))
				cmd := f.command(args...)
				f.check(cmd.Start())
				time.Sleep(time.Duration(random.Float64() * 1.1 * float64(span)))
				_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended by itself
				f.rolenet("info")
				if got := state(); got == after {
					finished++
				} else if got != before {
					t.Fatalf("the file holds %s, neither %s nor %s", got, before, after)
				}
				if len(f.beside()) > 4 { // a draft and its compacted copy, and a journal of that and of the file
					t.Fatalf("files pile up: %v", f.beside())
				}
			}
			t.Logf("%d of %d kills left the new state", finished, *kills)
			f.check(os.WriteFile(f.path, original, 0o644))
			if f.rolenet(args...); len(f.beside()) > 0 {
				t.Errorf("the next run leaves %v", f.beside())
			}
		})
	}
}

// limited returns a command whose limit on the size of files, in blocks of 512 bytes, stands in for a full disk.
func (f fixture) limited(blocks int, args ...string) *exec.Cmd {
	return exec.Command("sh", append([]string{"-c", `ulimit -f $0; exec "$@"`, strconv.Itoa(blocks)}, f.command(args...).Args...)...)
}

func TestFullDisk(t *testing.T) {
	f := reviewed(t)
	before, commands := f.bytes(), withSheet(t)
	commands["export"] = []string{"export", "--format", "sqlite", "-o", f.path + ".slim"}
	for _, args := range commands {
		f.refused(f.limited(8, args...), "the disk is full or failing, and nothing was changed")
		f.unchanged(before)
	}
	for _, args := range [][]string{{".xml"}, {".xml", "--complete"}, {".xlsx"}, {".csv.gz"}} {
		f.refused(f.limited(1, slices.Concat([]string{"export", "-o", f.path + args[0]}, args[1:])...), "too large")
		f.unchanged(before)
	}
}

func TestTruncatedFile(t *testing.T) {
	f := reviewed(t)
	whole := f.bytes()
	for _, size := range []int{50, 4096, len(whole) / 2, len(whole) - 4096} {
		f.check(os.WriteFile(f.path, whole[:size], 0o644))
		for _, args := range [][]string{{"show", "drink"}, {"learn", "roles"}, rebuild()} {
			f.refused(f.command(args...), "is damaged or cut short")
		}
		f.unchanged(whole[:size])
	}
}

// readOnly locks the fixture's folder, and returns how to run a command as a user who cannot write there.
func (f fixture) readOnly() func(args ...string) *exec.Cmd {
	folder := filepath.Dir(f.path)
	program, err := os.Executable()
	f.check(err)
	copied, err := os.ReadFile(program) // to where another user can run it
	f.check(err)
	program = filepath.Join(filepath.Dir(folder), "rolenet")
	f.check(os.WriteFile(program, copied, 0o755))
	f.check(os.Chmod(filepath.Dir(folder), 0o755))
	f.check(os.Chmod(folder, 0o555))
	f.Cleanup(func() { f.check(os.Chmod(folder, 0o755)) })
	return func(args ...string) *exec.Cmd {
		cmd := f.command(args...)
		cmd.Path, cmd.Dir = program, folder
		if os.Getuid() == 0 { // root can write anywhere
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		return cmd
	}
}

func TestReadOnlyFolder(t *testing.T) {
	f := reviewed(t)
	before, command := f.bytes(), f.readOnly()
	for _, mode := range []os.FileMode{0o444, 0o666} {
		f.check(os.Chmod(f.path, mode))
		for _, args := range [][]string{{"show", "drink"}, {"query", "verb", "drink"}, {"export"}} {
			if out := f.output(command(args...)); !strings.Contains(out, "piano") {
				t.Errorf("%v prints %s", args, out)
			}
		}
		for _, args := range changes() {
			f.refused(command(args...), "check the permissions of the file and of its folder")
		}
		f.unchanged(before)
	}
}

// A paused command has started, and waits for its standard input.
type paused struct {
	*exec.Cmd
	stdin    io.WriteCloser
	messages *bufio.Reader
}

// pause starts a command, and returns once it has written a message.
func (f fixture) pause(message string, args ...string) paused {
	f.Helper()
	cmd := f.command(args...)
	stdin, err := cmd.StdinPipe()
	f.check(err)
	stderr, err := cmd.StderrPipe()
	f.check(err)
	cmd.Stdout = cmd.Stderr
	f.check(cmd.Start())
	p := paused{cmd, stdin, bufio.NewReader(stderr)}
	for line := ""; !strings.Contains(line, message); {
		line, err = p.messages.ReadString('\n')
		f.check(err)
	}
	return p
}

// finish returns the command's last messages and its exit status.
func (p paused) finish() (string, int) {
	rest, _ := io.ReadAll(p.messages) // the status tells of any failure
	_ = p.Wait()
	return string(rest), p.ProcessState.ExitCode()
}

// resume gives a paused command 100 occurrences to read, and lets it finish.
func (f fixture) resume(p paused) (string, int) {
	_, err := io.WriteString(p.stdin, "drink\tobj\ttea\t50\neat\tobj\tbread\t50\n")
	f.check(err)
	f.check(p.stdin.Close())
	return p.finish()
}

var buildFromStdin = []string{"build", "--wordnet", tinyInput[1], "--corpus", "-"}

func TestWorkDuringRebuildIsKept(t *testing.T) {
	f := reviewed(t)
	f.rows(`INSERT INTO argument_counts (verb, slot, noun, count) VALUES ('sip', 'obj', 'tea', 1), ('sip', 'obj', 'milk', 2)`)
	build := f.pause("101 synsets", append(buildFromStdin, "--force")...)
	f.rolenet("review", "reject", "eat", "patient", "piano")
	f.rows(`CREATE TABLE mine AS SELECT 'kept' AS x; UPDATE argument_counts SET count = 9 WHERE source = 'manual' AND noun = 'tea'`)
	if messages, status := f.resume(build); status != 0 {
		t.Fatal(messages)
	}
	f.equal("kept", f.rows(`
		SELECT verdict FROM decisions UNION ALL SELECT x FROM mine
		UNION ALL SELECT source || ' ' || sum(count) FROM argument_counts GROUP BY source
		UNION ALL SELECT count(*) FROM runs WHERE current`), []string{"accepted", "rejected", "kept", "manual 11", "stdin 100", "tiny.tsv 1375", "0"})
}

func TestTwoBuilds(t *testing.T) {
	f := newFixture(t)
	first := f.pause("101 synsets", buildFromStdin...)
	forced := f.pause("101 synsets", append(buildFromStdin, "--force")...)
	f.rolenet(append([]string{"build"}, tinyInput...)...)
	f.rolenet("review", "accept", "drink", "patient", "piano")
	if messages, status := f.resume(first); status != statusFailed || !strings.Contains(messages, "exists: add --force") {
		t.Errorf("the slower build ends with %d: %s", status, messages)
	}
	if messages, status := f.resume(forced); status != statusFailed || !strings.Contains(messages, "try again") || len(f.beside()) > 0 {
		t.Errorf("the forced build ends with %d, and leaves %v: %s", status, f.beside(), messages)
	}
	f.equal("kept", f.rows(`SELECT verdict FROM decisions UNION ALL SELECT total(count) FROM argument_counts`), []string{"accepted", "1375"})
}

func TestTwoWriters(t *testing.T) {
	t.Parallel() // the second waits for five seconds
	f := reviewed(t)
	first := f.pause("corpus again", "import", "corpus", linked(f, "again", tinyInput[3]), "-")
	if out := f.rolenet("show", "drink"); !strings.Contains(out, "coffee") {
		t.Errorf("a reader sees %s", out)
	}
	f.refused(f.command(changes()["review"]...), "another program is busy reading or writing it: try again")
	if messages, status := f.resume(first); status != 0 {
		t.Fatal(messages)
	}
	f.rolenet(changes()["review"]...)
}

// linked returns another name for a file.
func linked(f fixture, name, path string) string {
	target, err := filepath.Abs(path)
	f.check(err)
	link := filepath.Join(f.TempDir(), name)
	f.check(os.Symlink(target, link))
	return link
}

// None of these would end by itself, and the exit after [grace] has no message.
func TestInterrupt(t *testing.T) {
	f := reviewed(t)
	before := f.bytes()
	const endless = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i < 13000`
	for message, args := range map[string][]string{
		"101 synsets":               append(buildFromStdin, "--force"),
		"reading -":                 {"import", "wordnet", "-"},
		"corpus again":              {"import", "corpus", linked(f, "again", tinyInput[3]), "-"},
		"patient: learning classes": {"learn", "roles", "--iterations", "100000", "--classes", "200"},
		"10000":                     {"query", "--format", "tsv", endless},
	} {
		p := f.pause(message, args...)
		f.check(p.Process.Signal(os.Interrupt))
		if messages, status := p.finish(); status != statusInterrupted || !strings.Contains(messages, "interrupted; nothing was changed") {
			t.Errorf("%v ends with %d: %.200s", args, status, messages)
		}
		f.unchanged(before)
	}
}

func TestClosedPipe(t *testing.T) {
	f := built(t)
	r, closed, err := os.Pipe()
	f.check(err)
	defer closed.Close()
	f.check(r.Close())
	for _, args := range [][]string{{"export"}, {"export", "--format", "lmf"}, {"query", "SELECT * FROM senses"}, {"show", "--verb", "drink"}, {"info"}} {
		var messages strings.Builder
		cmd := f.command(args...)
		cmd.Stdout, cmd.Stderr = closed, &messages
		if _ = cmd.Run(); cmd.ProcessState.ExitCode() != statusClosedPipe || messages.Len() > 0 {
			t.Errorf("%v ends with %v: %s", args, cmd.ProcessState, &messages)
		}
	}
	build := f.command(rebuild()...)
	build.Stderr = closed
	f.check(build.Run())
}
