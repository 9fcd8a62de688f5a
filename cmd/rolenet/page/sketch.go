package page

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/corpus"
	"rolenet/kb/fault"
	"rolenet/kb/lookup"
	"rolenet/kb/wordnet"
	"rolenet/learn/sketch"
)

const collocatesInSlot = 10

// sketch has a page of its own, since it takes longer than the relations.
func (r *request) sketch() error {
	err := r.search(func(readings []wordnet.Reading) error {
		if r.here.Get("pos") != "" {
			return r.sketchOf(readings)
		}
		commonest, err := sketch.Commonest(r.tx, readings, "")
		if err != nil {
			return err
		}
		return r.redirect(r.here.With("word", commonest.Word, "pos", string(commonest.POS)))
	})
	if errors.Is(err, fault.NoCounts) {
		return r.page("message.html", "No word sketch", message{Text: "A sketch is made from a corpus, and this file has none of its own."})
	}
	return err
}

func (r *request) sketchOf(readings []wordnet.Reading) error {
	w, err1 := r.chooseReading(readings)
	corpora, err2 := r.tx.Corpora()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	source := r.here.Get("source")
	if source != "" {
		if _, err := r.tx.Corpus(source); err != nil {
			return notFound{err}
		}
	}
	if w.Number > 0 {
		w.reading.Given = w.shown[0].No
	}
	s, err := sketch.Of(r.tx, w.reading, sketch.Options{Source: source, Limit: collocatesInSlot})
	if err != nil {
		return err
	}
	var sources []anchor
	if len(corpora) > 1 {
		sources = append(sources, anchor{To: r.here.With("source", ""), Text: "all corpora", Current: source == ""})
		for _, c := range corpora {
			sources = append(sources, anchor{To: r.here.With("source", c.Source), Text: c.Source, Current: source == c.Source})
		}
	}
	return r.page("sketch.html", w.title(), struct {
		word
		Slots     []sketch.Slot
		Sources   []anchor
		Relations address
	}{w, s.Slots, sources, w.on("/word")})
}

// A grouped collocate has the concept of its group.
type grouped struct {
	sketch.Collocate
	Concept *lookup.Synset
}

// ranked returns a sense's collocates, the best first.
func ranked(s sketch.Sense) (all []grouped) {
	for _, group := range s.Groups {
		for _, c := range group.Collocates {
			all = append(all, grouped{c, group.Concept})
		}
	}
	slices.SortStableFunc(all, func(a, b grouped) int { return cmp.Compare(b.LogDice, a.LogDice) })
	return all
}

var slotNames = map[string]string{corpus.Subject: "subject", corpus.Object: "object", "iobj": "indirect object"}

// slotWords names a slot in the sketch of a verb or a noun.
func slotWords(slot, kind string) string {
	if preposition, ok := strings.CutPrefix(slot, "obl:"); ok {
		return "after “" + figure.Words(preposition) + "”"
	} else if kind == "noun" {
		return cmp.Or(slotNames[slot], slot) + " of"
	}
	return cmp.Or(slotNames[slot], slot)
}

// collocateAddress returns the page of a collocate of a verb or a noun, or nil if it is a class of names.
func collocateAddress(c sketch.Collocate, kind string) *address {
	switch {
	case entityWords[c.Word] != "":
		return nil
	case c.Synset != nil:
		return new(senseAddress(*c.Synset))
	case kind == "noun":
		return new(at("/word").With("q", c.Word, "pos", string(wordnet.Verb)))
	}
	return new(at("/word").With("q", c.Word, "pos", string(wordnet.Noun)))
}

// tally writes a corpus count, which need not be whole.
func tally(count float64) string { return english.Sprint(max(1, int64(math.Round(count)))) }
