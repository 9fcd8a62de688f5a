package store

import (
	"cmp"
	"database/sql"
	"strings"

	"rolenet/kb/fault"
	"rolenet/kb/wordnet"
)

// A Lexicon is a row of the view lexicons.
type Lexicon struct {
	wordnet.Metadata
	No int32 // 0 for the main one
}

// Lexicons returns the file's wordnets, the main one first.
func (tx *Tx) Lexicons() ([]Lexicon, error) {
	return All[Lexicon](tx, `
		SELECT lexicon AS id, version, label, language, license, notice, email, url, citation, format, requires,
		       lexicon_no AS no
		FROM lexicons ORDER BY lexicon_no`)
}

// Lexicon returns the lexicon with an id, or "id:version"; for "", the main one.
func (tx *Tx) Lexicon(id string) (Lexicon, error) {
	lexicons, err := tx.Lexicons()
	if err != nil {
		return Lexicon{}, err
	}
	if len(lexicons) == 0 {
		return Lexicon{}, fault.NotImported.Errorf("the file has no wordnet")
	}
	var ids []string
	for _, l := range lexicons {
		if ids = append(ids, l.ID); id == "" || id == l.ID || id == l.ID+":"+l.Version {
			return l, nil
		}
	}
	return Lexicon{}, fault.NotImported.Errorf("the file has no wordnet %q, only %s",
		id, strings.Join(ids, ", "))
}

// LoadLexicon reads a whole lexicon, named as for [Tx.Lexicon].
func (tx *Tx) LoadLexicon(id string) (*wordnet.Lexicon, error) {
	row, err := tx.Lexicon(id)
	if err != nil {
		return nil, err
	}
	l, err := tx.LoadHierarchy(row)
	if err != nil {
		return nil, err
	}
	return l, tx.loadLinks(l, row.No)
}

// LoadHierarchy reads a lexicon without its links.
func (tx *Tx) LoadHierarchy(row Lexicon) (*wordnet.Lexicon, error) {
	l, err := tx.LoadWords(row)
	if err != nil {
		return nil, err
	}
	return l, tx.loadHypernyms(l, row.No)
}

// LoadWords reads a lexicon without its hierarchy and links.
func (tx *Tx) LoadWords(row Lexicon) (l *wordnet.Lexicon, err error) {
	l = &wordnet.Lexicon{Metadata: row.Metadata}
	if err := tx.loadSynsets(l, row.No); err != nil {
		return nil, err
	}
	l.Forms, err = tx.Forms(row)
	return l, cmp.Or(err, tx.loadSenses(l, row.No))
}

// Forms returns a lexicon's irregular forms.
func (tx *Tx) Forms(l Lexicon) ([]wordnet.Form, error) {
	return All[wordnet.Form](tx, `SELECT form, word, pos FROM forms WHERE lexicon = ? ORDER BY position`, l.ID)
}

func (tx *Tx) loadSynsets(l *wordnet.Lexicon, lexicon int32) error {
	size, err := Get[int](tx, `SELECT count(*) FROM synsets WHERE synset_no BETWEEN ? AND ?`, span(lexicon)...)
	if err != nil {
		return err
	}
	l.Synsets = make([]wordnet.Synset, 0, size)
	var s wordnet.Synset
	var pos, examples string
	return tx.Scan([]any{&s.ID, &pos, &s.ILI, &s.Lexfile, &s.Definition, &examples}, func() {
		s.POS, s.Examples = wordnet.POS(pos), Lines(examples)
		l.Synsets = append(l.Synsets, s)
	}, `
		SELECT id, pos, coalesce(ili, ''), coalesce(lexfile, ''), coalesce(gloss, ''), coalesce(examples, '')
		FROM synsets WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no`, span(lexicon)...)
}

// Lines splits a column that holds one item a line.
func Lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

// place returns a synset's index in its lexicon.
func place(synset int64) int32 { return int32(synset % wordnet.MaxSynsets) }

func (tx *Tx) loadSenses(l *wordnet.Lexicon, lexicon int32) error {
	var synset, number, tagged int64
	var lemma, key, frames string
	return tx.Scan([]any{&synset, &lemma, &key, &number, &tagged, &frames}, func() {
		s := &l.Synsets[place(synset)]
		s.Senses = append(s.Senses, wordnet.Sense{
			Lemma: lemma, Key: key, Number: int32(number), Tagged: int32(tagged), Frames: Lines(frames),
		})
	}, `
		SELECT synset_no, lemma, key, number, tag_count, coalesce(frames, '')
		FROM senses WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no, position`, span(lexicon)...)
}

func (tx *Tx) loadHypernyms(l *wordnet.Lexicon, lexicon int32) error {
	var synset, hypernym, instance, borrowed int64
	return tx.Scan([]any{&synset, &hypernym, &instance, &borrowed}, func() {
		s := &l.Synsets[place(synset)]
		s.Hypernyms = append(s.Hypernyms, wordnet.Hypernym{Synset: place(hypernym), Instance: instance != 0, Borrowed: borrowed != 0})
	}, `
		SELECT synset_no, hypernym_no, instance, borrowed
		FROM hypernyms WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no, position`, span(lexicon)...)
}

func (tx *Tx) loadLinks(l *wordnet.Lexicon, lexicon int32) error {
	types := map[string]string{} // so that the links share their strings
	var from, to, fromSense, toSense int64
	var kind sql.RawBytes
	return tx.Scan([]any{&from, &kind, &to, &fromSense, &toSense}, func() {
		if _, ok := types[string(kind)]; !ok {
			types[string(kind)] = string(kind)
		}
		l.Links = append(l.Links, wordnet.Link{
			From: place(from), To: place(to), FromSense: int16(fromSense), ToSense: int16(toSense), Type: types[string(kind)],
		})
	}, `
		SELECT source_no, type, target_no, source_position, target_position FROM _link CROSS JOIN _link_type ON no = type_no
		WHERE source_no BETWEEN ? AND ? ORDER BY source_no`, span(lexicon)...)
}

// Parents returns the hypernyms of each synset of the main lexicon.
func (tx *Tx) Parents() ([][]int32, error) {
	size, err := Get[int](tx, `SELECT coalesce(max(no) + 1, 0) FROM _synset WHERE no BETWEEN ? AND ?`, span(0)...)
	parents := make([][]int32, size)
	if err != nil {
		return nil, err
	}
	var synset, hypernym int64
	err = tx.Scan([]any{&synset, &hypernym}, func() { parents[synset] = append(parents[synset], int32(hypernym)) }, `
		SELECT synset_no, hypernym_no FROM _hypernym WHERE synset_no BETWEEN ? AND ?`, span(0)...)
	return parents, err
}

// WordnetDigest identifies the content of the main lexicon, and so what its
// synsets' ids and numbers mean.
func (tx *Tx) WordnetDigest() (string, error) {
	return Get[string](tx, `SELECT coalesce(max(digest), '') FROM sources JOIN lexicons ON name = lexicon WHERE kind = ? AND main`, WordnetSource)
}
