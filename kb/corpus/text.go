package corpus

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file spells a sentence as it was written, and finds its words there.

// A Span is the characters of a text from Start up to End, counted from 0.
type Span struct{ Start, End int16 }

func (s Span) overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// A spelling is a sentence on one line, with the place of each word.
type spelling struct {
	text  []byte
	runes int16
	words []Span // by ID
}

// spell writes out a sentence, and reports whether it is short enough to keep.
// The spaces are those of "# text" if that has the same tokens, and else of SpaceAfter.
func (p *spelling) spell(s *sentence) bool {
	return s.text != "" && p.write(s, s.text) || p.write(s, "")
}

func (p *spelling) write(s *sentence, guide string) bool {
	*p = spelling{text: p.text[:0], words: append(p.words[:0], Span{})}
	guided, multiwords := guide != "", s.multiwords
	for id := 1; id < len(s.tokens); {
		written, words := &s.tokens[id], s.tokens[id:id+1]
		if len(multiwords) > 0 {
			if m := &multiwords[0]; m.first == id && m.first <= m.last && m.last < len(s.tokens) {
				written, words, multiwords = &m.token, s.tokens[id:m.last+1], multiwords[1:]
			}
		}
		form, spaced := written.form(), false
		if guided {
			rest, ok := strings.CutPrefix(guide, form)
			if !ok {
				return false
			}
			guide = strings.TrimLeftFunc(rest, unicode.IsSpace)
			spaced = len(guide) < len(rest)
		} else {
			spaced = written.misc("SpaceAfter") != "No"
		}
		if len(p.text)+len(form) > MaxKeptBytes {
			return false
		}
		p.addToken(form, words)
		if id += len(words); spaced && id < len(s.tokens) {
			p.add(" ")
		}
	}
	return len(p.text) <= MaxKeptBytes
}

// addToken gives each word its own part of a token (can|not), or if they are
// fused in it (du), the whole.
func (p *spelling) addToken(form string, words []token) {
	rest, apart := form, len(words) > 1
	for i := 0; apart && i < len(words); i++ {
		rest, apart = strings.CutPrefix(rest, words[i].form())
	}
	if apart && rest == "" {
		for i := range words {
			p.words = append(p.words, p.add(words[i].form()))
		}
		return
	}
	whole := p.add(form)
	for range words {
		p.words = append(p.words, whole)
	}
}

func (p *spelling) add(text string) Span {
	start := p.runes
	for _, r := range text {
		p.text = utf8.AppendRune(p.text, plain(r))
		p.runes++
	}
	return Span{start, p.runes}
}

// plain gives a space for a character that would break a line, steer a terminal or reverse the text.
func plain(r rune) rune {
	if unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' {
		return ' '
	}
	return r
}
