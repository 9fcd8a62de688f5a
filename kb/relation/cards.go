package relation

import (
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Card is a sense with the relations that it has, or for a noun those that cover it.
type Card struct {
	lookup.Synset
	Lines []Line
}

// A Line is a relation with its synsets.
type Line struct {
	Verb, Noun lookup.Synset
	Facts
}

// Cards returns a card for each sense of some readings. A noun's has at most limit lines in a role.
func Cards(tx *store.Tx, readings []wordnet.Reading, limit int) ([]Card, error) {
	senses, err := lookup.Of(tx, readings...)
	if err != nil {
		return nil, err
	}
	bySense, err := ofSenses(tx, senses, limit)
	if err != nil {
		return nil, err
	}
	var numbers []int32
	for _, relations := range bySense {
		for _, r := range relations {
			numbers = append(numbers, r.Verb, r.Noun)
		}
	}
	synsets, err := lookup.Numbered(tx, numbers...)
	cards := make([]Card, len(senses))
	for i, sense := range senses {
		cards[i].Synset = sense
		for _, r := range bySense[sense.No] {
			cards[i].Lines = append(cards[i].Lines, Line{synsets[r.Verb], synsets[r.Noun], r.Facts})
		}
	}
	return cards, err
}

// ofSenses asks about all senses at once, since a query costs more than its rows.
func ofSenses(tx *store.Tx, senses []lookup.Synset, limit int) (map[int32][]Relation, error) {
	if len(senses) > 0 && senses[0].POS != wordnet.Verb {
		return Covering(tx, lookup.Numbers(senses), limit)
	}
	relations, err := Of(tx, lookup.Numbers(senses)...)
	byVerb := map[int32][]Relation{}
	for _, r := range relations {
		byVerb[r.Verb] = append(byVerb[r.Verb], r)
	}
	return byVerb, err
}
