package lookup

import (
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Resolver finds names in a file's main lexicon, while its transaction lasts.
type Resolver struct {
	tx   *store.Tx
	main store.Lexicon
	err  error // the first failure to read

	senses map[word][]int32
}

type word struct {
	spelling string
	pos      wordnet.POS
}

// NewResolver returns a resolver, which is worth keeping for many names.
func NewResolver(tx *store.Tx) (*Resolver, error) {
	main, err := tx.Lexicon("")
	return &Resolver{tx: tx, main: main, senses: map[word][]int32{}}, err
}

// Readings is [wordnet.Readings] for the file.
func (r *Resolver) Readings(name string, pos wordnet.POS) ([]wordnet.Reading, error) {
	readings := wordnet.Readings(dictionary{r}, name, pos)
	return readings, r.err
}

// First returns the first of the [Resolver.Readings], or none, and asks less of the file.
func (r *Resolver) First(name string, pos wordnet.POS) ([]wordnet.Reading, error) {
	readings := wordnet.FirstReadings(dictionary{r}, name, pos, 1)
	return readings, r.err
}

// Resolve is [wordnet.Resolve] for the file. It returns "" for an unknown form.
func (r *Resolver) Resolve(form string, pos wordnet.POS) (string, error) {
	word, _ := wordnet.Resolve(dictionary{r}, form, pos)
	return word, r.err
}

// dictionary answers [wordnet.Dictionary]'s questions by SQL.
type dictionary struct{ *Resolver }

func ask[T any](d dictionary, query string, args ...any) (rows []T) {
	if d.err == nil {
		rows, d.err = store.All[T](d.tx, query, args...)
	}
	return rows
}

func (d dictionary) English() bool { return d.main.English() }

func (d dictionary) Senses(spelling string, pos wordnet.POS) []int32 {
	senses, ok := d.senses[word{spelling, pos}]
	if !ok {
		senses = ask[int32](d, `
			SELECT synset_no FROM word_senses WHERE word = ? AND pos = ? GROUP BY synset_no ORDER BY min(number), synset_no`, spelling, string(pos))
		d.senses[word{spelling, pos}] = senses
	}
	return senses
}

func (d dictionary) Bases(form string, pos wordnet.POS) []string {
	return ask[string](d, `SELECT word FROM _form WHERE lexicon_no = 0 AND form = ? AND pos = ? ORDER BY position`, form, string(pos))
}

func (d dictionary) Identify(name string, pos wordnet.POS) (int32, string) {
	found := ask[struct {
		No   int32
		Word string
	}](d, `
		WITH named (no, position) AS (
			SELECT synset_no, position FROM _sense WHERE key = ?1
			UNION ALL SELECT no, 1 FROM _synset WHERE id IN (?1, ?2 || '-' || ?1)
			UNION ALL SELECT no, 1 FROM _synset WHERE ili = ?1
		)
		SELECT s.no, coalesce(e.word, '') AS word
		FROM named
		CROSS JOIN _synset s ON s.no = named.no AND s.lexicon_no = 0 AND s.pos = ?3
		LEFT JOIN _sense e ON (e.synset_no, e.position) = (named.no, named.position)
		GROUP BY s.no`, name, d.main.ID, string(pos))
	if len(found) != 1 { // a published wordnet can have one ILI on two synsets, and then it names neither
		return -1, ""
	}
	return found[0].No, found[0].Word
}
