package lexicon

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

const legend = `# VERB/SENSE  prior SCORE  examples COUNT  learned CHECKSUM
# VERB/SENSE  SLOT QUANTIFIER INCLUDED... - EXCLUDED...  [WEIGHTS]
#
# C+ needs a filler from the range, S allows one, C- forbids one; "or" joins C+
# restrictions of which one is enough. * is anything, and "word" that word alone.
# The sense with the highest score wins. A restriction adds its weight for a
# filler that fits, any other filler, or an absent one; with no weights, it is strict.
# Edit freely, and leave the checksums: ` + "`rolenet import lexicon`" + ` pins what changed.
`

// Write writes entries as text that [Read] reads. It puts what remark returns
// for an entry above it, as a comment.
func Write(w io.Writer, entries []Entry, remark func(Entry) string) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, legend)
	for _, e := range entries {
		fmt.Fprintln(out)
		if text := strings.Join(strings.Fields(remark(e)), " "); text != "" {
			fmt.Fprintf(out, "# %s\n", text)
		}
		name, heading := e.Name(), e.Heading()
		if !e.Pinned {
			heading += "  learned " + e.checksum()
		}
		fmt.Fprintln(out, heading)
		for _, group := range e.Groups {
			fmt.Fprintf(out, "%s  %s\n", name, group)
		}
	}
	return out.Flush()
}

// Name returns the entry's verb and sense, as each of its lines starts.
func (e Entry) Name() string {
	verb := quote(e.Verb)
	if strings.Contains(e.Verb, "/") {
		verb = strconv.Quote(e.Verb)
	}
	return verb + "/" + quote(e.Sense)
}

// Heading returns the entry's name, with what it says besides its restrictions.
func (e Entry) Heading() string {
	parts := append([]string{e.Name()}, e.facts()...)
	if e.Pinned {
		parts = append(parts, "pinned")
	}
	return strings.Join(parts, "  ")
}

func (e Entry) facts() (parts []string) {
	if e.Prior != nil {
		parts = append(parts, "prior "+number(*e.Prior))
	}
	if e.Examples > 0 {
		parts = append(parts, "examples "+strconv.Itoa(e.Examples))
	}
	if e.Default {
		parts = append(parts, "default")
	}
	return parts
}

func (g Group) String() string { return g.join(Restriction.String, "  or  ") }

// Rule returns the group without its weights.
func (g Group) Rule() string { return g.join(Restriction.Rule, " or ") }

func (g Group) join(text func(Restriction) string, separator string) string {
	parts := make([]string, len(g))
	for i, r := range g {
		parts[i] = text(r)
	}
	return strings.Join(parts, separator)
}

func (r Restriction) String() string {
	if r.Weights == nil {
		return r.Rule()
	}
	return r.Rule() + "  " + r.Weights.String()
}

// Rule returns the restriction without its weights.
func (r Restriction) Rule() string {
	parts := []string{quote(r.Slot), string(r.Quantifier)}
	add := func(concepts []string) {
		for _, concept := range concepts {
			if word, ok := Word(concept); ok {
				concept = strconv.Quote(word)
			}
			parts = append(parts, concept)
		}
	}
	add(r.Include)
	if len(r.Exclude) > 0 {
		parts = append(parts, "-")
		add(r.Exclude)
	}
	return strings.Join(parts, " ")
}

// String leaves out the weights that are zero, unless all are.
func (w Weights) String() string {
	var parts []string
	for i, weight := range w.fields() {
		switch {
		case *weight > 0:
			parts = append(parts, outcomes[i]+" +"+number(*weight))
		case *weight < 0:
			parts = append(parts, outcomes[i]+" "+number(*weight))
		}
	}
	if len(parts) == 0 {
		return "[fits 0]"
	}
	return "[" + strings.Join(parts, " ") + "]"
}

var outcomes = []string{"fits", "other", "absent"}

func (w *Weights) fields() []*float64 { return []*float64{&w.Fits, &w.Other, &w.Absent} }

func number(x float64) string {
	if x == 0 {
		return "0" // and never -0
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func quote(text string) string {
	if IsBare(text) {
		return text
	}
	return strconv.Quote(text)
}

// IsBare reports whether text can stand without quotes, as a concept's name must.
func IsBare(text string) bool {
	return text != "" && text != "or" && !strings.ContainsAny(text[:1], "-#") &&
		!strings.ContainsFunc(text, func(r rune) bool { return endsWord(r) || !unicode.IsPrint(r) })
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"[],`, r) }
