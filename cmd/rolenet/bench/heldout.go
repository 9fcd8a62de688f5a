//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"rolenet/kb/corpus"
	"rolenet/kb/stage"
	"rolenet/kb/store"
)

const (
	holdOut = 20 // one distinct pair in this many
	nearby  = 25 // a false noun is within this many places of the true one, by frequency
)

// heldOut learns without some verb-noun pairs, and asks how often each then
// scores above a false pair: the same verb with a noun of like frequency that
// the corpus never has there.
func heldOut() {
	_, counts := load(corpusPath())
	random := rand.New(rand.NewPCG(1, 1))
	seen, frequency := map[[3]int32]bool{}, map[int32]map[int32]float64{}
	var training, held []corpus.Row
	for _, r := range counts.Rows {
		seen[[3]int32{r.Slot, r.Verb, r.Noun}] = true
		if random.IntN(holdOut) == 0 {
			held = append(held, r)
			continue
		}
		if training = append(training, r); frequency[r.Slot] == nil {
			frequency[r.Slot] = map[int32]float64{}
		}
		frequency[r.Slot][r.Noun] += r.Count
	}
	write := func(name string, rows []corpus.Row) string {
		save(file(name), func(out io.Writer) {
			fmt.Fprintln(out, "verb\tslot\tnoun\tcount")
			for _, r := range rows {
				fmt.Fprintf(out, "%s\t%s\t%s\t%v\n", counts.Words[r.Verb], counts.Slots[r.Slot], counts.Words[r.Noun], r.Count)
			}
		})
		return file(name)
	}
	db := kept("heldout.db", func(path string) { build(path, write("training.tsv", training), "--roles", "patient,agent") })

	header("slot", "pairs", "noun frequency", "LSC", "score")
	for _, role := range [][2]string{{"patient", corpus.Object}, {"agent", corpus.Subject}} {
		slot := int32(slices.Index(counts.Slots, role[1]))
		nouns := slices.Sorted(maps.Keys(frequency[slot]))
		random.Shuffle(len(nouns), func(i, j int) { nouns[i], nouns[j] = nouns[j], nouns[i] })
		slices.SortStableFunc(nouns, func(a, b int32) int { return cmp.Compare(frequency[slot][a], frequency[slot][b]) })
		var rivals []corpus.Row // a true pair, and then its false one
		for _, r := range held {
			if r.Slot != slot || frequency[slot][r.Noun] == 0 {
				continue
			}
			rival, at := r, slices.Index(nouns, r.Noun)+random.IntN(2*nearby+1)-nearby
			if rival.Noun = nouns[min(max(at, 0), len(nouns)-1)]; !seen[[3]int32{slot, r.Verb, rival.Noun}] {
				rivals = append(rivals, r, rival)
			}
		}
		scores, joint := ask(db, "score", write("rivals-"+role[1]+".tsv", rivals)), classModel(db, role[0])
		wins := func(score func(i int) float64) string {
			sum := 0
			for i := 0; i < len(rivals); i += 2 {
				sum += 1 + cmp.Compare(score(i), score(i+1)) // a tie is half a win
			}
			return fmt.Sprintf("%.3f", float64(sum)/float64(len(rivals)))
		}
		row(role[1], strconv.Itoa(len(rivals)/2),
			wins(func(i int) float64 { return frequency[slot][rivals[i].Noun] }),
			wins(func(i int) float64 { return joint(counts.Words[rivals[i].Verb], counts.Words[rivals[i].Noun]) }),
			wins(func(i int) float64 { return must(strconv.ParseFloat(scores[i][4], 64)) }))
	}
}

func read(path string, f func(*store.Tx)) {
	db := must(store.Open(context.Background(), path))
	defer db.Close()
	check(db.Read(context.Background(), func(tx *store.Tx) error { f(tx); return nil }))
}

// classModel returns p(verb, noun) by a role's latent semantic classes.
func classModel(db, role string) func(verb, noun string) float64 {
	var classes stage.LatentClasses
	var words []string
	read(db, func(tx *store.Tx) {
		classes, words = must(stage.Classes(tx, must(tx.Roles(role))[0])), must(stage.Words(tx))
	})
	byWord := func(rows []stage.Membership) map[string][]stage.Membership {
		groups := map[string][]stage.Membership{}
		for _, m := range rows {
			groups[words[m.Word]] = append(groups[words[m.Word]], m)
		}
		return groups
	}
	verbs, nouns := byWord(classes.Verbs), byWord(classes.Nouns)
	return func(verb, noun string) (p float64) {
		for _, v := range verbs[verb] {
			for _, n := range nouns[noun] {
				if v.Class == n.Class {
					p += float64(classes.Classes[v.Class].Probability) * float64(v.Probability) * float64(n.Probability)
				}
			}
		}
		return p
	}
}
