package kb

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"rolenet/kb/wordnet"
)

// A Synset is a row of the view synsets, in the main lexicon.
type Synset struct {
	No                                 int32
	ID, Key, ILI, Lemma, Lemmas, Gloss string
	Examples                           string // one a line
	POS                                wordnet.POS
}

const synsetColumns = `s.synset_no AS no, s.id, coalesce(s.key, '') AS key, coalesce(s.ili, '') AS ili,
	coalesce(s.lemma, s.id) AS lemma, coalesce(s.lemmas, '') AS lemmas, coalesce(s.gloss, '') AS gloss,
	coalesce(s.examples, '') AS examples, s.pos`

// Synset returns the synset with a number.
func (tx *Tx) Synset(no int32) (Synset, error) {
	return get[Synset](tx, `SELECT `+synsetColumns+` FROM synsets s WHERE s.synset_no = ?`, no)
}

// A Sense is one meaning of a word.
type Sense struct {
	Synset
	Word   string
	Number int
}

// Name returns the sense in the form eat.v.01.
func (s Sense) Name() string { return fmt.Sprintf("%s.%s.%02d", s.Word, s.POS, s.Number) }

// Senses returns the senses of a word as the wordnet spells it, in order.
func (tx *Tx) Senses(word string, pos wordnet.POS) ([]Sense, error) {
	return all[Sense](tx, `
		SELECT `+synsetColumns+`, w.word, w.number
		FROM (SELECT DISTINCT word, number, synset_no FROM word_senses WHERE word = ? AND pos = ?) w
		CROSS JOIN synsets s ON s.synset_no = w.synset_no
		ORDER BY w.number, w.synset_no`, word, string(pos))
}

// Resolve returns the wordnet's spelling of a word that may be inflected, or
// "" if the main lexicon lacks it.
func (tx *Tx) Resolve(form string, pos wordnet.POS, english bool) (string, error) {
	var failure error
	ask := func(query, word string) []string {
		rows, err := all[string](tx, query, word, string(pos))
		if err != nil {
			failure = err
		}
		return rows
	}
	word, ok := wordnet.Resolve(form, pos, english,
		func(word string) bool {
			return len(ask(`SELECT word FROM word_senses WHERE word = ? AND pos = ? LIMIT 1`, word)) > 0
		},
		func(form string) []string {
			return ask(`SELECT word FROM _form WHERE lexicon_no = 0 AND form = ? AND pos = ? ORDER BY position`, form)
		})
	if !ok {
		return "", failure
	}
	return word, failure
}

var numberedSense = regexp.MustCompile(`^(.+)\.([nvars])\.(\d+)$`)

// numbered reads a name like eat.v.01.
func numbered(name string, pos wordnet.POS) (word string, number int, ok bool) {
	parts := numberedSense.FindStringSubmatch(name)
	if parts == nil || parts[2] != string(pos) {
		return "", 0, false
	}
	number, _ = strconv.Atoi(parts[3]) // too large a number matches no sense
	return wordnet.Word(parts[1]), number, true
}

// Lookup returns the senses that a user can mean by a name, in one part of
// speech. A sense key, a synset id, an ILI or a name like eat.v.01 gives that
// synset; a word gives all its senses.
func (tx *Tx) Lookup(name string, pos wordnet.POS) ([]Sense, error) {
	main, err := tx.Lexicon("")
	if err != nil {
		return nil, err
	}
	senses, err := all[Sense](tx, `
		WITH named (no, position) AS (
			SELECT synset_no, position FROM _sense WHERE key IN (?1, lower(?1))
			UNION SELECT no, 1 FROM _synset WHERE id IN (?1, ?2 || '-' || ?1) OR ili = ?1
		)
		SELECT `+synsetColumns+`, coalesce(e.word, s.id) AS word, coalesce(e.number, 1) AS number
		FROM named
		CROSS JOIN synsets s ON s.synset_no = named.no
		LEFT JOIN _sense e ON (e.synset_no, e.position) = (named.no, named.position)
		WHERE s.lexicon = ?2 AND s.pos = ?3
		GROUP BY named.no`, name, main.ID, string(pos))
	if err != nil || len(senses) > 0 {
		return senses, err
	}
	if word, number, ok := numbered(name, pos); ok {
		senses, err := tx.Senses(word, pos)
		for _, sense := range senses {
			if sense.Number == number {
				return []Sense{sense}, err
			}
		}
		return nil, err
	}
	word, err := tx.Resolve(name, pos, main.English())
	if err != nil || word == "" {
		return nil, err
	}
	return tx.Senses(word, pos)
}

// ErrNoSynset reports a name that the main lexicon lacks.
var ErrNoSynset = errors.New("the wordnet has no such synset")

// One returns the only synset that a name means, as for [Tx.Lookup].
func (tx *Tx) One(name string, pos wordnet.POS) (Synset, error) {
	senses, err := tx.Lookup(name, pos)
	kind := map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun"}[pos]
	switch {
	case err != nil:
		return Synset{}, err
	case len(senses) == 0:
		return Synset{}, fmt.Errorf("%s %q: %w", kind, name, ErrNoSynset)
	case len(senses) > 1:
		var choices strings.Builder
		for _, sense := range senses {
			fmt.Fprintf(&choices, "\n  %s  %s  %s", sense.Name(), sense.ID, cmp.Or(sense.Gloss, sense.Lemmas))
		}
		return Synset{}, fmt.Errorf("the %s %q has %d senses: name one of%s", kind, name, len(senses), &choices)
	}
	return senses[0].Synset, nil
}

// findAgain returns the SQL that finds a synset of the main lexicon by what
// stays the same between releases: an ILI or else a sense key, if only one
// synset has it.
func findAgain(ili, key string, pos wordnet.POS) string {
	return fmt.Sprintf(`coalesce(
		(SELECT min(x.no) FROM _synset x WHERE x.ili = %[1]s AND +x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(*) = 1),
		(SELECT min(x.no) FROM _sense y CROSS JOIN _synset x ON x.no = y.synset_no
		 WHERE y.key = %[2]s AND x.lexicon_no = 0 AND x.pos = '%[3]s' HAVING count(DISTINCT x.no) = 1))`, ili, key, pos)
}
