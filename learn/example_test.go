package learn_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"rolenet/kb"
	"rolenet/learn"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func Example() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "rolenet")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "tiny.db")

	check(learn.Build(ctx, path, learn.BuildOptions{
		Wordnets: []string{"../testdata/wordnets/tiny"},
		Corpora:  []string{"../testdata/corpora/tiny.tsv"},
		Adjust:   func(s *learn.Settings) { s.Classes = 10 },
	}))
	file, err := kb.Open(ctx, path)
	check(err)
	defer file.Close()

	scorer, err := learn.NewScorer(ctx, file, nil)
	check(err)
	scores, err := scorer.Score(ctx, []learn.Question{{Verb: "drink", Slot: "obj", Noun: "tea"}, {Verb: "drink", Slot: "obj", Noun: "piano"}})
	check(err)
	fmt.Println(scores[0] > scores[1])

	annotator, err := learn.NewAnnotator(ctx, file)
	check(err)
	annotations, err := annotator.Annotate(ctx, learn.Use{Verb: "played", Args: []learn.Arg{{Slot: "subj", Filler: "child"}, {Slot: "obj", Filler: "piano"}}})
	check(err)
	for _, a := range annotations[0] {
		fmt.Println(a.Sense, a.Role, a.NounSense, a.Concept)
	}
	// Output:
	// true
	// play%2:36:00:: agent child%1:18:00:: person%1:03:00::
	// play%2:36:00:: patient piano%1:06:00:: musical_instrument%1:06:00::
}
