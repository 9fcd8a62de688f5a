package relation

import (
	"cmp"
	"slices"

	"rolenet/kb/gloss"
	"rolenet/kb/lookup"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A dictionary is what reading examples needs of the main lexicon.
type dictionary struct {
	gloss.Reader
	senses    func(noun string) []int32
	hypernyms func(synset int32) []wordnet.Hypernym

	ancestors map[int32][]int32
	err       error // the first failure to read
}

// isUnder reports whether a synset is a concept or lies below it.
func (d *dictionary) isUnder(synset, concept int32) bool {
	above, ok := d.ancestors[synset]
	if !ok {
		above = append(make([]int32, 0, 16), synset)
		for i := 0; i < len(above); i++ {
			for _, h := range d.hypernyms(above[i]) {
				if !slices.Contains(above, h.Synset) {
					above = append(above, h.Synset)
				}
			}
		}
		d.ancestors[synset] = above
	}
	return slices.Contains(above, concept)
}

// load reads the wordnet into memory. It leaves Reader to be set from what it returns.
func (d *dictionary) load(tx *store.Tx, main store.Lexicon) (*wordnet.Lexicon, *wordnet.Index, error) {
	l, err := stage.Outline(tx, main)
	if err != nil {
		return nil, nil, err
	}
	index, err := stage.Index(tx, main, func(store.Lexicon) (*wordnet.Lexicon, error) { return l, nil })
	d.senses = func(noun string) []int32 { return index.Senses(noun, wordnet.Noun) }
	d.hypernyms = func(synset int32) []wordnet.Hypernym { return l.Synsets[synset].Hypernyms }
	return l, index, err
}

// consult makes the dictionary answer each question by SQL.
func (d *dictionary) consult(tx *store.Tx) error {
	resolver, err := lookup.NewResolver(tx)
	note := func(err error) { d.err = cmp.Or(d.err, err) }
	d.Reader = gloss.Vocabulary{
		Resolve: func(form string, pos wordnet.POS) (string, bool) {
			word, err := resolver.Resolve(form, pos)
			note(err)
			return word, word != ""
		},
		Usage: func(word string) (u gloss.Usage) {
			var pos wordnet.POS
			var tagged int32
			note(tx.Scan([]any{&pos, &tagged}, func() { u.Add(pos, tagged) }, `
				SELECT pos, tag_count FROM senses WHERE word = ? AND +synset_no < ? ORDER BY +synset_no`, word, wordnet.MaxSynsets))
			return u
		},
		Singular: func(form string) string {
			word, err := store.Get[string](tx, `SELECT coalesce(max(word), '') FROM _form WHERE lexicon_no = 0 AND form = ? AND pos = 'n'`, form)
			note(err)
			return word
		},
	}.Reader()
	d.senses = func(noun string) []int32 {
		senses, err := lookup.Words(tx, []string{noun}, wordnet.Noun)
		note(err)
		return senses[noun]
	}
	d.hypernyms = func(synset int32) []wordnet.Hypernym {
		hypernyms, err := store.All[wordnet.Hypernym](tx, `SELECT hypernym_no AS synset FROM _hypernym WHERE synset_no = ?`, synset)
		note(err)
		return hypernyms
	}
	return err
}
