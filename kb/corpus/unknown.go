package corpus

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/input"
	"rolenet/kb/wordnet"
)

// capitalising are the languages in which a capital letter does not mark a name.
var capitalising = []string{"de", "lb", "gsw"}

// ReadAllNouns is [Read] for some paths together, but also counts the common
// nouns that the vocabulary lacks, as [wordnet.Word] spells them.
func ReadAllNouns(ctx context.Context, paths []string, opt Options) (*Counts, error) {
	c := newCounter(opt)
	c.parsed = newPool(opt)
	for _, w := range c.parsed.workers {
		w.tally.keepUnknown(true) // their tags have told names apart
	}
	c.tables.keepUnknown(slices.Contains(capitalising, wordnet.BaseLanguage(opt.Language)))
	count := func() error {
		for _, path := range paths {
			names, err := files(path)
			for i := 0; err == nil && i < len(names); i++ {
				var f *input.File
				if f, err = input.OpenTee(ctx, names[i], c); err == nil {
					err = c.count(f)
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return c.finish(strings.Join(paths, ", "), count())
}

// keepUnknown makes a word of every noun that is no number, symbol or name.
func (t *tally) keepUnknown(capitals bool) {
	known := t.nouns.read
	t.nouns.read = func(text string) (int32, kind) {
		id, kind := known(text)
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
		if word := wordnet.Word(text); id < 0 && kind == wordKind && isWordLike(word) && (capitals || !unicode.IsUpper(first)) {
			id = t.words.id(word)
		}
		return id, kind
	}
}

// isWordLike reports whether a spelling begins with a letter, ends with no
// punctuation, and has none but what joins the parts of a word.
func isWordLike(word string) bool {
	const joiners = "_-'’#=+|~"
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first) && word == strings.TrimRight(word, joiners) && !strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && !strings.ContainsRune(joiners, r)
	})
}
