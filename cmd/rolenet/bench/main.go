//go:build unix

// Bench times rolenet on one input, and prints Markdown tables. It runs from the
// top of the source tree, as `make bench` does.
package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

var (
	binary   = flag.String("rolenet", "./rolenet", "the `program` to time")
	input    = flag.String("input", "tiny", "tiny, starter, tenfold, or the `path` of a corpus")
	lexicon  = flag.String("wordnet", "", "the `path` of the wordnet (default: the installed one; for tiny, the tests' own)")
	examples = flag.String("examples", "", "the `path` of sense-labelled examples, for restrictions")
	python   = flag.String("python", "python3", "a `program` that has wn, scikit-learn and conllu")
	lmf      = flag.String("lmf", "", "a WN-LMF `file` for the section wn; wn 0.9 needs version 1.1 (see docs/exports.md)")
	conllu   = flag.String("conllu", "", "an uncompressed CoNLL-U `file`, for the sections conllu and weights")
	trials   = flag.String("weights", "1,1 10,1 100,1 1000,1", "`pairs` of weights to try, for that file and for the input")
	folder   = flag.String("dir", ".cache/bench", "the `folder` that keeps the files made, for later runs")
	verb     = flag.String("verb", "drink", "the `verb` to look up")
	noun     = flag.String("noun", "water", "the `noun` to look up")
	seed     = flag.Uint64("seed", 1, "the `number` that chooses the nouns of the section missing")
	patience = flag.Duration("patience", 20*time.Second, "how long a view or a query may take")
)

type section struct {
	name string
	run  func()
}

// A child's peak memory is reported as no less than its parent's, so the
// sections that load much into this process come last.
var sections = []section{
	{"build", builds}, {"paper", paperBuilds}, {"import", imports}, {"learn", stages}, {"commands", commands},
	{"restrictions", restrictions}, {"export", exports}, {"views", views}, {"queries", queries},
	{"wn", againstWn}, {"nmf", againstNMF}, {"conllu", againstConllu}, {"floor", floor}, {"heldout", heldOut},
	{"weights", weights}, {"missing", missingNouns},
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	flag.Usage = func() {
		log.Printf("usage: bench [flags] [%s]...", strings.Join(names, "|"))
		flag.PrintDefaults()
	}
	flag.Parse()
	if *input == "tiny" {
		*lexicon = cmp.Or(*lexicon, "testdata/wordnets/tiny")
		*examples = cmp.Or(*examples, "testdata/examples/tiny.tsv")
		*lmf = cmp.Or(*lmf, "testdata/wordnets/tiny-en.xml")
	}
	check(os.MkdirAll(file(""), 0o755))
	if flag.Arg(0) == generate {
		save(flag.Arg(1), writeTenfold)
		return
	}
	for _, name := range flag.Args() {
		if !slices.Contains(names, name) {
			log.Fatalf("%q is not one of %s", name, strings.Join(names, ", "))
		}
	}
	for _, s := range sections {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), s.name) {
			fmt.Printf("\n### %s: %s, %d cores\n\n", s.name, filepath.Base(*input), runtime.NumCPU())
			s.run()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// file returns the path of one of the files made for the input.
func file(name string) string { return filepath.Join(*folder, filepath.Base(*input), name) }

// fresh is [file] for one that must not exist yet.
func fresh(name string) string {
	check(os.RemoveAll(file(name)))
	return file(name)
}

// kept is [file] for one that create makes, unless an earlier run did.
func kept(name string, create func(path string)) string {
	if _, err := os.Stat(file(name)); err != nil {
		create(file(name))
	}
	return file(name)
}

// A cost is what a process took.
type cost struct {
	wall, cpu time.Duration
	peak      int64 // bytes
	gaveUp    bool
}

// execute runs a program to its end, or to that of ctx.
func execute(ctx context.Context, out io.Writer, program string, args ...string) cost {
	var messages bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Stdout, command.Stderr = out, &messages
	start := time.Now()
	if err := command.Run(); err != nil && ctx.Err() == nil {
		log.Fatalf("bench: %s: %v\n%s", command, err, &messages)
	}
	state := command.ProcessState
	c := cost{time.Since(start), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss, ctx.Err() != nil}
	if runtime.GOOS != "darwin" {
		c.peak *= 1024
	}
	return c
}

// rolenet runs a command on a file, and drops its output.
func rolenet(db string, args ...string) cost {
	return execute(context.Background(), nil, *binary, append(args, "--db", db)...)
}

// ask returns the lines that a command prints below its header, cut into fields.
func ask(db string, args ...string) (rows [][]string) {
	var out strings.Builder
	execute(context.Background(), &out, *binary, append(args, "--db", db, "--format", "tsv")...)
	for line := range strings.Lines(out.String()) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return rows[1:]
}

func (c cost) time() string {
	if c.gaveUp {
		return "over " + patience.String()
	}
	return duration(c.wall)
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func megabytes(bytes int64) string { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }

func row(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

func header(cells ...string) {
	row(cells...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(cells)-1))
}

func costHeader() { header("command", "wall", "CPU", "peak memory") }

func (c cost) print(label string) { row(label, c.time(), duration(c.cpu), megabytes(c.peak)) }
