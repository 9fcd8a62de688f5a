package corpus

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"rolenet/kb/input"
)

// MaxTokens is the most words in a sentence. A longer one is a bad sentence.
const MaxTokens = 2000

// byteOrderMark is left inside the text where files were joined.
const byteOrderMark = "\ufeff"

// The fields of a CoNLL-U line.
const (
	idField = iota
	formField
	lemmaField
	uposField
	xposField
	featsField
	headField
	deprelField
	depsField
	miscField
	fields
)

// A token is a word of a sentence. Its fields are cut from the line on demand.
type token struct {
	text string
	tabs [16]int32 // where each field ends; a power of two long, to be indexed by a mask
	line int

	id, head    int32
	child, next int32 // the first dependent, and the next of the same head; 0 if none
	visitor     int32 // for finding cycles
	class       class
	label       label
	below       label // the labels of all its dependents
}

func (t *token) field(i int) string {
	switch i {
	case miscField:
		return t.text[t.tabs[i-1]+1:]
	case idField:
		return t.text[:t.tabs[0]]
	}
	return t.text[t.tabs[i-1]+1 : t.tabs[i]]
}

func (t *token) form() string { return t.field(formField) }

// lemma falls back on the form.
func (t *token) lemma() string {
	if lemma := t.field(lemmaField); isLemma(lemma) {
		return lemma
	}
	return t.form()
}

// lemmatised reports whether the token has a lemma of its own.
func (t *token) lemmatised() bool { return isLemma(t.field(lemmaField)) }

func isLemma(field string) bool { return field != "_" && field != "" && field != "-PRON-" }

// is reports whether the token's lemma or form is one of the words, in any case.
func (t *token) is(words ...string) bool {
	lemma, form := t.lemma(), t.form()
	return among(lemma, words) || form != lemma && among(form, words)
}

// among reports whether a word, in any case, is one of some that are not empty.
func among(word string, words []string) bool {
	for _, w := range words {
		// Most words are told apart by a first letter in ASCII, whose cases differ in one bit.
		if len(w) == len(word) && (w[0]|' ' == word[0]|' ' || w[0] >= utf8.RuneSelf) && strings.EqualFold(w, word) {
			return true
		}
	}
	return false
}

// feature returns the value in FEATS of a feature, given as "Name=", or "".
func (t *token) feature(name string) string {
	_, rest, _ := strings.Cut(t.field(featsField), name)
	value, _, _ := strings.Cut(rest, "|")
	return value
}

// has reports whether FEATS holds a feature, given as "Name=Value".
func (t *token) has(feature string) bool { return strings.Contains(t.field(featsField), feature) }

// misc returns the value in MISC of the first key that is one of these, in any case.
func (t *token) misc(keys ...string) string {
	for rest := t.field(miscField); len(rest) > 1; {
		item := rest
		if bar := strings.IndexByte(rest, '|'); bar >= 0 {
			item = rest[:bar]
		}
		rest = rest[min(len(item)+1, len(rest)):]
		for _, k := range keys {
			if len(item) > len(k) && item[len(k)] == '=' && strings.EqualFold(k, item[:len(k)]) {
				return strings.TrimSpace(item[len(k)+1:])
			}
		}
	}
	return ""
}

// A sentence is a dependency tree, by HEAD and DEPREL. DEPS is never read.
type sentence struct {
	id, text   string  // from its comments
	tokens     []token // by ID; tokens[0] is the root
	multiwords []multiword

	// The first fault, worded only on demand: a bad file may have millions.
	faultLine int
	fault     func(file string, line int) error
}

// A multiword is a token as it is written, which stands for the words from first to last.
type multiword struct {
	token
	first, last int
}

// each parses the sentences of a block into s, in turn. One with a fault has no tree.
func (s *sentence) each(b block, yield func() error) error {
	sound := utf8.ValidString(b.text)
	columns := b.layout
	s.reset()
	for text, number := b.text, b.line; text != ""; number++ {
		line, onward := text, text
		if end := strings.IndexByte(text, '\n'); end >= 0 {
			line, text = text[:end], text[end+1:]
		} else {
			text = ""
		}
		if len(line) >= len(byteOrderMark) && line[:len(byteOrderMark)] == byteOrderMark {
			line, onward = line[len(byteOrderMark):], onward[len(byteOrderMark):]
		}
		ended := line == "" || line[0] <= ' ' && strings.TrimSpace(line) == ""
		switch {
		case ended || s.fault != nil:
		case line[0] == '#':
			comment := strings.TrimPrefix(line[1:], " ")
			if rest, ok := strings.CutPrefix(comment, "sent_id"); ok {
				s.id = strings.Trim(rest, " \t=")
			} else if rest, ok := strings.CutPrefix(comment, "text"); ok {
				if rest, ok = strings.CutPrefix(strings.TrimLeft(rest, " "), "="); ok {
					s.text = strings.TrimSpace(rest)
				}
			} else if names, ok := declaredColumns(line); ok {
				if l, err := newLayout(names); err == nil {
					columns = l
				}
			}
		case len(line) > input.MaxLine:
			s.faultLine, s.fault = number, input.LongLine
		case !sound && !utf8.ValidString(line):
			s.faultLine, s.fault = number, input.NotText
		case columns != nil && !columns.plain:
			s.addPlus(columns, line, number)
		default:
			s.add(onward, len(line), number)
		}
		if ended || text == "" {
			if len(s.tokens) > 1 || s.fault != nil {
				s.link()
				if err := yield(); err != nil {
					return err
				}
			}
			s.reset()
		}
	}
	return nil
}

