package kb_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"rolenet/kb"
	"rolenet/learn"
)

var ctx = context.Background()

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// tinyFile builds a file from the tests' small wordnet and corpus.
func tinyFile() (file *kb.File, remove func()) {
	folder, err := os.MkdirTemp("", "rolenet")
	check(err)
	path := filepath.Join(folder, "tiny.db")
	check(learn.Build(ctx, path, learn.BuildOptions{Wordnets: []string{"../testdata/wordnets/tiny"}, Corpora: []string{"../testdata/corpora/tiny.tsv"}}))
	file, err = kb.Open(ctx, path)
	check(err)
	return file, func() {
		check(file.Close())
		check(os.RemoveAll(folder))
	}
}

func ExampleFile_Lookup() {
	file, remove := tinyFile()
	defer remove()

	words, err := file.Lookup(ctx, "Drinks", kb.VerbOrNoun)
	check(err)
	for _, word := range words {
		fmt.Println(word.Lemma, word.POS, word.Synsets[0].Key())
	}
	_, err = file.Lookup(ctx, "kinfe", kb.Noun)
	fmt.Println(err)
	// Output:
	// drink v drink%2:34:00::
	// drink n beverage%1:13:00::
	// the wordnet has no noun "kinfe": did you mean knife?
}

func ExampleFile_Relations() {
	file, remove := tinyFile()
	defer remove()

	relations, err := file.Relations(ctx, "barked")
	check(err)
	fmt.Println(relations[0].Verb.Lemma(), relations[0].Role, relations[0].Noun.Lemma())
	// Output: bark agent dog
}

func ExampleFile_Decide() {
	file, remove := tinyFile()
	defer remove()

	check(file.Decide(ctx, kb.Decision{Verb: "sip", Role: "instrument", Noun: "spoon", Verdict: kb.Accepted}))
	relations, err := file.RelationsTo(ctx, "spoon", 1)
	check(err)
	for _, r := range relations {
		if r.Role == "instrument" {
			fmt.Println(r.Verb.Lemma(), r.Status(), r.Confidence)
		}
	}
	// Output: sip accepted 1
}
