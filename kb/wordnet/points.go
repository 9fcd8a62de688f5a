package wordnet

import (
	"strings"
	"unicode"
)

// points are the marks that a script may write or leave out: Hebrew, Arabic and
// Syriac vowels, and the stress accents that no letter composes with.
var points = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x0301, Stride: 1},
	{Lo: 0x0591, Hi: 0x05bd, Stride: 1},
	{Lo: 0x05bf, Hi: 0x05c2, Stride: 1},
	{Lo: 0x05c4, Hi: 0x05c7, Stride: 1},
	{Lo: 0x0640, Hi: 0x0640, Stride: 1},
	{Lo: 0x064b, Hi: 0x065f, Stride: 1},
	{Lo: 0x0670, Hi: 0x0670, Stride: 1},
	{Lo: 0x0730, Hi: 0x074a, Stride: 1},
}}

var (
	// variants are the letters and signs that texts write in two ways.
	variants = strings.NewReplacer("’", "'", "œ", "oe", "ß", "ss", "ё", "е", "ٱ", "ا", "־", "-")
	// editorial removes what wordnets add to a word: "(sich) freuen", and the "!" of the Hebrew one.
	editorial = strings.NewReplacer("!", "", "(", "", ")", "", "[", "", "]", "")
)

// unpointed returns a word without its points, and with one spelling of each variant.
func unpointed(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		return word
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(points, r) {
			return -1
		}
		return r
	}, variants.Replace(word))
}

// plene adds to a pointed Hebrew word the letters that stand for its vowels in
// unpointed text: vav for o and u, and yod for i before a doubled consonant.
func plene(word string) string {
	const hiriq, holam, qubuts, dagesh = '\u05b4', '\u05b9', '\u05bb', '\u05bc'
	var letters []string // each with its points
	for _, r := range word {
		if unicode.Is(points, r) && len(letters) > 0 {
			letters[len(letters)-1] += string(r)
		} else {
			letters = append(letters, string(r))
		}
	}
	for i := range len(letters) - 1 {
		letter, next := letters[i], letters[i+1]
		switch {
		case strings.ContainsRune(letter, qubuts), strings.ContainsRune(letter, holam) && !strings.ContainsAny(letter+next, "וא"):
			letters[i] += "ו"
		case strings.ContainsRune(letter, hiriq) && strings.ContainsRune(next, dagesh) && !strings.ContainsAny(letter+next, "הי"):
			letters[i] += "י"
		}
	}
	return strings.Join(letters, "")
}

// plainSpellings returns the word for each spelling that differs from it only in
// points and the like, with underscores for hyphens. Of several words, it is the
// one with most senses.
func plainSpellings(ids map[string]int32, senses [][]int32) map[string]string {
	plain := map[string]string{}
	for word, id := range ids {
		if unpointed(word) == word && !strings.ContainsAny(word, "!([") {
			continue
		}
		for _, spelling := range []string{word, plene(word)} {
			spelling = strings.ReplaceAll(editorial.Replace(unpointed(spelling)), "-", "_")
			rival, taken := plain[spelling]
			if more := len(senses[id]) - len(senses[ids[rival]]); spelling != "" && (!taken || more > 0 || more == 0 && word < rival) {
				plain[spelling] = word
			}
		}
	}
	return plain
}
