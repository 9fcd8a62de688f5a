package corpus

import (
	"slices"
	"strings"

	"rolenet/kb/wordnet"
)

// This file finds the wordnet's word for a lemma as a treebank spells it.

// unmarked removes what treebanks put between the parts of a compound, and before a suffix.
var unmarked = strings.NewReplacer("_", "", "#", "", "=", "", "+", "", "|", "", "~", "")

// resolve returns the known word for a lemma: the whole, one of its alternatives
// (Zelt|Zelte), or failing those the head of a compound.
func (g *grammar) resolve(v Vocabulary, lemma string, pos wordnet.POS) (string, bool) {
	word := wordnet.Word(lemma)
	if known, ok := v.Resolve(word, pos); ok || !strings.ContainsAny(word, "_#=+|~") {
		return known, ok
	}
	alternatives := strings.Split(word, "|")
	if g == &englishGrammar { // to look over is not to overlook
		return firstKnown(v, alternatives, pos)
	}
	candidates := []string{unmarked.Replace(word)}
	for _, alternative := range alternatives {
		candidates = append(candidates, g.wholes(alternative, pos)...)
	}
	for _, alternative := range alternatives {
		// In a lemma with spaces, the underscores of word are no marks.
		for parts := g.parts(alternative); len(parts) > 1 && !strings.Contains(lemma, " "); {
			parts = parts[1:]
			candidates = append(candidates, unmarked.Replace(strings.Join(parts, "")))
		}
	}
	return firstKnown(v, candidates, pos)
}

func firstKnown(v Vocabulary, candidates []string, pos wordnet.POS) (string, bool) {
	for _, candidate := range candidates {
		if known, ok := v.Resolve(candidate, pos); ok && candidate != "" {
			return known, true
		}
	}
	return "", false
}

// maxParts is the most parts that a compound is cut into.
const maxParts = 8

func (g *grammar) parts(word string) []string {
	if g.compoundMark == "" {
		return []string{word}
	}
	return strings.SplitN(word, g.compoundMark, maxParts)
}

// wholes returns the ways in which a wordnet may write all of a marked lemma.
func (g *grammar) wholes(word string, pos wordnet.POS) []string {
	parts := g.parts(word)
	spellings := []string{word, unmarked.Replace(word), strings.Join(parts, "-")}
	if pos == wordnet.Verb {
		if first, second, ok := strings.Cut(word, "_"); ok {
			spellings = append(spellings, second+"_"+first, second+first)
		}
	} else if last := len(parts) - 1; last > 0 {
		for _, linker := range g.linkers {
			spellings = append(spellings, strings.Join(parts[:last], "")+linker+parts[last])
		}
	}
	return spellings
}

// asInForm returns a compound with its first parts as the form has them, or "".
// A lemma may give each part its own base: zon_bloem for zonnebloemen.
func (g *grammar) asInForm(lemma, form string) string {
	parts := g.parts(lemma)
	head := []rune(unmarked.Replace(parts[len(parts)-1]))
	for n := len(head); n >= 2 && len(parts) > 1; n-- {
		if at := strings.LastIndex(form, string(head[:n])); at > 0 {
			return form[:at] + string(head)
		}
	}
	return ""
}

// verbSpellings returns the ways in which a wordnet may write a verb with its
// particle and its reflexive clitic, the fullest first. Either may be "".
func (g *grammar) verbSpellings(lemma, particle, clitic string) []string {
	var stems []string
	for alternative := range strings.SplitSeq(lemma, "|") {
		if verb := strings.TrimPrefix(alternative, particle+"_"); particle != "" {
			verb = unmarked.Replace(verb)
			stems = append(stems, verb+"_"+particle, particle+verb, particle+"_"+verb)
			if !strings.HasPrefix(alternative, particle) {
				continue // sich vorstellen is not sich stellen
			}
		}
		stems = append(stems, g.wholes(alternative, wordnet.Verb)...)
	}
	if clitic == "" {
		return stems
	}
	affixes := slices.Concat(g.reflexiveVerbs, []affix{{after: "_" + clitic}, {before: clitic + "_"}, {after: clitic}})
	var spellings []string
	for _, stem := range stems {
		for _, x := range affixes {
			if rest, ok := strings.CutSuffix(stem, x.drop); ok {
				spellings = append(spellings, x.before+rest+x.after)
			}
		}
	}
	if particle != "" {
		spellings = append(spellings, lemma+"_"+clitic+"_"+particle) // bry sig om
	}
	return append(spellings, stems...)
}