func (s *sentence) reset() {
	*s = sentence{tokens: append(s.tokens[:0], token{}), multiwords: s.multiwords[:0]}
}

func (s *sentence) fail(line int, format string, args ...any) {
	s.faultLine, s.fault = line, func(file string, line int) error {
		return &input.Error{File: file, Line: line, Err: fmt.Errorf(format, args...)}
	}
}

// add reads the line of ten fields at text[:length].
func (s *sentence) add(text string, length, number int) {
	id := len(s.tokens)
	s.tokens = append(s.tokens, token{})
	t := &s.tokens[id]
	t.text, t.line, t.id = text[:length], number, int32(id)
	if n := findTabs(text, length, &t.tabs) + 1; n != fields {
		s.fail(number, "expected %d fields separated by tabs, but found %d", fields, n)
		return
	}
	if written := t.field(idField); natural(written) != t.id {
		// Ranges (3-4) and empty nodes (5.1) are not in the tree.
		if i := strings.IndexAny(written, "-."); i > 0 && natural(written[:i]) >= 0 && natural(written[i+1:]) >= 0 {
			if written[i] == '-' {
				s.multiwords = append(s.multiwords, multiword{*t, int(natural(written[:i])), int(natural(written[i+1:]))})
			}
			s.tokens = s.tokens[:id]
		} else {
			s.fail(number, "expected ID %d, not %.20q; number words from 1, and put an empty line between sentences", id, written)
		}
		return
	}
	if id > MaxTokens {
		s.fail(number, "the sentence has more than %d words; split the text into sentences before parsing it", MaxTokens)
	}
	t.head, t.class, t.label = natural(t.field(headField)), classOf(t), labelOf(t.field(deprelField))
}

// natural returns the value of a few digits, or -1.
func natural(digits string) (n int32) {
	if digits == "" || len(digits) > 9 {
		return -1
	}
	for i := range len(digits) {
		d := digits[i] - '0'
		if d > 9 {
			return -1
		}
		n = 10*n + int32(d)
	}
	return n
}

// link lists each token's dependents in order, and checks that they make a tree.
func (s *sentence) link() {
	if s.fault != nil {
		return
	}
	tokens := s.tokens
	for i := len(tokens) - 1; i > 0; i-- {
		t := &tokens[i]
		if t.head < 0 || int(t.head) >= len(tokens) {
			s.fail(t.line, "HEAD is %.20q, which is not 0 or a word of the sentence; the text needs a dependency parse", t.field(headField))
			return
		}
		t.next, tokens[t.head].child = tokens[t.head].child, t.id
		tokens[t.head].below |= t.label
	}
	tokens[0].visitor = -1
	for i := int32(1); int(i) < len(tokens); i++ {
		t := &tokens[i]
		for t.visitor == 0 {
			t.visitor = i
			t = &tokens[t.head]
		}
		if t.visitor == i {
			s.fail(t.line, "the word is its own ancestor; heads must lead to 0")
			return
		}
	}
}

// dependents yields the tokens whose head is t.
func (s *sentence) dependents(t *token) iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for i := t.child; i != 0; i = s.tokens[i].next {
			if !yield(&s.tokens[i]) {
				return
			}
		}
	}
}

// dependent returns the first dependent of t that has one of the labels, or nil.
func (s *sentence) dependent(t *token, labels label) *token {
	if t.below&labels == 0 {
		return nil
	}
	i := t.child
	for s.tokens[i].label&labels == 0 {
		i = s.tokens[i].next
	}
	return &s.tokens[i]
}

// headOf returns the head of t, or nil at the top of the tree.
func (s *sentence) headOf(t *token) *token {
	if t.head == 0 {
		return nil
	}
	return &s.tokens[t.head]
}
