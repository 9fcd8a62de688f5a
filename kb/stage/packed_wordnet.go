package stage

import (
	"cmp"
	"fmt"

	"rolenet/kb/pack"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// The packed parts that depend on nothing but the main lexicon.
const (
	SynsetsPart = "synsets" // by [wordnet.Lexicon.Pack]
	IndexPart   = "index"   // by [wordnet.Index.Pack]
)

// WordnetKey returns the key that those parts have when they are current.
func WordnetKey(tx *store.Tx) (string, error) {
	digest, err := tx.WordnetDigest()
	return fmt.Sprint(wordnet.PackLayout, " ", digest), err
}

// PutIndex stores the packed index of the main lexicon.
func PutIndex(tx *store.Tx, data []byte) error {
	key, err := WordnetKey(tx)
	return cmp.Or(err, PutPacked(tx, IndexPart, key, data))
}

// unpack reads one of the main lexicon's parts, and reports whether the file has it current and whole.
func unpack(tx *store.Tx, part string, code func(*pack.Coder)) (bool, error) {
	key, err1 := WordnetKey(tx)
	keys, err2 := PackedKeys(tx)
	if err := cmp.Or(err1, err2); err != nil || keys[part] != key {
		return false, err
	}
	data, err := Packed(tx, part)
	return err == nil && pack.Read(data, code) == nil, err
}

// Outline returns the main lexicon's words, forms and hierarchy. It may lack the rest.
func Outline(tx *store.Tx, main store.Lexicon) (*wordnet.Lexicon, error) {
	l := &wordnet.Lexicon{Metadata: main.Metadata}
	ok, err := unpack(tx, SynsetsPart, l.Pack)
	if err != nil {
		return nil, err
	} else if !ok {
		return tx.LoadHierarchy(main)
	}
	l.Forms, err = tx.Forms(main)
	return l, err
}

// Index returns an index of the main lexicon that finds synsets by word, if not
// by key or id. Where the file has none, it indexes what load returns.
func Index(tx *store.Tx, main store.Lexicon, load func(store.Lexicon) (*wordnet.Lexicon, error)) (*wordnet.Index, error) {
	index := wordnet.UnpackedIndex(&wordnet.Lexicon{Metadata: main.Metadata})
	if ok, err := unpack(tx, IndexPart, index.Pack); ok || err != nil {
		return index, err
	}
	l, err := load(main)
	if err != nil {
		return nil, err
	}
	return wordnet.NewIndex(l), nil
}
