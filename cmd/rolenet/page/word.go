package page

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/entries"
	"rolenet/kb/lookup"
	"rolenet/kb/wordnet"
)

var partsOfSpeech = map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun"}

// A word is the heading of a verb's or a noun's page.
type word struct {
	Kind     string   // verb or noun
	Readings []anchor // all that the search can mean
	Senses   int
	Sketch   *address // if the file has counts

	// With one sense shown of several:
	Number              int
	All, Previous, Next *address

	reading    wordnet.Reading
	all, shown []lookup.Synset
}

func (w word) title() string { return figure.Words(cmp.Or(w.reading.Word, w.shown[0].Lemma())) }

// search finds what the address's name can mean, for one of the pages about a word.
func (r *request) search(answer func([]wordnet.Reading) error) error {
	name := strings.TrimSpace(r.here.Get("q"))
	if name == "" {
		return r.redirect(at("/"))
	}
	readings, err := lookup.Find(r.tx, name, lookup.Any)
	if unknown, ok := errors.AsType[lookup.UnknownName](err); ok {
		return r.unknown(unknown, func(word string) address { return r.here.With("q", word) })
	} else if err != nil {
		return err
	}
	if first := readings[0]; first.Given >= 0 && first.Word != "" {
		// A key or an id leads to its word, from which the other senses can be reached.
		senses, err := lookup.Of(r.tx, first)
		if err != nil {
			return err
		}
		return r.redirect(senseAddress(senses[0]).On(r.here.path).With("role", r.here.Get("role"), "source", r.here.Get("source")))
	}
	return answer(readings)
}

// word answers a search.
func (r *request) word() error {
	return r.search(func(readings []wordnet.Reading) error {
		w, err1 := r.chooseReading(readings)
		corpora, err2 := r.tx.Corpora()
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
		if len(corpora) > 0 && w.reading.Word != "" {
			w.Sketch = new(w.on("/sketch"))
		}
		if w.Kind == "noun" {
			return r.noun(w)
		}
		return r.verb(w)
	})
}

// on returns the same word, and the same sense if one is chosen, on another page.
func (w word) on(path string) address {
	to := senseAddress(w.shown[0]).On(path)
	if w.Number == 0 {
		return to.With("sense", "")
	}
	return to
}

// unknown answers a name that means nothing with the words that it may be a misspelling of.
func (r *request) unknown(name lookup.UnknownName, instead func(word string) address) error {
	m := message{Text: lookup.UnknownName{Name: name.Name, POS: name.POS}.Error(), Lead: "Did you mean"}
	for _, word := range name.Nearest {
		m.Choices = append(m.Choices, anchor{To: instead(word), Text: figure.Words(word)})
	}
	return r.page("message.html", "Nothing found", m)
}

// chooseReading finds the reading and the sense that the address asks for.
func (r *request) chooseReading(readings []wordnet.Reading) (w word, err error) {
	chosen := max(0, slices.IndexFunc(readings, func(reading wordnet.Reading) bool {
		return reading.Word == cmp.Or(r.here.Get("word"), reading.Word) && string(reading.POS) == cmp.Or(r.here.Get("pos"), string(reading.POS))
	}))
	whole := r.here.InRole(r.here.Get("role")).With("sense", "")
	for i, reading := range readings {
		w.Readings = append(w.Readings, anchor{
			To:   whole.With("word", reading.Word, "pos", string(reading.POS)),
			Text: figure.Words(reading.Word), About: partsOfSpeech[reading.POS], Current: i == chosen,
		})
	}
	w.reading, w.Kind = readings[chosen], partsOfSpeech[readings[chosen].POS]
	w.all, err = lookup.Of(r.tx, readings[chosen])
	w.shown, w.Senses = w.all, len(w.all)
	id := r.here.Get("sense")
	if err != nil || id == "" || len(w.all) == 1 && w.all[0].ID == id {
		return w, err
	}
	i := slices.IndexFunc(w.all, func(s lookup.Synset) bool { return s.ID == id })
	if i < 0 {
		return w, notFound{fmt.Errorf("%q is no sense of %s in this wordnet: search for the word", id, w.all[0].Word)}
	}
	w.shown, w.Number, w.All = w.all[i:i+1], i+1, &whole
	if i > 0 {
		w.Previous = new(whole.With("sense", w.all[i-1].ID, "tree", r.here.Get("tree")))
	}
	if i+1 < len(w.all) {
		w.Next = new(whole.With("sense", w.all[i+1].ID, "tree", r.here.Get("tree")))
	}
	return w, nil
}

func (r *request) verb(w word) error {
	spelling := w.shown[0].Word
	cards, err1 := r.cards(w.shown, nil)
	labelled, err2 := entries.LabelLines(r.tx, spelling)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	page := struct {
		word
		Cards    []card
		Tree     *tree
		Labelled []string
		Review   address
		Below    *address // the queue of the sense and its troponyms
	}{word: w, Cards: cards, Labelled: labelled, Review: at("/review").With("word", spelling, "role", r.here.Get("role"))}
	if len(cards) > 1 {
		for i := range cards {
			cards[i].To = new(r.here.With("sense", cards[i].ID))
		}
		return r.page("verb.html", w.title(), page)
	}
	sense := cards[0].Synset
	page.Review = page.Review.With("sense", sense.ID)
	if len(r.graph.Children(sense.No)) > 0 {
		page.Below = new(at("/review").With("under", sense.ID, "role", r.here.Get("role")))
	}
	var err error
	if page.Tree, err = r.tree(cards[0]); err != nil {
		return err
	}
	return r.page("verb.html", w.title(), page)
}
