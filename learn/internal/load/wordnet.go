package load

import (
	"fmt"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/taxonomy"
)

// A Wordnet is a lexicon with what learners need to find their way in it.
type Wordnet struct {
	*wordnet.Lexicon
	Index *wordnet.Index
	Graph *taxonomy.Graph // of all synsets
	Tree  *taxonomy.Tree  // of the nouns
}

// MainWordnet reads the file's main lexicon.
func MainWordnet(tx *store.Tx) (*Wordnet, error) {
	l, err := tx.LoadLexicon("")
	if err != nil {
		return nil, err
	}
	return NewWordnet(l)
}

// NewWordnet prepares a lexicon for learning, or refuses its hierarchy.
func NewWordnet(l *wordnet.Lexicon) (*Wordnet, error) {
	w := &Wordnet{Lexicon: l}
	var err error
	if w.Graph, err = taxonomy.New(l.Parents()); err == nil {
		w.Tree, err = w.Graph.Expand(func(root int32) bool { return l.Synsets[root].POS == wordnet.Noun })
	}
	if err != nil {
		return nil, fmt.Errorf("wordnet %s: %w", l.ID, err)
	}
	w.Index = wordnet.NewIndex(l)
	return w, nil
}

// PutTree stores the expanded noun tree.
func (w *Wordnet) PutTree(tx *store.Tx) error {
	return stage.PutTree(tx, len(w.Tree.Nodes), func(i int) stage.TreeNode {
		n := w.Tree.Nodes[i]
		return stage.TreeNode{Parent: n.Parent, Synset: n.Concept, Last: n.Last, Virtual: n.Virtual}
	})
}
