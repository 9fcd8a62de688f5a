package senses

import "rolenet/learn/internal/sparse"

// Hints are what [ByContext] goes by besides the counts and the hierarchy. A
// wordnet need not have any of it.
type Hints struct {
	Verbs, Nouns [][]Sense // for each synset in Words
	Synsets      []Synset  // for every synset
	Rarity       []float32 // of each word of the glosses, from 0 to 1

	Idioms sparse.Matrix // the word pairs that mean something else together
	Rivals sparse.Matrix // how often each word pair stands in a slot that rules the role out
}

// A Sense is a word's membership of a synset.
type Sense struct {
	Tagged float64 // occurrences in a sense-tagged corpus
	Name   bool    // it is written with a capital
	Takes  Takes
}

// Takes says what a verb sense's frames allow in the role's slots.
type Takes uint8

// A sense with no frames takes both, and one whose frames lack the slots neither.
const (
	Somebody Takes = 1 << iota
	Something
)

// A Synset holds the hints on one concept.
type Synset struct {
	Gloss    []int32   // the words of its gloss and lemmas, as indexes into Rarity
	Linked   []int32   // the verbs that a verb is linked to outside the hierarchy
	Mentions []Mention // in a verb's gloss
	Somebody float32   // how far a noun is what frames call somebody, from 0 to 1
	Barred   bool      // a noun cannot fill the role
}

// A Mention is a noun word in a verb's definition or examples.
type Mention struct {
	Noun    int32 // in Words
	Place   Place
	Pronoun bool
}

// A Place says where a noun stands in a gloss.
type Place uint8

// The places of a mention.
const (
	Topic      Place = iota // the definition says that the verb is used of it
	Definition              // in one of the role's slots
	Example                 // in one of the role's slots
	Elsewhere
)
