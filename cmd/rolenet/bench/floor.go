//go:build unix

package main

import (
	"cmp"
	"context"
	"slices"
	"time"

	"rolenet/kb"
)

// floor times the writing of the default build's rows into a new file, from
// memory and with nothing to compute.
func floor() {
	db := built()
	w, counts := load(corpusPath())
	type part struct {
		name  string
		write func(*kb.Tx) error
	}
	parts := []part{
		{"wordnet and tree", func(tx *kb.Tx) error {
			return cmp.Or(tx.PutLexicon(w.Lexicon, ""), tx.PutTree(len(w.Tree.Nodes), func(i int) kb.TreeNode {
				n := w.Tree.Nodes[i]
				return kb.TreeNode{Parent: n.Parent, Synset: n.Concept, Last: n.Last, Virtual: n.Virtual}
			}))
		}},
		{"counts", func(tx *kb.Tx) error { return tx.PutCounts(counts, kb.Source{Kind: kb.CorpusSource, Name: "floor"}) }},
	}
	read(db, func(tx *kb.Tx) {
		for _, role := range must(tx.Roles()) {
			parts = append(parts, part{role.Name, roleWriter(tx, role, len(w.Synsets))})
		}
	})

	header("rows", "wall")
	start := time.Now()
	check(kb.Create(context.Background(), fresh("scratch.db"), func(tx *kb.Tx) error {
		for _, p := range parts {
			start := time.Now()
			check(p.write(tx))
			row(p.name, duration(time.Since(start)))
		}
		return nil
	}))
	row("all, with the commit and the sync", duration(time.Since(start)))
}

// roleWriter reads all that was learned for a role, and returns what writes it again.
func roleWriter(tx *kb.Tx, role kb.Role, synsets int) func(*kb.Tx) error {
	classes := must(tx.Classes(role))
	var prior []float32
	for _, c := range classes.Classes {
		prior = append(prior, c.Probability)
	}
	pairs := must(tx.SensePairs(role, synsets))
	var candidates []kb.Candidate
	check(tx.Candidates(role, func(c kb.Candidate) { candidates = append(candidates, c) }))

	var proposals []kb.Proposal
	for _, r := range must(tx.Relations(kb.Filter{})) {
		if r.Role != role.No {
			continue
		}
		p := kb.Proposal{Verb: r.Verb, Noun: r.Noun, Rank: int32(r.Rank), Association: r.Association, Share: r.Share, Confidence: r.Confidence, Basis: r.Basis}
		p.Evidence = must(tx.EvidenceWords(r))
		proposals = append(proposals, p)
	}
	all, rates := make([]int32, synsets), make([]float64, synsets)
	for i := range all {
		all[i] = int32(i)
	}
	for synset, rate := range must(tx.BaseRates(role, all)) {
		rates[synset] = rate
	}
	return func(tx *kb.Tx) error {
		return cmp.Or(tx.PutClasses(role, prior, slices.Values(classes.Verbs), slices.Values(classes.Nouns)),
			tx.PutSensePairs(role, pairs), tx.PutCandidates(role, slices.Values(candidates)),
			tx.PutProposals(role, proposals), tx.PutBaseRates(role, rates))
	}
}
