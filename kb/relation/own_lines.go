package relation

import (
	"rolenet/kb/lookup"
	"rolenet/kb/store"
)

// An OwnLine is one of the wordnet's own relations with its synsets.
type OwnLine struct {
	Own
	Verb, Noun lookup.Synset
}

// OwnLines is [OwnOf] for a reader.
func OwnLines(tx *store.Tx, synset int32) ([]OwnLine, error) {
	own, err := OwnOf(tx, synset)
	if err != nil || len(own) == 0 {
		return nil, err
	}
	var ends []int32
	for _, r := range own {
		ends = append(ends, r.Verb, r.Noun)
	}
	synsets, err := lookup.Numbered(tx, ends...)
	lines := make([]OwnLine, len(own))
	for i, r := range own {
		lines[i] = OwnLine{r, synsets[r.Verb], synsets[r.Noun]}
	}
	return lines, err
}
