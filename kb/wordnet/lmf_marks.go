package wordnet

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// WN-LMF 1.1 cannot order the senses of "turkey" among those of "Turkey", nor a
// form's words, and has no place for a form whose word has no entry. A complete
// export says these things in notes and ids, which other programs pass over.
const (
	senseMark = "sense number "
	formMark  = "_form"
	formsMark = "Irregular forms that no entry holds:"
)

// SenseNote returns the note that gives a sense its number, and makes its dc:identifier its key.
func SenseNote(number int32) string { return senseMark + strconv.Itoa(int(number)) }

// FormID returns the id that gives an entry's form its place in [Lexicon.Forms].
func FormID(entry string, place int) string { return entry + formMark + strconv.Itoa(place) }

// FormsNote returns the lexicon's note that holds the forms at some places, or "" for none.
func FormsNote(l *Lexicon, places []int) string {
	if len(places) == 0 {
		return ""
	}
	note := []byte(formsMark)
	for _, place := range places {
		f := l.Forms[place]
		if note = fmt.Appendf(note, " %d %s %s %s", place, f.POS, f.Form, f.Word); len(note) > MaxToken/8 {
			break // a longer tag might not be read again
		}
	}
	return string(note)
}

// markedNumber returns the number that follows the last mark in text.
func markedNumber(text []byte, mark string) (int32, bool) {
	at := bytes.LastIndex(text, []byte(mark))
	if at < 0 {
		return 0, false
	}
	n, err := strconv.ParseUint(string(text[at+len(mark):]), 10, 31)
	if err != nil {
		return 0, false
	}
	return int32(n), true
}

// A placedForm has the place that its file gives it, or else unplaced.
type placedForm struct {
	Form
	place int32
}

const unplaced = math.MaxInt32

func notedForms(note string) (forms []placedForm) {
	if list, ok := strings.CutPrefix(note, formsMark); ok {
		for f := range slices.Chunk(strings.Fields(list), 4) {
			if place, err := strconv.ParseUint(f[0], 10, 31); err == nil && len(f) == 4 {
				forms = append(forms, placedForm{Form{Word(f[2]), Word(f[3]), POS(f[1])}, int32(place)})
			}
		}
	}
	return forms
}

func (d *draft) addForm(e *element) {
	place, ok := markedNumber(e.get("id"), formMark)
	if !ok {
		place = unplaced
	}
	if form, word := Word(e.text("writtenForm")), Word(d.entry.lemma); form != word && form != "" && word != "" {
		d.forms = append(d.forms, placedForm{Form{form, word, d.entry.pos.Class()}, place})
	}
}

func (d *draft) orderedForms() (forms []Form) {
	slices.SortStableFunc(d.forms, func(a, b placedForm) int { return cmp.Compare(a.place, b.place) })
	for _, f := range d.forms {
		forms = append(forms, f.Form)
	}
	return forms
}
