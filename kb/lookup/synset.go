package lookup

import (
	"cmp"
	"strings"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Synset is one of the main lexicon, as it was found in a file. Its hypernyms
// are left out, and its definition may be another wordnet's, marked as such.
type Synset struct {
	wordnet.Synset
	No    int32
	Word  string // under which it was found, or else its first
	label string // as in the view readable_synsets
}

// Lemma returns the synset's first word, or if it has none, another wordnet's or its id.
func (s Synset) Lemma() string { return cmp.Or(s.Synset.Lemma(), s.label, s.ID) }

// Lemmas returns all its words, with commas between.
func (s Synset) Lemmas() string {
	lemmas := make([]string, len(s.Senses))
	for i, sense := range s.Senses {
		lemmas[i] = sense.Lemma
	}
	return cmp.Or(strings.Join(lemmas, ", "), s.label)
}

// Name returns the word's sense in the form eat.v.01.
func (s Synset) Name() string {
	return wordnet.SenseName(s.Word, s.POS, max(1, s.Sense(s.Word).Number))
}

// Numbered returns some synsets by their numbers.
func Numbered(tx *store.Tx, numbers ...int32) (map[int32]Synset, error) {
	synsets := make(map[int32]Synset, len(numbers))
	var row Synset
	var sense wordnet.Sense
	var examples, frames string
	return synsets, tx.Scan([]any{
		&row.No, &row.ID, &row.POS, &row.ILI, &row.Lexfile, &row.Definition, &examples, &row.Word, &row.label,
		&sense.Lemma, &sense.Key, &sense.Number, &sense.Tagged, &frames,
	}, func() {
		s, ok := synsets[row.No]
		if !ok {
			s = row
			s.Examples = store.Lines(examples)
		}
		if sense.Frames = store.Lines(frames); sense.Lemma != "" {
			s.Senses = append(s.Senses, sense)
		}
		synsets[row.No] = s
	}, `
		SELECT s.synset_no, s.id, s.pos, coalesce(s.ili, ''), coalesce(s.lexfile, ''), coalesce(r.gloss, ''), coalesce(s.examples, ''),
		       coalesce(e.word, s.id), coalesce(r.lemma, ''), coalesce(e.lemma, e.word, ''), coalesce(e.key, ''), coalesce(e.number, 0), coalesce(e.tag_count, 0),
		       coalesce((SELECT frames FROM _frames WHERE no = e.frames_no), '')
		FROM (SELECT DISTINCT value FROM json_each(?))
		CROSS JOIN synsets s ON s.synset_no = value
		CROSS JOIN readable_synsets r ON r.synset_no = value
		LEFT JOIN _sense e ON e.synset_no = value
		ORDER BY s.synset_no, e.position`, store.List(numbers))
}

// Of returns the synsets of some readings, in order.
func Of(tx *store.Tx, readings ...wordnet.Reading) ([]Synset, error) {
	var synsets []Synset
	for _, r := range readings {
		found, err := Numbered(tx, r.Synsets()...)
		if err != nil {
			return nil, err
		}
		for _, no := range r.Synsets() {
			s := found[no]
			s.Word = cmp.Or(r.Word, s.Word)
			synsets = append(synsets, s)
		}
	}
	return synsets, nil
}

// Numbers returns the synsets' numbers.
func Numbers(synsets []Synset) []int32 {
	numbers := make([]int32, len(synsets))
	for i, s := range synsets {
		numbers[i] = s.No
	}
	return numbers
}
