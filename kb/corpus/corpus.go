// Package corpus reads which nouns fill which slots of which verbs, from count
// tables and from parsed text in CoNLL-U.
package corpus

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed" // for the starter counts
	"encoding/hex"
	"fmt"
	"hash"
	"io"

	"rolenet/kb/input"
	"rolenet/kb/wordnet"
)

// A Vocabulary is the words of a wordnet. It must be safe for concurrent use.
type Vocabulary interface {
	// Known reports whether word, spelled as by [wordnet.Word], has a sense.
	Known(word string, pos wordnet.POS) bool
	// Resolve returns the known word that form is, or is an inflection of.
	Resolve(form string, pos wordnet.POS) (string, bool)
	// Base returns the known word, other than itself, that form is an inflection
	// of, or "", and whether that is the likelier of the two.
	Base(form string, pos wordnet.POS) (word string, commoner bool)
}

// Options say how to count a corpus.
type Options struct {
	Vocabulary Vocabulary
	Language   string // the wordnet's, as a BCP 47 tag
	Frames     bool   // keep subcategorisation frames from CoNLL-U

	// SentenceBytes is the budget for sentences of CoNLL-U, such as [SentenceBudget]. 0 keeps none.
	SentenceBytes int

	// Progress, if set, is told how many bytes have been read so far, out of
	// [Size] or [StarterSize]. Calls come one at a time, from any goroutine.
	Progress func(bytes int64)
}

// Counts are the pairs of a corpus whose verb and noun the wordnet knows.
type Counts struct {
	// The strings that rows refer to, each list sorted. Words holds verbs and
	// nouns in the wordnet's spelling, and entities such as [wordnet.Person].
	// Frames[0] is "".
	Words, Slots, Frames []string

	Rows   []Row  // distinct, and sorted by slot, verb, noun and frame
	Digest string // SHA-256 of the bytes as stored, a folder's files in order of name
	Report Report

	Sentences    []Sentence    // distinct
	Attestations []Attestation // in the order of the rows, and the best of a pair first
}

// DropSentences leaves the counts as if no sentences had been kept.
func (c *Counts) DropSentences() {
	c.Sentences, c.Attestations = nil, nil
	c.Report.KeptSentences, c.Report.KeptBytes, c.Report.AttestedPairs = 0, 0, 0
}

// A Row says how often a noun filled a slot of a verb. Count is positive.
type Row struct {
	Slot, Verb, Noun, Frame int32
	Count                   float64
}

// Read counts a file, standard input, or all the files under a folder.
func Read(ctx context.Context, path string, opt Options) (*Counts, error) {
	paths, err := files(path)
	if err != nil {
		return nil, err
	}
	c := newCounter(opt)
	for _, p := range paths {
		var f *input.File
		if f, err = input.OpenTee(ctx, p, c); err == nil {
			err = c.count(f)
		}
		if err != nil {
			break
		}
		if p == input.Stdin {
			path = f.Name
		}
	}
	return c.finish(path, err)
}

//go:embed starter.tsv.zst
var starter []byte

// StarterSize returns the bytes that [Starter] reads.
func StarterSize() int64 { return int64(len(starter)) }

// Starter reads the built-in English counts.
func Starter(ctx context.Context, opt Options) (*Counts, error) {
	const name = "the starter counts"
	opt.Language = "en"
	c := newCounter(opt)
	f, err := input.New(ctx, name, io.TeeReader(bytes.NewReader(starter), c))
	if err != nil {
		return nil, err
	}
	return c.finish(name, c.count(f))
}

// A counter adds up the files of one corpus.
type counter struct {
	Options
	tables *tally
	parsed *pool // nil until there is CoNLL-U
	digest hash.Hash
	bytes  int64
}

func newCounter(opt Options) *counter {
	return &counter{Options: opt, tables: newTally(opt), digest: sha256.New()}
}

// Write takes note of stored bytes as they are read.
func (c *counter) Write(p []byte) (int, error) {
	c.bytes += int64(len(p))
	if c.Progress != nil {
		c.Progress(c.bytes)
	}
	return c.digest.Write(p)
}

// count adds f and closes it.
func (c *counter) count(f *input.File) error {
	defer f.Close()
	text, conllu := sniff(f)
	if !conllu {
		return countTable(text, f.Name, c.tables)
	}
	if c.parsed == nil {
		c.parsed = newPool(c.Options)
	}
	return c.parsed.count(text, f.Name)
}

// finish ends the counting, which err may have cut short.
func (c *counter) finish(name string, err error) (*Counts, error) {
	if c.parsed != nil {
		c.parsed.stop()
		if err == nil {
			err = c.parsed.addTo(c.tables)
		}
	}
	if err != nil {
		return nil, err
	}
	counts := c.tables.counts()
	if err := counts.Report.fault(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if c.parsed != nil && c.parsed.keeper != nil {
		c.parsed.keeper.addTo(counts)
	}
	counts.Digest = hex.EncodeToString(c.digest.Sum(nil))
	return counts, nil
}
