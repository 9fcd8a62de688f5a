package restrictions

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/learn/internal/restrict"
)

// ReadUses yields the uses of verbs in a table or in CoNLL-U. If they must be
// labelled, there must be one.
func ReadUses(ctx context.Context, path string, options corpus.UseOptions, report input.Reporter, yield func(corpus.Use) error) error {
	var uses, skipped int
	var firstFault error
	options.Skipped = func(fault error) {
		if skipped++; skipped == 1 {
			firstFault = fault
		}
	}
	err := corpus.ReadUses(ctx, path, options, func(use corpus.Use) error {
		if uses++; len(use.Args) > restrict.MaxArguments {
			return input.Errorf(use.File, use.Line, "the use has more than %d arguments", restrict.MaxArguments)
		}
		return yield(use)
	})
	switch {
	case err != nil:
		return err
	case skipped > uses:
		return firstFault
	case options.Labelled && uses == 0:
		return fmt.Errorf("%s has no labelled use of a verb: give id, verb, sense and args columns, or CoNLL-U with Sense= in MISC", path)
	case skipped > 0:
		report.Notef("bad sentences skipped: %d, the first at %v", skipped, firstFault)
	}
	return nil
}

// readExamples reads labelled uses, names their senses as entries will, and
// returns them with a digest.
func readExamples(ctx context.Context, c *restrict.Concepts, path string, report input.Reporter) (examples []corpus.Use, digest string, err error) {
	hash := sha256.New()
	var fillers, known int
	options := c.UseOptions()
	options.Labelled = true
	err = ReadUses(ctx, path, options, report, func(use corpus.Use) error {
		fmt.Fprintln(hash, use.ID, use.Verb, use.Sense, use.Args)
		if verb, senses := label(c, use); len(senses) > 0 {
			use.Verb, use.Sense = verb, strings.Join(senses, " ")
		}
		for _, a := range use.Args {
			if fillers++; c.Understands(a.Filler) {
				known++
			}
		}
		examples = append(examples, use)
		return nil
	})
	if err != nil {
		return nil, "", err
	}
	if _, err := Usable(c, examples, report); err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	noteLookalikes(examples, report)
	report.Notef("%s: %d examples; %d of their %d fillers are nouns, pronouns or entity types that the file knows", path, len(examples), known, fillers)
	return examples, fmt.Sprintf("%x", hash.Sum(nil)), nil
}

// noteLookalikes warns of a verb's labels that differ only in case or in the
// punctuation around them, which is more often a slip than a sense.
func noteLookalikes(examples []corpus.Use, report input.Reporter) {
	first := map[[2]string]string{}
	for _, use := range examples {
		plain := strings.TrimFunc(strings.ToLower(norm.NFKC.String(use.Sense)), unicode.IsPunct)
		if other, ok := first[[2]string{use.Verb, plain}]; ok && other != use.Sense {
			report.Notef("%s:%d: %q is taken as another sense of %s than %q; if it is not, spell the two alike", use.File, use.Line, use.Sense, use.Verb, other)
			return
		}
		first[[2]string{use.Verb, plain}] = use.Sense
	}
}

// label returns a use's verb as entries name it, and the senses that its label
// gives it. A key that is another verb's, as when a parser missed a particle,
// overrules the verb.
func label(c *restrict.Concepts, use corpus.Use) (verb string, senses []string) {
	verb = c.Verb(use.Verb)
	if senses = c.Senses(verb, use.Sense); len(senses) == 0 {
		tagged, _, _ := strings.Cut(use.Sense, "%")
		if senses = c.Senses(c.Verb(tagged), use.Sense); len(senses) > 0 {
			verb = c.Verb(tagged)
		}
	}
	return verb, senses
}

// Usable returns the examples, each with the first sense of its label, less
// those whose keys the wordnet lacks.
func Usable(c *restrict.Concepts, examples []corpus.Use, report input.Reporter) ([]corpus.Use, error) {
	var kept, lost []corpus.Use
	for _, use := range examples {
		if verb, senses := label(c, use); len(senses) > 0 {
			use.Verb, use.Sense = verb, senses[0]
			kept = append(kept, use)
		} else {
			lost = append(lost, use)
		}
	}
	if len(kept) == 0 {
		return nil, fmt.Errorf("the wordnet has the sense key of no example, such as %s: build on the wordnet that they were tagged with", lost[0].Sense)
	}
	if len(lost) > 0 {
		report.Notef("examples that cannot be learned from, as the wordnet lacks their sense key: %d, such as %s (%s)", len(lost), lost[0].ID, lost[0].Sense)
	}
	return kept, nil
}
