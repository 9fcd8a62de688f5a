package corpus

import (
	"errors"
	"slices"
	"strings"

	"rolenet/kb/input"
)

// maxOpeningLines is how far into a file its first declaration of columns is sought.
const maxOpeningLines = 100

var fieldNames = []string{"ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"}

// A layout is the columns that CoNLL-U Plus declares.
type layout struct {
	places [fields]int // of each field of CoNLL-U; -1 if absent
	width  int
	plain  bool // they are those of CoNLL-U
}

// declaredColumns returns the names in a "# global.columns =" line.
func declaredColumns(line string) (names string, ok bool) {
	rest, comment := strings.CutPrefix(line, "#")
	if rest, ok = strings.CutPrefix(strings.TrimLeft(rest, " "), "global.columns"); !ok || !comment {
		return "", false
	}
	return strings.CutPrefix(strings.TrimLeft(rest, " \t"), "=")
}

func newLayout(declared string) (*layout, error) {
	names := strings.Fields(strings.ReplaceAll(strings.ToUpper(declared), "POSTAG", "POS"))
	l := &layout{width: len(names), plain: slices.Equal(names, fieldNames)}
	for i, name := range fieldNames {
		l.places[i] = slices.Index(names, name)
	}
	p := l.places
	if min(p[idField], p[headField], p[deprelField], max(p[formField], p[lemmaField]), max(p[uposField], p[xposField])) < 0 {
		return nil, errors.New("the columns must include ID, HEAD, DEPREL, FORM or LEMMA, and UPOS or XPOS; the text needs a dependency parse")
	}
	return l, nil
}

// lastLayout checks the block's declarations, and returns the layout in force at its end.
func (b block) lastLayout() (*layout, error) {
	l, number := b.layout, b.line
	if !strings.Contains(b.text, "global.columns") {
		return l, nil
	}
	for line := range strings.Lines(b.text) {
		if names, ok := declaredColumns(strings.TrimPrefix(line, byteOrderMark)); ok {
			var err error
			if l, err = newLayout(names); err != nil {
				return nil, &input.Error{File: b.file, Line: number, Err: err}
			}
		}
		number++
	}
	return l, nil
}

// addPlus reads a line of CoNLL-U Plus as the ten fields that it stands for.
func (s *sentence) addPlus(l *layout, line string, number int) {
	written := strings.Split(line, "\t")
	if len(written) != l.width {
		s.fail(number, "expected the %d fields of global.columns, separated by tabs, but found %d", l.width, len(written))
		return
	}
	var ten [fields]string
	for i, place := range l.places {
		if ten[i] = "_"; place >= 0 {
			ten[i] = written[place]
		}
	}
	line = strings.Join(ten[:], "\t")
	s.add(line, len(line), number)
}
