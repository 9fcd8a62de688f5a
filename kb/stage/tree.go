package stage

import "rolenet/kb/store"

// A TreeNode is a row of the view tree_nodes. Parent and Synset are negative
// where there is none.
type TreeNode struct {
	Parent, Synset, Last int32
	Virtual              bool
}

// PutTree replaces the expanded noun tree, which has the given number of nodes.
func PutTree(tx *store.Tx, size int, node func(int) TreeNode) error {
	if err := tx.ClearTree(); err != nil {
		return err
	}
	return tx.WithoutIndexes([]string{"_node"}, true, func() error {
		rows := tx.Bulk("tree_nodes", "node", "parent", "synset_no", "last", "virtual")
		for i := range size {
			n := node(i)
			rows.Int(int32(i)).Index(n.Parent).Index(n.Synset).Int(n.Last).Bool(n.Virtual)
		}
		return rows.Close()
	})
}
