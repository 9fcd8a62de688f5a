// Package senses turns counts of words into counts of synsets.
package senses

import "rolenet/learn/internal/sparse"

// Words are counts of verbs with nouns, and what the words may mean.
type Words struct {
	Counts       sparse.Matrix // verb × noun word
	Verbs, Nouns [][]int32     // each word's synsets, in sense order
}
