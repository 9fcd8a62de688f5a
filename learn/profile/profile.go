// Package profile shows how a verb sense's nouns spread over the hierarchy, for the pictures and the review page.
package profile

import (
	"cmp"
	"slices"

	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/outline"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
)

// A Hierarchy is the hypernyms of a file's main lexicon.
type Hierarchy = taxonomy.Graph

// LoadHierarchy reads the main lexicon's hypernyms alone.
func LoadHierarchy(tx *store.Tx) (*Hierarchy, error) {
	parents, err := tx.Parents()
	if err != nil {
		return nil, err
	}
	return taxonomy.New(parents)
}

// A Profile tells how a verb sense's nouns in one role spread over the hierarchy.
type Profile struct {
	tx     *store.Tx
	g      *Hierarchy
	role   store.Role
	verb   lookup.Synset
	counts []sparse.Cell // the heaviest first
	size   float64       // their sum
	shares *sparse.Accumulator
	items  []review.Item
}

// Load reads a profile, which can be used while tx lasts.
func Load(tx *store.Tx, g *Hierarchy, role store.Role, verb lookup.Synset) (*Profile, error) {
	pairs, err1 := stage.SensePairsOf(tx, role, verb.No)
	items, err2 := review.Items(tx, verb.No)
	p := &Profile{tx: tx, g: g, role: role, verb: verb}
	p.items = slices.DeleteFunc(items, func(item review.Item) bool { return item.Role != role.No })
	for _, pair := range pairs {
		if pair.Count > 0 {
			p.counts = append(p.counts, sparse.Cell{Index: pair.Noun, Value: pair.Count})
		}
	}
	p.shares, p.size = outline.Shares(g, p.counts), sparse.Row(p.counts).Sum()
	slices.SortFunc(p.counts, func(a, b sparse.Cell) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Index, b.Index))
	})
	return p, cmp.Or(err1, err2)
}

// A Concept is a noun synset as a profile sees it.
type Concept struct {
	lookup.Synset
	Share       float64
	Association float64      // 0 if it is not known
	Item        *review.Item // nil unless it was proposed or decided
	Examples    []string     // the synsets at or below it that weigh most
}

// Concepts describes some noun synsets, each with up to that many examples.
func (p *Profile) Concepts(nouns []int32, examples int) ([]Concept, error) {
	below, wanted := map[int32][]int32{}, slices.Clone(nouns)
	if examples > 0 {
		for _, noun := range nouns {
			below[noun] = nil
		}
		for _, cell := range p.counts {
			for _, c := range p.g.Subsumers(cell.Index) {
				if found, asked := below[c]; asked && len(found) < examples {
					below[c], wanted = append(found, cell.Index), append(wanted, cell.Index)
				}
			}
		}
	}
	named, err1 := lookup.Numbered(p.tx, wanted...)
	rates, err2 := stage.BaseRates(p.tx, p.role, nouns)
	concepts := make([]Concept, len(nouns))
	for i, noun := range nouns {
		c := Concept{Synset: named[noun], Share: p.shares.Sum(noun)}
		if rates[noun] > 0 {
			c.Association = c.Share / rates[noun]
		}
		if at := slices.IndexFunc(p.items, func(item review.Item) bool { return item.Noun == noun }); at >= 0 {
			c.Item = &p.items[at]
		}
		for _, example := range below[noun] {
			c.Examples = append(c.Examples, named[example].Lemma())
		}
		concepts[i] = c
	}
	return concepts, cmp.Or(err1, err2)
}

// treeRows is the size of a picture that fits on a screen.
const treeRows = 28

// A TreeCut is the picture of a profile, after Wagner's Figure 1.
type TreeCut struct {
	Verb       lookup.Synset
	Role       string
	Size       float64 // of the sample
	Candidates int     // on the whole cut, shown or not
	Branches   []Branch
}

// A Branch is a row of the picture. They stand in preorder.
type Branch struct {
	Concept
	Parent          int // an index, or -1
	OnCut, WordOnly bool
	Rest            bool // it is no synset, but the parent's nouns that no narrower branch holds
}

// TreeCut returns the branches that carry the nouns, with every relation that
// was proposed or decided.
func (p *Profile) TreeCut() (TreeCut, error) {
	candidates, err1 := stage.CandidatesOf(p.tx, p.role, p.verb.No)
	cut := make([]treecut.Candidate, len(candidates))
	for i, c := range candidates {
		cut[i] = treecut.Candidate{Concept: c.Noun, WordOnly: c.WordOnly, Share: c.Share, Association: c.Association}
	}
	var marked, nouns []int32
	for _, item := range p.items {
		marked = append(marked, item.Noun)
	}
	nodes := outline.Prune(p.g, p.shares, cut, marked, treeRows)
	for _, node := range nodes {
		nouns = append(nouns, node.Concept)
	}
	concepts, err2 := p.Concepts(nouns, 0)
	picture := TreeCut{Verb: p.verb, Role: p.role.Name, Size: p.size, Candidates: len(cut)}
	for i, node := range nodes {
		b := Branch{Concept: concepts[i], Parent: node.Parent, OnCut: node.OnCut, WordOnly: node.WordOnly}
		switch at := slices.IndexFunc(cut, func(c treecut.Candidate) bool { return c.Concept == node.Concept }); {
		case node.WordOnly:
			b.Share, b.Association, b.Item = node.Share, float64(cut[at].Association), nil
		case len(p.counts) == 0 && b.Item != nil: // a slim file has relations and no counts
			b.Share, b.Association = b.Item.Share, b.Item.Association
		}
		picture.Branches = append(picture.Branches, b)
	}
	var err3 error
	picture.Branches, err3 = p.withRest(picture.Branches)
	return picture, cmp.Or(err1, err2, err3)
}
