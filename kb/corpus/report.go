package corpus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// unmatchedShown is how many unknown verbs, and nouns, a report names.
const unmatchedShown = 8

// A Report says how much of a corpus was used. In CoNLL-U every argument of a
// verb is a row, and one occurrence.
type Report struct {
	Rows, MatchedRows                 int64
	Occurrences, MatchedOccurrences   float64
	PronounsAsPerson, PronounsDropped float64 // occurrences
	NamesAsEntity, NamesDropped       float64

	Tokens, Sentences int64 // of the CoNLL-U that was read
	SkippedSentences  int64
	FirstFault        error // of the first sentence skipped

	KeptSentences, KeptBytes, AttestedPairs int

	UnmatchedVerbs, UnmatchedNouns []Unmatched // the commonest, first
}

// Unmatched is a word that the wordnet lacks.
type Unmatched struct {
	Word  string
	Count float64
}

func (r *Report) add(other Report) {
	r.Rows += other.Rows
	r.MatchedRows += other.MatchedRows
	r.Occurrences += other.Occurrences
	r.MatchedOccurrences += other.MatchedOccurrences
	r.PronounsAsPerson += other.PronounsAsPerson
	r.PronounsDropped += other.PronounsDropped
	r.NamesAsEntity += other.NamesAsEntity
	r.NamesDropped += other.NamesDropped
	r.Tokens += other.Tokens
	r.Sentences += other.Sentences
	r.SkippedSentences += other.SkippedSentences
	if r.FirstFault == nil {
		r.FirstFault = other.FirstFault
	}
}

// Lines returns the report in a few short lines.
func (r Report) Lines() []string {
	p := message.NewPrinter(language.English)
	var lines []string
	say := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, p.Sprintf(format, args...))
		}
	}
	say(r.Sentences > 0, "read %d sentences, %d tokens", r.Sentences, r.Tokens)
	say(r.SkippedSentences > 0, "bad sentences skipped: %d; the first: %v", r.SkippedSentences, r.FirstFault)
	say(r.Occurrences > 0, "matched %.0f of %.0f occurrences (%.1f%%)", r.MatchedOccurrences, r.Occurrences, 100*r.MatchedOccurrences/r.Occurrences)
	say(r.PronounsAsPerson+r.PronounsDropped > 0, "pronouns: %.0f counted as person, %.0f left out", r.PronounsAsPerson, r.PronounsDropped)
	say(r.NamesAsEntity+r.NamesDropped > 0, "names: %.0f counted as person, group or location, %.0f left out", r.NamesAsEntity, r.NamesDropped)
	say(len(r.UnmatchedVerbs) > 0, "verbs not in the wordnet: %s", listUnmatched(r.UnmatchedVerbs))
	say(len(r.UnmatchedNouns) > 0, "nouns not in the wordnet: %s", listUnmatched(r.UnmatchedNouns))
	say(r.KeptSentences > 0, "kept %d sentences for %d pairs, in %.1f MB", r.KeptSentences, r.AttestedPairs, float64(r.KeptBytes)/1e6)
	return lines
}

func listUnmatched(words []Unmatched) string {
	items := make([]string, len(words))
	for i, w := range words {
		items[i] = fmt.Sprintf("%.40q %.0f", w.Word, w.Count)
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}

// fault says why a corpus is of no use, if it is not.
func (r Report) fault() error {
	switch {
	case r.SkippedSentences > r.Sentences:
		return r.mostlyBad()
	case r.MatchedRows > 0:
		return nil
	case r.Rows == 0 && r.Sentences > 0:
		return errors.New("no verb has a noun as its argument; the sentences need UPOS, HEAD and DEPREL from a dependency parser, with UD's or spaCy's English labels")
	case r.Occurrences == 0:
		return errors.New("there are no counts in it; expected rows of verb, slot, noun and count, or CoNLL-U")
	}
	return fmt.Errorf("no pair matches the wordnet (unknown verbs: %s; unknown nouns: %s); check the corpus's language and the order of its columns",
		listUnmatched(r.UnmatchedVerbs), listUnmatched(r.UnmatchedNouns))
}

func (r Report) mostlyBad() error {
	return fmt.Errorf("%d of %d sentences are not valid CoNLL-U; the first: %w", r.SkippedSentences, r.SkippedSentences+r.Sentences, r.FirstFault)
}

func (s *spellings) commonestMissed() []Unmatched {
	var missed []Unmatched
	for text, r := range s.seen {
		if r.missed > 0 {
			missed = append(missed, Unmatched{text, r.missed})
		}
	}
	slices.SortFunc(missed, func(a, b Unmatched) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Word, b.Word)) })
	return slices.Clone(missed[:min(len(missed), unmatchedShown)])
}
