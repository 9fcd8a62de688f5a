package lexicon

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/input"
)

// Read reads a lexicon, and returns its entries in order of first mention. It
// checks the form alone, and not that the concepts exist.
func Read(name string, r io.Reader) ([]Entry, error) {
	var entries []Entry
	places, senses := map[[2]string]int{}, map[string]int{}
	err := input.EachLine(name, r, func(number int, text string) error {
		l := &line{rest: text, number: number}
		if l.done() {
			return nil
		}
		if !utf8.ValidString(text) {
			return errors.Unwrap(input.NotText(name, number))
		}
		verb, sense, err := l.name()
		if err != nil {
			return err
		}
		place, ok := places[[2]string{verb, sense}]
		if !ok {
			if senses[verb]++; senses[verb] > MaxSenses {
				return fmt.Errorf("%s has more than %d senses", verb, MaxSenses)
			}
			place = len(entries)
			places[[2]string{verb, sense}] = place
			entries = append(entries, Entry{Verb: verb, Sense: sense, Line: number})
		}
		return l.body(&entries[place])
	})
	return entries, err
}

// A line is the part of one that is still to be read.
type line struct {
	rest   string
	number int
}

// done skips blanks and commas, and reports whether at most a comment is left.
func (l *line) done() bool {
	l.rest = strings.TrimLeftFunc(l.rest, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	return l.rest == "" || l.rest[0] == '#'
}

// peek returns the next token: a word, a quoted string, a bracket or a minus
// sign. It is empty at the end of the line.
func (l *line) peek() string {
	if l.done() {
		return ""
	}
	if l.rest[0] == '"' {
		if quoted, err := strconv.QuotedPrefix(l.rest); err == nil {
			return quoted
		}
	}
	end := strings.IndexFunc(l.rest, endsWord)
	if end < 0 {
		return l.rest
	}
	return l.rest[:max(end, 1)]
}

func (l *line) next() string {
	token := l.peek()
	l.rest = l.rest[len(token):]
	return token
}

func (l *line) accept(word string) bool {
	found := strings.EqualFold(l.peek(), word)
	if found {
		l.next()
	}
	return found
}

// unquote returns a token's text, or "" if it is neither bare nor well quoted.
func unquote(token string) string {
	if IsBare(token) {
		return token
	}
	if !strings.HasPrefix(token, `"`) {
		return ""
	}
	if text, _ := strconv.Unquote(token); utf8.ValidString(text) { // an escape can spell any byte
		return text
	}
	return ""
}

func (l *line) name() (verb, sense string, err error) {
	token := l.peek()
	if token[0] != '"' {
		token, _, _ = strings.Cut(token, "/")
	}
	rest, found := strings.CutPrefix(l.rest[len(token):], "/")
	if first, _ := utf8.DecodeRuneInString(rest); found && !unicode.IsSpace(first) {
		l.rest = rest
		verb, sense = unquote(token), unquote(l.next())
	}
	if verb == "" || sense == "" {
		err = errors.New("a line starts with VERB/SENSE, such as meet/Convergence")
	}
	return verb, sense, err
}

func (l *line) body(e *Entry) error {
	for !l.done() {
		ahead := *l
		ahead.next()
		if quantifier(ahead.next()) != "" {
			return l.group(e)
		}
		switch word := l.next(); strings.ToLower(word) {
		case "prior":
			prior, err := l.weight("prior")
			if err != nil {
				return err
			}
			if e.Prior != nil {
				return fmt.Errorf("%s has a prior already; keep one", e.Name())
			}
			e.Prior = &prior
		case "examples":
			count, err := strconv.ParseUint(l.next(), 10, 31)
			if err != nil {
				return errors.New("examples needs a whole number after it")
			}
			e.Examples = int(count)
		case "learned":
			e.stamp = l.next()
		case "pinned":
			e.Pinned = true
		case "default":
			e.Default = true
		default:
			return fmt.Errorf("expected the quantifier C+, C- or S after the slot %.40q, and found %.40q", word, l.peek())
		}
	}
	return nil
}

// dashes are the signs that word processors put in place of a minus.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

func quantifier(token string) Quantifier {
	if q := Quantifier(strings.ToUpper(dashes.Replace(token))); q == Required || q == Forbidden || q == Optional {
		return q
	}
	return ""
}

func (l *line) group(e *Entry) error {
	var group Group
	for more := true; more; more = l.accept("or") {
		r, err := l.restriction()
		if err != nil {
			return err
		}
		group = append(group, r)
	}
	switch {
	case !l.done():
		return fmt.Errorf("unexpected %.40q after the weights; give each restriction a line of its own", l.peek())
	case len(e.Groups) == MaxRestrictions:
		return fmt.Errorf("%s has more than %d restrictions", e.Name(), MaxRestrictions)
	case len(group) > 1 && slices.ContainsFunc(group, func(r Restriction) bool { return r.Quantifier != Required }):
		return errors.New(`"or" joins only C+ restrictions`)
	case slices.ContainsFunc(group, func(r Restriction) bool { return (r.Weights == nil) != (group[0].Weights == nil) }):
		return errors.New(`give weights to all the restrictions that "or" joins, or to none`)
	}
	e.Groups = append(e.Groups, group)
	return nil
}

func (l *line) restriction() (r Restriction, err error) {
	r.Slot, r.Line = strings.ToLower(unquote(l.next())), l.number
	if r.Quantifier = quantifier(l.next()); r.Slot == "" || r.Quantifier == "" {
		return r, errors.New("a restriction is SLOT QUANTIFIER CONCEPT..., such as: obl:to C+ Region")
	}
	for list := &r.Include; !l.done() && l.peek() != "[" && !strings.EqualFold(l.peek(), "or"); {
		if first, size := utf8.DecodeRuneInString(l.rest); dashes.Replace(string(first)) == "-" {
			l.rest, list = l.rest[size:], &r.Exclude
			if l.done() || l.peek() == "[" {
				return r, errors.New("name a concept to exclude after the -")
			}
			continue
		}
		token := l.next()
		concept := unquote(token)
		if concept == "" {
			return r, fmt.Errorf("unexpected %.40q among the concepts; look for an unpaired quote or bracket", token)
		}
		if token[0] == '"' {
			concept = Literal(concept)
		}
		*list = append(*list, concept)
	}
	if len(r.Include) == 0 {
		return r, fmt.Errorf("%s %s includes no concept; write %s for anything", r.Slot, r.Quantifier, Any)
	}
	if l.accept("[") {
		r.Weights, err = l.weights()
	}
	return r, err
}

func (l *line) weights() (*Weights, error) {
	var w Weights
	for !l.accept("]") {
		i := slices.Index(outcomes, strings.ToLower(l.next()))
		if i < 0 {
			return nil, errors.New("weights are written [fits NUMBER other NUMBER absent NUMBER], and any may be left out")
		}
		var err error
		if *w.fields()[i], err = l.weight(outcomes[i]); err != nil {
			return nil, err
		}
	}
	return &w, nil
}

func (l *line) weight(name string) (float64, error) {
	x, err := strconv.ParseFloat(dashes.Replace(l.next()), 64)
	if err != nil || math.IsNaN(x) || math.Abs(x) > MaxWeight {
		return 0, fmt.Errorf("%s needs a number from -%d to %d after it, such as 1.5", name, MaxWeight, MaxWeight)
	}
	return x, nil
}
