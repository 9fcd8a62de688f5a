package export

import (
	"cmp"
	"slices"

	"rolenet/kb/wordnet"
)

// A headword is what the senses of one lexical entry share.
type headword struct {
	text string
	pos  wordnet.POS
}

// word is the same for "turkey" and "Turkey", whose senses are numbered together.
func (h headword) word() headword { return headword{wordnet.Word(h.text), h.pos} }

// An entry is a LexicalEntry.
type entry struct {
	headword
	senses     []entrySense // by sense number, which is how WN-LMF 1.1 records that number
	forms      []int        // places in the lexicon's
	sharesWord bool         // with another entry
}

// An entrySense is the place of a sense, with its position counted from 1.
type entrySense struct {
	synset, number int32
	position       int16
}

// groupEntries returns a lexicon's entries, and the places of the forms that none can hold.
func groupEntries(l *wordnet.Lexicon) (entries []entry, otherForms []int) {
	ofWord := make(map[headword][]int, len(l.Synsets))
	for i := range l.Synsets {
		s := &l.Synsets[i]
		for j, sense := range s.Senses {
			h := headword{sense.Lemma, s.POS.Class()}
			word := h.word()
			rivals := ofWord[word]
			at := slices.IndexFunc(rivals, func(e int) bool { return entries[e].headword == h })
			if at < 0 {
				at, rivals = len(rivals), append(rivals, len(entries))
				ofWord[word], entries = rivals, append(entries, entry{headword: h, sharesWord: at > 0})
				entries[rivals[0]].sharesWord = at > 0
			}
			e := &entries[rivals[at]]
			e.senses = append(e.senses, entrySense{int32(i), sense.Number, int16(j + 1)})
		}
	}
	for _, e := range entries {
		slices.SortStableFunc(e.senses, func(a, b entrySense) int { return cmp.Compare(a.number, b.number) })
	}
	seen := map[wordnet.Form]bool{}
	for place, f := range l.Forms {
		switch holders := ofWord[headword{f.Word, f.POS}]; {
		case seen[f]:
		case len(holders) == 0 || f.Form == f.Word:
			otherForms = append(otherForms, place)
		default:
			for _, e := range holders {
				entries[e].forms = append(entries[e].forms, place)
			}
		}
		seen[f] = true
	}
	return entries, otherForms
}
