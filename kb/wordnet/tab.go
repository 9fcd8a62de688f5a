package wordnet

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rolenet/kb/input"
)

// tabBase is the wordnet whose offsets the .tab files use.
const tabBase = "omw-en:1.4"

var (
	tabName     = regexp.MustCompile(`(?i)\.tab(\.\w+)?$`)
	tabRow      = regexp.MustCompile(`(?m)^\d{8}-[nvasr]\t`)
	tabSynset   = regexp.MustCompile(`^\d{8}-[nvasr]$`)
	tabLanguage = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$`)
)

func looksLikeTab(name string, r *bufio.Reader) bool {
	head, _ := r.Peek(r.Size()) // a short file is no fault, and any other comes up again
	return tabName.MatchString(name) || tabRow.Match(head)
}

// A tabFile is a wordnet in the Open Multilingual Wordnet's table format: rows of
// an offset in WordNet 3.0, a type such as fra:lemma, and its values.
type tabFile struct {
	Lexicon
	synsets map[string]int // by offset
	foreign flaw
}

func readTab(ctx context.Context, name string, r io.Reader, opt Options) ([]*Lexicon, error) {
	t := &tabFile{synsets: map[string]int{}}
	t.Version, t.Format, t.Requires = "0", FormatTab, tabBase
	if err := input.EachLine(name, r, t.readLine); err != nil {
		return nil, err
	}
	if t.Language == "" && len(t.Synsets) > 0 {
		return nil, input.Errorf(name, 1, "the file names no language; begin it with a line of #, its name, a code such as fra, its URL and its licence, separated by tabs")
	}
	l := &t.Lexicon
	l.ID = "omw-" + l.Language
	slices.SortFunc(l.Synsets, func(a, b Synset) int {
		return cmp.Or(cmp.Compare(classOf(a.POS), classOf(b.POS)), cmp.Compare(a.ID, b.ID))
	})
	for i := range l.Synsets {
		s := &l.Synsets[i]
		for j := range s.Senses {
			s.Senses[j].Key = l.ID + "-" + s.Senses[j].Lemma + "-" + s.ID
		}
		s.ID = l.ID + "-" + s.ID
	}
	if err := tidy(ctx, l, opt); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	t.foreign.report(l, opt, "rows in another language, left out")
	return []*Lexicon{l}, nil
}

func (t *tabFile) readLine(number int, line string) error {
	if !utf8.ValidString(line) {
		return errors.New("this is not UTF-8; save the file in that encoding")
	}
	fields := strings.Split(line, "\t")
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	if label, comment := strings.CutPrefix(fields[0], "#"); comment || strings.TrimSpace(line) == "" {
		if fields = append(fields, "", "", ""); t.Language == "" && tabLanguage.MatchString(fields[1]) {
			t.Label, t.Language, t.URL, t.License = strings.TrimSpace(label), BaseLanguage(fields[1]), fields[2], fields[3]
		}
		return nil
	}
	if len(fields) < 3 || !tabSynset.MatchString(fields[0]) {
		return fmt.Errorf("expected a synset such as 01168468-v, a type such as fra:lemma and a value, separated by tabs, not %.60q", line)
	}
	kind := fields[1]
	if code, rest, ok := strings.Cut(kind, ":"); ok && tabLanguage.MatchString(code) {
		if t.Language, kind = cmp.Or(t.Language, BaseLanguage(code)), rest; BaseLanguage(code) != t.Language {
			t.foreign.add(fmt.Sprint("line ", number))
			return nil
		}
	}
	s, err := t.synset(fields[0])
	if err != nil {
		return err
	}
	return t.add(s, kind, fields[2:], number)
}

// synset returns the synset at an offset, until the next call.
func (t *tabFile) synset(offset string) (*Synset, error) {
	offset = offsetOf(&Synset{ID: offset})
	i, ok := t.synsets[offset]
	if !ok {
		if i = len(t.Synsets); i == maxReadSynsets {
			return nil, errTooManySynsets
		}
		t.synsets[offset], t.Synsets = i, append(t.Synsets, Synset{ID: offset, POS: POS(offset[len(offset)-1:])})
	}
	return &t.Synsets[i], nil
}

// add reads one row's values. Types that a lexicon has no place for are passed over.
func (t *tabFile) add(s *Synset, kind string, values []string, line int) error {
	lemma := strings.Join(strings.Fields(values[0]), "_")
	text := strings.TrimSpace(strings.Join(values[1:], " ")) // after a running number
	if _, err := strconv.Atoi(values[0]); err != nil {
		text = strings.TrimSpace(values[0] + " " + text)
	}
	switch {
	case kind == "lemma" && lemma != "":
		if len(s.Senses) == MaxWords {
			return fmt.Errorf("%s has more than the limit of %d words", s.ID, MaxWords)
		}
		s.Senses = append(s.Senses, Sense{Lemma: lemma, Number: int32(line)})
	case kind == "lemma:brokenplural" && lemma != "" && len(s.Senses) > 0:
		t.Forms = append(t.Forms, Form{Word(lemma), Word(s.Senses[len(s.Senses)-1].Lemma), s.POS})
	case kind == "count":
		n, err := strconv.ParseUint(strings.Join(values[1:], ""), 10, 31)
		if err != nil {
			return errors.New("a count row must hold a word and a whole number, 0 or more")
		}
		if at := slices.IndexFunc(s.Senses, func(e Sense) bool { return e.Lemma == lemma }); at >= 0 {
			s.Senses[at].Tagged = int32(n)
		}
	case kind == "def" && text != "":
		if len(s.Definition)+len(text) > MaxToken {
			return fmt.Errorf("the definitions of %s have more than the limit of %d MiB", s.ID, MaxToken>>20)
		}
		s.Definition = strings.TrimPrefix(s.Definition+"; "+text, "; ")
	case kind == "exe" && text != "":
		s.Examples = append(s.Examples, text)
	}
	return nil
}

// offsetOf returns the 01168468-v with which a synset's id ends, or "". A satellite is an adjective.
func offsetOf(s *Synset) string {
	const length = len("01168468-v")
	offset := s.ID[max(len(s.ID)-length, 0):]
	if !tabSynset.MatchString(offset) {
		return ""
	}
	return offset[:length-1] + string(POS(offset[length-1:]).Class())
}

// sharesOffsets reports whether a lender has most of a lexicon's offsets. Releases
// have a few in common by chance, and there they name different concepts.
func sharesOffsets(l, lender *Lexicon) bool {
	theirs, shared := lender.by(offsetOf), 0
	for i := range l.Synsets {
		if _, ok := theirs[offsetOf(&l.Synsets[i])]; ok {
			shared++
		}
	}
	return 2*shared > len(l.Synsets)
}
