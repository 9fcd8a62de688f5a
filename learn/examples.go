package learn

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"rolenet/kb/corpus"
	"rolenet/learn/restrict"
)

// ReadUses yields the uses of verbs in a table or in CoNLL-U. If they must be
// labelled, there must be one.
func ReadUses(ctx context.Context, c *restrict.Concepts, path string, labelled bool, report Reporter, yield func(corpus.Use) error) error {
	var uses, skipped int
	var firstFault error
	options := c.UseOptions()
	options.Labelled = labelled
	options.Skipped = func(fault error) {
		if skipped++; skipped == 1 {
			firstFault = fault
		}
	}
	err := corpus.ReadUses(ctx, path, options, func(use corpus.Use) error {
		uses++
		return yield(use)
	})
	switch {
	case err != nil:
		return err
	case skipped > uses:
		return firstFault
	case labelled && uses == 0:
		return fmt.Errorf("%s has no labelled use of a verb: give id, verb, sense and args columns, or CoNLL-U with Sense= in MISC", path)
	case skipped > 0:
		report.Notef("bad sentences skipped: %d, the first at %v", skipped, firstFault)
	}
	return nil
}

// ReadExamples reads labelled uses, names their senses as entries will, and
// returns them with a digest.
func ReadExamples(ctx context.Context, c *restrict.Concepts, path string, report Reporter) (examples []corpus.Use, digest string, err error) {
	hash := sha256.New()
	var fillers, known int
	err = ReadUses(ctx, c, path, true, report, func(use corpus.Use) error {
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
	if _, err := usable(c, examples, report); err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	report.Notef("%s: %d examples; %d of their %d fillers are nouns, pronouns or entity types that the file knows", path, len(examples), known, fillers)
	return examples, fmt.Sprintf("%x", hash.Sum(nil)), nil
}
