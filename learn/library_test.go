package learn_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"rolenet/kb"
	"rolenet/kb/fault"
	"rolenet/learn"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

var tiny = learn.BuildOptions{Wordnets: []string{"../testdata/wordnets/tiny"}, Corpora: []string{"../testdata/corpora/tiny.tsv"}}

func TestConcurrentReadersAgree(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "a.db")
	check(learn.Build(ctx, path, tiny))
	file := must(kb.Open(ctx, path))
	defer file.Close()
	scorer, annotator := must(learn.NewScorer(ctx, file, nil)), must(learn.NewAnnotator(ctx, file))
	answers := make([][]any, 8)
	var readers sync.WaitGroup
	for i := range answers {
		readers.Go(func() {
			for _, verb := range []string{"eat", "play", "cut"} {
				answers[i] = append(answers[i], must(file.Relations(ctx, verb)),
					must(scorer.Score(ctx, []learn.Question{{Verb: verb, Slot: "obj", Noun: "chicken"}})),
					must(annotator.Annotate(ctx, learn.Use{Verb: verb, Args: []learn.Arg{{Slot: "obj", Filler: "chicken"}}})))
			}
		})
	}
	readers.Wait()
	for _, answer := range answers {
		if !reflect.DeepEqual(answer, answers[0]) {
			t.Fatalf("got %v and %v", answer, answers[0])
		}
	}
}

func TestErrorsHaveKindsAndNameNoFlags(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "a.db")
	_, missing := kb.Open(ctx, path)
	check(learn.ImportWordnets(ctx, path, tiny.Wordnets, nil))
	file := must(kb.Open(ctx, path))
	defer file.Close()
	_, noCounts := learn.NewScorer(ctx, file, nil)
	_, fewDecisions := learn.Model(ctx, file, nil)
	for kind, err := range map[fault.Kind]error{
		fault.NoFile: missing, fault.NoCounts: noCounts, fault.FewDecisions: fewDecisions,
		fault.FileExists: learn.Build(ctx, path, tiny),
		fault.NoStage:    learn.Roles(ctx, file, learn.Plan{First: learn.StageCuts, Last: learn.StageCuts}, nil),
		fault.BadSetting: learn.Roles(ctx, file, learn.Plan{Adjust: func(s *learn.Settings) { s.Senses = "guess" }}, nil),
		fault.NoExamples: learn.Restrictions(ctx, file, learn.RestrictionSettings{}, nil),
	} {
		if !errors.Is(err, kind) || regexp.MustCompile("--|`rolenet").MatchString(err.Error()) {
			t.Errorf("for %q: %v", kind, err)
		}
	}
}

// The example is run as a test of another module, which can import nothing internal.
func TestFromAnotherModule(t *testing.T) {
	checkout, module := must(filepath.Abs("..")), t.TempDir()
	text := func(name string) string { return string(must(os.ReadFile(name))) }
	for name, content := range map[string]string{
		"go.mod": strings.Replace(text("../go.mod"), "module rolenet", "module elsewhere", 1) +
			"require rolenet v0.0.0\nreplace rolenet => " + strconv.Quote(checkout) + "\n",
		"go.sum":          text("../go.sum"),
		"example_test.go": strings.ReplaceAll(text("example_test.go"), `"../`, `"`+filepath.ToSlash(checkout)+"/"),
	} {
		check(os.WriteFile(filepath.Join(module, name), []byte(content), 0o600))
	}
	cmd := exec.CommandContext(t.Context(), "go", "test", "-v", "-vet=off", ".")
	cmd.Dir = module
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: Example") {
		t.Errorf("%v\n%s", err, out)
	}
}
