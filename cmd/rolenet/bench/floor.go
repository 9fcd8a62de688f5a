//go:build unix

package main

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/kb/store"
)

// floor times the writing of the default build's rows into a new file, from
// memory and with nothing to compute.
func floor() {
	db := built()
	w, counts := load(corpusPath())
	type part struct {
		name  string
		write func(*store.Tx) error
	}
	var nodes []stage.TreeNode
	read(db, func(tx *store.Tx) {
		nodes = must(store.All[stage.TreeNode](tx, `
			SELECT coalesce(parent, -1) AS parent, coalesce(synset_no, -1) AS synset, last, virtual FROM tree_nodes ORDER BY node`))
	})
	parts := []part{
		{"wordnet and tree", func(tx *store.Tx) error {
			return cmp.Or(tx.PutLexicon(w.Lexicon, ""), stage.PutTree(tx, len(nodes), func(i int) stage.TreeNode { return nodes[i] }))
		}},
		{"counts", func(tx *store.Tx) error {
			return tx.PutCounts(counts, store.Source{Kind: store.CorpusSource, Name: "floor"})
		}},
	}
	read(db, func(tx *store.Tx) {
		for _, role := range must(tx.Roles()) {
			parts = append(parts, part{role.Name, roleWriter(tx, role, len(w.Synsets))})
		}
	})

	header("rows", "wall")
	start := time.Now()
	check(store.Create(context.Background(), fresh("scratch.db"), func(tx *store.Tx) error {
		for _, p := range parts {
			start := time.Now()
			check(tx.Unwatched(func() error { return p.write(tx) }))
			row(p.name, duration(time.Since(start)))
		}
		return nil
	}))
	row("all, with the commit and the sync", duration(time.Since(start)))
}

// roleWriter reads all that was learned for a role, and returns what writes it again.
func roleWriter(tx *store.Tx, role store.Role, synsets int) func(*store.Tx) error {
	classes := must(stage.Classes(tx, role))
	var prior []float32
	for _, c := range classes.Classes {
		prior = append(prior, c.Probability)
	}
	pairs := must(stage.SensePairs(tx, role, synsets))
	var candidates []stage.Candidate
	for _, verb := range must(store.All[int32](tx, `SELECT DISTINCT verb_no FROM candidates WHERE role_no = ? ORDER BY 1`, role.No)) {
		own := must(stage.CandidatesOf(tx, role, verb))
		slices.SortFunc(own, func(a, b stage.Candidate) int { return int(a.Noun - b.Noun) })
		candidates = append(candidates, own...)
	}

	var proposals []relation.Relation
	for _, r := range must(relation.All(tx, store.Filter{})) {
		if r.RoleNo == role.No {
			r.Words = must(relation.Words(tx, r))
			proposals = append(proposals, r)
		}
	}
	all, rates := make([]int32, synsets), make([]float64, synsets)
	for i := range all {
		all[i] = int32(i)
	}
	for synset, rate := range must(stage.BaseRates(tx, role, all)) {
		rates[synset] = rate
	}
	return func(tx *store.Tx) error {
		return cmp.Or(stage.PutClasses(tx, role, prior, slices.Values(classes.Verbs), slices.Values(classes.Nouns)),
			stage.PutSensePairs(tx, role, pairs), stage.PutCandidates(tx, role, slices.Values(candidates)),
			relation.Put(tx, role, proposals), stage.PutBaseRates(tx, role, rates))
	}
}
