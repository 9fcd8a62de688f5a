// Package kb reads a rolenet file, and records decisions in it. Package
// [rolenet/learn] makes one.
//
// Wherever a word or a synset is named, any of its names will do: a word in any
// inflection and letter case, a name like eat.v.01, a sense key, a synset id or an ILI.
//
// Of the packages below this one, wordnet and fault have types that appear
// here. The others serve rolenet itself, and change freely.
package kb

import (
	"context"

	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A File is an open rolenet file. It is safe for concurrent use, and each call
// sees one consistent state of it.
type File store.DB

// Open opens an existing file, and brings it to the current format version.
func Open(ctx context.Context, path string) (*File, error) {
	db, err := store.Open(ctx, path)
	return (*File)(db), err
}

func (f *File) db() *store.DB { return (*store.DB)(f) }

// Close closes the file.
func (f *File) Close() error { return f.db().Close() }

// An UnknownName is the error for a name that the wordnet lacks. Its field Nearest has the nearest words.
type UnknownName = lookup.UnknownName

// The parts of speech in which a name can be looked up.
const (
	Verb       = wordnet.Verb
	Noun       = wordnet.Noun
	VerbOrNoun = lookup.Any
)

// A Word is one reading of a name.
type Word struct {
	Lemma   string // in lower case, with underscores for spaces
	POS     wordnet.POS
	Synsets []wordnet.Synset // in order of sense, or the one that was named; without their hypernyms
}

// Lookup returns every word that a name can be: for "saw", the verb and the noun saw, and the verb see.
func (f *File) Lookup(ctx context.Context, name string, pos wordnet.POS) (words []Word, err error) {
	err = f.db().Read(ctx, func(tx *store.Tx) error {
		readings, err := lookup.Find(tx, name, pos)
		for _, r := range readings {
			synsets, err := lookup.Of(tx, r)
			if err != nil {
				return err
			}
			word := Word{Lemma: r.Word, POS: r.POS}
			for _, s := range synsets {
				word.Synsets = append(word.Synsets, s.Synset)
			}
			words = append(words, word)
		}
		return err
	})
	return words, err
}
