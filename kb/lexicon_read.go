package kb

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"rolenet/kb/wordnet"
)

// A Lexicon is a row of the view lexicons.
type Lexicon struct {
	wordnet.Metadata
	No int32 // 0 for the main one
}

// Lexicons returns the file's wordnets, the main one first.
func (tx *Tx) Lexicons() ([]Lexicon, error) {
	return all[Lexicon](tx, `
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
		return Lexicon{}, errors.New("the file has no wordnet: add one with `rolenet import wordnet`")
	}
	var ids []string
	for _, l := range lexicons {
		if ids = append(ids, l.ID); id == "" || id == l.ID || id == l.ID+":"+l.Version {
			return l, nil
		}
	}
	return Lexicon{}, fmt.Errorf("the file has no wordnet %q, only %s: add it with `rolenet import wordnet`",
		id, strings.Join(ids, ", "))
}

// LoadLexicon reads a whole lexicon, named as for [Tx.Lexicon].
func (tx *Tx) LoadLexicon(id string) (*wordnet.Lexicon, error) {
	row, err := tx.Lexicon(id)
	if err != nil {
		return nil, err
	}
	l, err := tx.LoadWords(row)
	if err != nil {
		return nil, err
	}
	return l, cmp.Or(tx.loadHypernyms(l, row.No), tx.loadLinks(l, row.No))
}

// LoadWords reads a lexicon without its hierarchy and links.
func (tx *Tx) LoadWords(row Lexicon) (l *wordnet.Lexicon, err error) {
	l = &wordnet.Lexicon{Metadata: row.Metadata}
	if err := tx.loadSynsets(l, row.No); err != nil {
		return nil, err
	}
	l.Forms, err = all[wordnet.Form](tx, `SELECT form, word, pos FROM forms WHERE lexicon = ? ORDER BY position`, l.ID)
	return l, cmp.Or(err, tx.loadSenses(l, row.No))
}

func (tx *Tx) loadSynsets(l *wordnet.Lexicon, lexicon int32) error {
	size, err := get[int](tx, `SELECT count(*) FROM synsets WHERE synset_no BETWEEN ? AND ?`, span(lexicon)...)
	if err != nil {
		return err
	}
	l.Synsets = make([]wordnet.Synset, 0, size)
	var s wordnet.Synset
	var pos, examples string
	return tx.scan([]any{&s.ID, &pos, &s.ILI, &s.Lexfile, &s.Definition, &examples}, func() {
		s.POS, s.Examples = wordnet.POS(pos), split(examples)
		l.Synsets = append(l.Synsets, s)
	}, `
		SELECT id, pos, coalesce(ili, ''), coalesce(lexfile, ''), coalesce(gloss, ''), coalesce(examples, '')
		FROM synsets WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no`, span(lexicon)...)
}

// split undoes [lines].
func split(text string) []string {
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
	return tx.scan([]any{&synset, &lemma, &key, &number, &tagged, &frames}, func() {
		s := &l.Synsets[place(synset)]
		s.Senses = append(s.Senses, wordnet.Sense{
			Lemma: lemma, Key: key, Number: int32(number), Tagged: int32(tagged), Frames: split(frames),
		})
	}, `
		SELECT synset_no, lemma, key, number, tag_count, coalesce(frames, '')
		FROM senses WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no, position`, span(lexicon)...)
}

func (tx *Tx) loadHypernyms(l *wordnet.Lexicon, lexicon int32) error {
	var synset, hypernym, instance, borrowed int64
	return tx.scan([]any{&synset, &hypernym, &instance, &borrowed}, func() {
		s := &l.Synsets[place(synset)]
		s.Hypernyms = append(s.Hypernyms, wordnet.Hypernym{Synset: place(hypernym), Instance: instance != 0, Borrowed: borrowed != 0})
	}, `
		SELECT synset_no, hypernym_no, instance, borrowed
		FROM hypernyms WHERE synset_no BETWEEN ? AND ? ORDER BY synset_no, position`, span(lexicon)...)
}

func (tx *Tx) loadLinks(l *wordnet.Lexicon, lexicon int32) error {
	types, err := tx.texts("_link_type", "no", "type")
	if err != nil {
		return err
	}
	var from, to, kind, fromSense, toSense int64
	return tx.scan([]any{&from, &kind, &to, &fromSense, &toSense}, func() {
		l.Links = append(l.Links, wordnet.Link{
			From: place(from), To: place(to), FromSense: int16(fromSense), ToSense: int16(toSense), Type: types[kind],
		})
	}, `SELECT * FROM _link WHERE source_no BETWEEN ? AND ? ORDER BY 1, 2, 3, 4, 5`, span(lexicon)...)
}

// A TreeNode is a row of the view tree_nodes. Parent and Synset are negative
// where there is none.
type TreeNode struct {
	Parent, Synset, Last int32
	Virtual              bool
}

// PutTree replaces the expanded noun tree, which has the given number of nodes.
func (tx *Tx) PutTree(size int, node func(int) TreeNode) error {
	if err := tx.exec(`DELETE FROM _node`); err != nil {
		return err
	}
	return tx.withoutIndexes([]string{"_node"}, true, func() error {
		rows := tx.bulk("_node", "no", "parent_no", "synset_no", "last_no", "virtual")
		for i := range size {
			n := node(i)
			rows.int(int32(i)).index(n.Parent).index(n.Synset).int(n.Last).bool(n.Virtual)
		}
		return rows.close()
	})
}
