package kb

import (
	"cmp"
	"fmt"

	"rolenet/kb/wordnet"
)

// An UnknownName is one that means no verb or noun of the main lexicon.
type UnknownName struct {
	Name string
	Noun bool // only nouns were searched
}

func (e UnknownName) Error() string {
	if e.Noun {
		return fmt.Sprintf("the wordnet has no noun %q", e.Name)
	}
	return fmt.Sprintf("the wordnet has no verb or noun %q: give a word, a sense key, a synset id, an ILI or a name like eat.v.01", e.Name)
}

// Find returns a name's senses as a verb, or else as a noun. The spelling that
// was typed comes before an inflection: "bed" is not the past of "be".
func (tx *Tx) Find(name string, noun bool) ([]Sense, error) {
	verbs, err1 := tx.Lookup(name, wordnet.Verb)
	nouns, err2 := tx.Lookup(name, wordnet.Noun)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	exact := func(senses []Sense) bool { return len(senses) > 0 && senses[0].Word == wordnet.Word(name) }
	switch {
	case !noun && len(verbs) > 0 && (exact(verbs) || !exact(nouns)):
		return verbs, nil
	case len(nouns) > 0:
		return nouns, nil
	}
	return nil, UnknownName{name, noun}
}

// WordsFrom returns the first verbs and nouns that begin with a prefix.
func (tx *Tx) WordsFrom(prefix string, limit int) ([]string, error) {
	return all[string](tx, `
		SELECT DISTINCT word FROM _sense e CROSS JOIN _synset s ON s.no = e.synset_no
		WHERE word BETWEEN ?1 AND ?1 || char(0x10ffff) AND s.lexicon_no = 0 AND s.pos IN ('n', 'v')
		ORDER BY word LIMIT ?2`, wordnet.Word(prefix), limit)
}

// Named returns some synsets, each as the sense of its first word.
func (tx *Tx) Named(synsets []int32) (map[int32]Sense, error) {
	senses, err := all[Sense](tx, `
		SELECT `+synsetColumns+`, coalesce(e.word, s.id) AS word, coalesce(e.number, 1) AS number
		FROM (SELECT DISTINCT value FROM json_each(?))
		CROSS JOIN synsets s ON s.synset_no = value
		LEFT JOIN _sense e ON (e.synset_no, e.position) = (value, 1)`, list(synsets))
	named := make(map[int32]Sense, len(senses))
	for _, sense := range senses {
		named[sense.No] = sense
	}
	return named, err
}
