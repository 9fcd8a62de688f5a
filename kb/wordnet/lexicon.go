// Package wordnet holds a wordnet in memory, and reads one from WordNet
// database files, WN-LMF or a table of the Open Multilingual Wordnet.
package wordnet

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxSynsets is the most synsets that one lexicon may have.
const MaxSynsets = 1 << 22

// A POS is a part of speech, by its WN-LMF letter.
type POS string

// The parts of speech of WordNet. WN-LMF has a few more.
const (
	Noun      POS = "n"
	Verb      POS = "v"
	Adjective POS = "a"
	Satellite POS = "s"
	Adverb    POS = "r"
)

// The formats that a lexicon can come from.
const (
	FormatWNDB = "wndb"
	FormatLMF  = "lmf"
	FormatTab  = "tab"
)

// Metadata describes a lexicon.
type Metadata struct {
	ID       string // "omw-en"; "pwn" for Princeton's database files
	Version  string
	Label    string
	Language string // a BCP 47 tag
	License  string // a name or URL
	Notice   string // the text that must go with every copy, if any
	Email    string
	URL      string
	Citation string
	Format   string
	Requires string // "id:version" of each lexicon that it builds on, separated by spaces
}

// English reports whether the lexicon's language is a kind of English.
func (m Metadata) English() bool { return BaseLanguage(m.Language) == "en" }

// BaseLanguage returns the shortest code for the language of a BCP 47 tag: "pt" for "por" and "pt-BR".
func BaseLanguage(tag string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), "-")
	if len(code) != 3 {
		return code
	}
	if code == "ekk" { // Standard Estonian
		return "et"
	}
	if parsed, err := language.Parse(code); err == nil {
		return parsed.String()
	}
	return code
}

// A Lexicon is one wordnet. Synsets are referred to by their index in Synsets.
type Lexicon struct {
	Metadata
	Synsets []Synset
	Links   []Link // every relation as published, in order of From
	Forms   []Form
}

// A Synset is a concept.
type Synset struct {
	ID         string // "01168468-v", or the XML id
	POS        POS
	ILI        string // "" if it has none
	Lexfile    string // "verb.consumption"; "" if unknown
	Definition string
	Examples   []string
	Senses     []Sense    // in the synset's own order; empty for a concept with no word
	Hypernyms  []Hypernym // acyclic, and within one part of speech
}

// A Sense is a word's membership of a synset.
type Sense struct {
	Lemma  string   // as written, but with underscores for spaces
	Key    string   // "eat%2:34:00::", or the XML id where the lexicon has no sense keys
	Number int32    // 1 for the first sense of this word and part of speech
	Tagged int32    // occurrences in a sense-tagged corpus
	Frames []string // "Somebody ----s something"
}

// A Hypernym is an edge of the hierarchy.
type Hypernym struct {
	Synset   int32
	Instance bool
	Borrowed bool // taken from another lexicon by ILI
}

// A Link is a relation between two synsets, or between a sense of each.
type Link struct {
	From, To           int32
	FromSense, ToSense int16  // positions in Senses, from 1; both 0 between synsets
	Type               string // WN-LMF's name for it: "derivation", "mero_part"; a generic one has its dc:type: "other:agent"
}

// A Form is an irregular inflection. Both strings are as [Word] gives them.
type Form struct {
	Form, Word string
	POS        POS
}

// Word returns the spelling under which a lemma is looked up: lower case,
// composed, with underscores for spaces.
func Word(lemma string) string {
	if isPlainASCII(lemma) {
		return strings.ToLower(lemma)
	}
	if lemma = strings.TrimSpace(lemma); strings.Contains(lemma, " ") {
		lemma = strings.Join(strings.Fields(lemma), "_")
	}
	return norm.NFC.String(strings.ToLower(lemma))
}

// isPlainASCII reports whether text is ASCII with no space or control character.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i] <= ' ' || text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Lemma returns the synset's first word, or "" if it has none.
func (s *Synset) Lemma() string {
	if len(s.Senses) == 0 {
		return ""
	}
	return s.Senses[0].Lemma
}

// Key returns the sense key of the synset's first word, or "" if it has none.
func (s *Synset) Key() string {
	if len(s.Senses) == 0 {
		return ""
	}
	return s.Senses[0].Key
}

// Parents returns the hypernyms of every synset.
func (l *Lexicon) Parents() [][]int32 {
	parents := make([][]int32, len(l.Synsets))
	for i := range l.Synsets {
		for _, h := range l.Synsets[i].Hypernyms {
			parents[i] = append(parents[i], h.Synset)
		}
	}
	return parents
}
