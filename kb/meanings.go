package kb

import (
	"cmp"
	"slices"

	"rolenet/kb/wordnet"
)

// A WordSense is one of a word's synsets.
type WordSense struct{ Synset, Number, Tagged int32 }

// A Meaning is what a name stands for: a word, or one sense of it.
type Meaning struct {
	Word   int32       // its number in the corpus counts, or -1
	Senses []WordSense // all of the word's
	Given  int32       // the synset that was named, or -1
}

// Meanings does for thousands of names at once what [Tx.Lookup] does for one,
// and leaves out those that mean nothing. An id or ILI gives its synset as the
// sense of its first word.
func (tx *Tx) Meanings(names []string, pos wordnet.POS) (map[string]Meaning, error) {
	main, err := tx.Lexicon("")
	if err != nil {
		return nil, err
	}
	words, meanings := map[string]Meaning{}, make(map[string]Meaning, len(names))
	spellings := make([]string, len(names))
	for i, name := range names {
		spellings[i] = wordnet.Word(name)
	}
	if err := tx.addWords(words, spellings, pos); err != nil {
		return nil, err
	}
	var others []string
	for i, name := range names {
		if word, ok := words[spellings[i]]; ok {
			meanings[name] = word
		} else {
			others = append(others, name)
		}
	}
	if len(others) == 0 {
		return meanings, nil
	}
	return meanings, tx.addOthers(meanings, others, pos, main)
}

// addOthers finds the meanings of names that are senses, or inflected.
func (tx *Tx) addOthers(meanings map[string]Meaning, names []string, pos wordnet.POS, main Lexicon) error {
	type sense struct {
		word   string
		synset int32
	}
	given, irregular := map[string]sense{}, map[string][]string{}
	var name string
	var s sense
	var wanted []string
	err1 := tx.scan([]any{&name, &s.word, &s.synset}, func() { given[name], wanted = s, append(wanted, s.word) }, `
		WITH named (name, no, position) AS (
			SELECT value, no, 1 FROM json_each(?1) CROSS JOIN _synset s ON s.ili = value
			UNION ALL SELECT value, no, 1 FROM json_each(?1) CROSS JOIN _synset s ON s.id IN (value, ?2 || '-' || value)
			UNION ALL SELECT value, synset_no, position FROM json_each(?1) CROSS JOIN _sense e ON e.key IN (value, lower(value))
		)
		SELECT name, coalesce(e.word, ''), s.no
		FROM named
		CROSS JOIN _synset s ON s.no = named.no AND s.lexicon_no = 0 AND s.pos = ?3
		LEFT JOIN _sense e ON (e.synset_no, e.position) = (named.no, named.position)`, list(names), main.ID, string(pos))
	err2 := tx.scan([]any{&name, &s.word}, func() { irregular[name] = append(irregular[name], s.word) },
		`SELECT form, word FROM _form WHERE lexicon_no = 0 AND pos = ? ORDER BY position`, string(pos))
	resolve := func(name string, known func(string) bool) (word string, number int) {
		if word, number, ok := numbered(name, pos); ok {
			known(word)
			return word, number
		}
		word, _ = wordnet.Resolve(name, pos, main.English(), known, func(form string) []string { return irregular[form] })
		return word, -1
	}
	// A first pass, in which no word is known, lists all that the second may try.
	for _, name := range names {
		if _, ok := given[name]; !ok {
			resolve(name, func(word string) bool { wanted = append(wanted, word); return false })
		}
	}
	words := map[string]Meaning{}
	if err := cmp.Or(err1, err2, tx.addWords(words, wanted, pos)); err != nil {
		return err
	}
	for _, name := range names {
		if s, ok := given[name]; ok {
			m, ok := words[s.word]
			if !ok { // a concept with no word
				m = Meaning{Word: -1, Senses: []WordSense{{Synset: s.synset, Number: 1}}}
			}
			meanings[name] = Meaning{m.Word, m.Senses, s.synset}
			continue
		}
		word, number := resolve(name, func(word string) bool { return len(words[word].Senses) > 0 })
		m, ok := words[word]
		if i := slices.IndexFunc(m.Senses, func(s WordSense) bool { return int(s.Number) == number }); i >= 0 {
			m.Given = m.Senses[i].Synset
		}
		if ok && (number < 0 || m.Given >= 0) {
			meanings[name] = m
		}
	}
	return nil
}

// addWords adds those of some spellings that the main lexicon has.
func (tx *Tx) addWords(words map[string]Meaning, spellings []string, pos wordnet.POS) error {
	spellings = slices.Compact(slices.Sorted(slices.Values(spellings)))
	var i, no, synset, number, tagged int64
	return tx.scan([]any{&i, &no, &synset, &number, &tagged}, func() {
		word := spellings[i]
		words[word] = Meaning{int32(no), append(words[word].Senses, WordSense{int32(synset), int32(number), int32(tagged)}), -1}
	}, `
		SELECT j.key, coalesce((SELECT no FROM _word WHERE word = j.value), -1), e.synset_no, e.number, e.tag_count
		FROM json_each(?1) j
		CROSS JOIN _sense e ON e.word = j.value
		CROSS JOIN _synset s ON s.no = e.synset_no AND s.lexicon_no = 0 AND s.pos = ?2
		UNION ALL
		SELECT j.key, coalesce((SELECT no FROM _word WHERE word = j.value), -1), e.synset_no, 1, 0
		FROM json_each(?1) j
		CROSS JOIN _entity e ON e.word = j.value AND ?2 = 'n'`, list(spellings), string(pos))
}
