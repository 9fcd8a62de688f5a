package ontology

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"rolenet/kb/input"
	"rolenet/kb/lexicon"
)

// MaxNesting is the deepest that a KIF formula may nest.
const MaxNesting = 1000

// taxonomic lists the predicates that put their first argument below their
// second. Subclass alone would leave a tenth of the mapped terms short of Entity.
var taxonomic = map[string]bool{"subclass": true, "instance": true, "subAttribute": true, "subrelation": true}

// A kifReader picks the top-level taxonomic facts out of s-expressions.
type kifReader struct {
	edges    []Edge
	depth    int
	atoms    []string // the first few of the open top-level formula
	plain    bool     // that formula holds only atoms so far
	quoted   bool     // inside a string
	openedAt int      // the line on which that formula starts
}

func readKIF(name string, r io.Reader) ([]Edge, error) {
	var k kifReader
	if err := input.EachLine(name, r, k.line); err != nil {
		return nil, err
	}
	if k.depth > 0 || k.quoted {
		return nil, input.Errorf(name, k.openedAt, "this formula never ends; look for a missing ) or \"")
	}
	return k.edges, nil
}

func (k *kifReader) line(number int, text string) error {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case k.quoted && c == '\\':
			i++
		case k.quoted:
			k.quoted = c != '"'
		case c == ';':
			return nil
		case c == '"' || c == '(':
			if k.plain = k.depth == 0; k.plain {
				k.atoms, k.openedAt = k.atoms[:0], number
			}
			if k.quoted = c == '"'; !k.quoted {
				k.depth++
			}
			if k.depth > MaxNesting {
				return fmt.Errorf("a formula nests more than %d deep", MaxNesting)
			}
		case c == ')':
			if k.depth--; k.depth < 0 {
				return errors.New("a ) closes nothing; remove it")
			}
			if k.depth == 0 && k.plain && len(k.atoms) == 3 && taxonomic[k.atoms[0]] && isName(k.atoms[1]) && isName(k.atoms[2]) {
				k.edges = append(k.edges, Edge{k.atoms[1], k.atoms[2]})
			}
		case c > ' ':
			start := i
			for i+1 < len(text) && text[i+1] > ' ' && strings.IndexByte(`();"`, text[i+1]) < 0 {
				i++
			}
			if k.depth == 1 && k.plain && len(k.atoms) <= 3 {
				k.atoms = append(k.atoms, text[start:i+1])
			}
		}
	}
	return nil
}

// isName tells a term from a variable, a number, or what a lexicon could not spell.
func isName(atom string) bool {
	first, _ := utf8.DecodeRuneInString(atom)
	return unicode.IsLetter(first) && utf8.ValidString(atom) && lexicon.IsBare(atom)
}
