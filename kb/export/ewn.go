package export

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"rolenet/kb/wordnet"
)

// ewnPOS has the parts of speech that EuroWordNet knows.
var ewnPOS = map[wordnet.POS]string{
	wordnet.Noun: "n", wordnet.Verb: "v", wordnet.Adjective: "a", wordnet.Satellite: "a", wordnet.Adverb: "b",
}

// A variant is how a record names a sense, and how a link names a record.
type variant struct {
	pos, literal string
	sense        int32
}

type ewnWriter struct {
	output
	variants [][]variant // of each synset; none if it has no record
}

// EWN writes the lexicon's words, glosses, hierarchy and role relations, and the
// given ones, with their inverses, as EuroWordNet import/export text. The format
// has no place for a confidence or a licence notice.
func EWN(w io.Writer, l *wordnet.Lexicon, relations []Relation) error {
	out := ewnWriter{newOutput(w), nameVariants(l)}
	parents, roles := l.Parents(), ends(len(l.Synsets), withStated(l, relations))
	children := make([][]int32, len(l.Synsets))
	for child, above := range parents {
		for _, parent := range above {
			children[parent] = append(children[parent], int32(child))
		}
	}
	records := 0
	for i, variants := range out.variants {
		if len(variants) == 0 {
			continue
		}
		records++
		out.head(records, &l.Synsets[i], variants)
		if len(parents[i])+len(children[i])+len(roles[i]) > 0 {
			out.put("  1 INTERNAL_LINKS\n")
		}
		for _, parent := range parents[i] {
			out.link("has_hyperonym", parent)
		}
		for _, child := range children[i] {
			out.link("has_hyponym", child)
		}
		for _, e := range roles[i] {
			if e.inverse {
				out.link("role_"+ewnText(e.Role), e.Verb)
				out.put("      3 FEATURES\n        4 REVERSED\n")
			} else {
				out.link(ewnText(e.Type()), e.Noun)
			}
		}
		out.put("\n")
	}
	return out.Flush()
}

// nameVariants gives every sense a variant of its own. A synset with no word
// goes by its id. Where the format's spelling makes two words one, a later
// sense takes the next free number.
func nameVariants(l *wordnet.Lexicon) [][]variant {
	variants := make([][]variant, len(l.Synsets))
	taken := make(map[variant]bool, 2*len(l.Synsets))
	for i := range l.Synsets {
		s := &l.Synsets[i]
		pos, ok := ewnPOS[s.POS]
		if !ok {
			continue
		}
		senses := s.Senses
		if len(senses) == 0 {
			senses = []wordnet.Sense{{Lemma: s.ID}}
		}
		for _, sense := range senses {
			v := variant{pos, ewnText(written(sense.Lemma)), max(sense.Number, 1)}
			for taken[v] {
				v.sense++
			}
			taken[v], variants[i] = true, append(variants[i], v)
		}
	}
	return variants
}

// ewnText makes text fit between quotation marks on one line: there are no escapes.
func ewnText(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			return '\''
		case unicode.IsControl(r) || unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text)
}

// head writes a record up to its links. The gloss goes with the first variant.
func (w ewnWriter) head(record int, s *wordnet.Synset, variants []variant) {
	fmt.Fprintf(w, "0 @%d@ WORD_MEANING\n  1 PART_OF_SPEECH \"%s\"\n  1 VARIANTS\n", record, variants[0].pos)
	for i, v := range variants {
		fmt.Fprintf(w, "    2 LITERAL \"%s\"\n      3 SENSE %d\n", v.literal, v.sense)
		if i == 0 && s.Definition != "" {
			fmt.Fprintf(w, "      3 DEFINITION \"%s\"\n", ewnText(s.Definition))
		}
		if i == 0 && len(s.Examples) > 0 {
			w.put("      3 EXAMPLES\n")
			for _, example := range s.Examples {
				fmt.Fprintf(w, "        4 EXAMPLE \"%s\"\n", ewnText(example))
			}
		}
	}
}

func (w ewnWriter) link(relation string, target int32) {
	v := w.variants[target][0]
	fmt.Fprintf(w, `    2 RELATION "%s"
      3 TARGET_CONCEPT
        4 PART_OF_SPEECH "%s"
        4 LITERAL "%s"
          5 SENSE %d
`, relation, v.pos, v.literal, v.sense)
}
