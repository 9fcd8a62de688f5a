// Train fits the built-in model to the train rows of the labels, on WordNet 3.0
// and the starter counts. `make train` runs it.
package main

import (
	"bytes"
	"context"
	"flag"
	"hash/fnv"
	"log"
	"os"
	"path/filepath"
	"slices"

	"rolenet/learn/internal/model"
	"rolenet/learn/internal/model/labels"
)

// folds is the number of parts into which the labels are divided, by verb.
const folds = 5

// A trainer fits one model after another, each on the output of those before.
type trainer struct {
	model.Model
	triples   []labels.Triple
	relations []labels.Relation
	variants  []*variant
	heldOut   bool // leave out the first fold, and measure on it
}

func main() {
	folder := flag.String("folder", "learn/internal/model", "the `FOLDER` with the labels, where the weights go")
	heldOut := flag.Bool("held-out", false, "leave out a fifth of the verbs, print how the models do on them, and write nothing")
	variants := flag.Int("variants", len(variantKinds), "fit to the first `N` variants of the wordnet and the corpus only")
	built := flag.String("score", "", "fit the weights of `score` instead, on this `FILE`, a default build with the fitted model")
	flag.Parse()
	log.SetFlags(log.Ltime)
	var err error
	if *built != "" {
		err = fitScore(context.Background(), *folder, *built)
	} else {
		err = run(context.Background(), *folder, *heldOut, *variants)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, folder string, heldOut bool, variants int) (err error) {
	t := &trainer{heldOut: heldOut}
	if t.triples, err = labels.ReadTriples(ctx, filepath.Join(folder, "labels", "triples.tsv")); err != nil {
		return err
	}
	if t.relations, err = labels.ReadRelations(ctx, filepath.Join(folder, "labels", "relations.tsv")); err != nil {
		return err
	}
	t.triples = slices.DeleteFunc(t.triples, func(l labels.Triple) bool { return l.Part != labels.Train })
	t.relations = slices.DeleteFunc(t.relations, func(l labels.Relation) bool { return l.Part != labels.Train })
	if err := t.load(ctx, variantKinds[:max(1, min(variants, len(variantKinds)))]); err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{t.fitSenses, t.fitRoles, t.fitRelations} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if heldOut {
		return nil
	}
	var weights bytes.Buffer
	if err := t.Write(&weights); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "weights.gob.gz"), weights.Bytes(), 0o644)
}

// fold assigns a verb, or a verb sense, by its name.
func fold(name string, of int) int {
	h := fnv.New32a()
	h.Write([]byte(name))
	return int(h.Sum32() >> 8 % uint32(of))
}

// tests reports whether a verb's labels are left out, to be measured on.
func (t *trainer) tests(name string) bool { return t.heldOut && fold(name, folds) == 0 }
