package lookup

import (
	"cmp"
	"maps"
	"slices"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Words returns the synsets of each of some words, spelled as in the corpus counts, in order of sense.
func Words(tx *store.Tx, words []string, pos wordnet.POS) (map[string][]int32, error) {
	senses := map[string][]int32{}
	var word string
	var synset int32
	return senses, tx.Scan([]any{&word, &synset}, func() { senses[word] = append(senses[word], synset) }, `
		SELECT word, synset_no FROM word_senses WHERE word IN (SELECT value FROM json_each(?)) AND pos = ?
		GROUP BY word, synset_no ORDER BY min(number), synset_no`, store.List(words), string(pos))
}

// An Excerpt is a part of the main lexicon, for work that cannot wait for the whole.
// Its synsets have places of their own.
type Excerpt struct {
	wordnet.Lexicon
	Numbers []int32         // in the file, of each synset
	Places  map[int32]int32 // in the excerpt, of each of those numbers
}

// NewExcerpt reads some synsets, the ancestors of the nouns among them, and the links of some types between all these.
func NewExcerpt(tx *store.Tx, numbers []int32, linkTypes []string) (*Excerpt, error) {
	main, err1 := tx.Lexicon("")
	edges, err2 := store.All[struct {
		Below, Above int32
		Instance     bool
	}](tx, `
		WITH RECURSIVE nouns (no) AS (
			SELECT no FROM json_each(?) CROSS JOIN _synset ON no = value WHERE pos = 'n'
			UNION SELECT hypernym_no FROM nouns CROSS JOIN _hypernym ON synset_no = nouns.no
		)
		SELECT synset_no AS below, hypernym_no AS above, instance FROM nouns CROSS JOIN _hypernym ON synset_no = no`, store.List(numbers))
	numbers = slices.Clone(numbers)
	for _, edge := range edges {
		numbers = append(numbers, edge.Above)
	}
	synsets, err3 := Numbered(tx, numbers...)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return nil, err
	}
	e := &Excerpt{wordnet.Lexicon{Metadata: main.Metadata}, slices.Sorted(maps.Keys(synsets)), map[int32]int32{}}
	for place, no := range e.Numbers {
		e.Synsets, e.Places[no] = append(e.Synsets, synsets[no].Synset), int32(place)
	}
	for _, edge := range edges {
		below := &e.Synsets[e.Places[edge.Below]]
		below.Hypernyms = append(below.Hypernyms, wordnet.Hypernym{Synset: e.Places[edge.Above], Instance: edge.Instance})
	}
	var from, to int32
	var kind string
	return e, tx.Scan([]any{&from, &to, &kind}, func() {
		if target, ok := e.Places[to]; ok {
			e.Links = append(e.Links, wordnet.Link{From: e.Places[from], To: target, Type: kind})
		}
	}, `
		SELECT source_no, target_no, y.type FROM _link JOIN _link_type y ON y.no = type_no
		WHERE source_no IN (SELECT value FROM json_each(?)) AND y.type IN (SELECT value FROM json_each(?))`,
		store.List(e.Numbers), store.List(linkTypes))
}

// Synset returns the synset in a place, under a word of its own or else its first.
func (e *Excerpt) Synset(place int32, word string) Synset {
	s := Synset{Synset: e.Synsets[place], No: e.Numbers[place], Word: word}
	if s.Hypernyms = nil; s.Sense(word).Lemma == "" {
		s.Word = wordnet.Word(s.Lemma())
	}
	return s
}
