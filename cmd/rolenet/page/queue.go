package page

import (
	"cmp"
	"errors"
	"slices"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/wordnet"
	"rolenet/learn/profile"
)

// queue returns the verb senses under review: a word's, or else all.
func (r *request) queue() ([]int32, []lookup.Synset, error) {
	if r.query.Get("word") == "" {
		return r.verbs, nil, nil
	}
	senses, err := lookup.Senses(r.tx, r.query.Get("word"), wordnet.Verb)
	return lookup.Numbers(senses), senses, err
}

// inQueue returns an address that keeps to the same word and role.
func (r *request) inQueue(path string, pairs ...string) string {
	return link(path, append(pairs, "word", r.query.Get("word"), "role", r.query.Get("role"))...)
}

// review shows one verb sense of the queue.
func (r *request) review() error {
	verb, err1 := r.sense("verb", wordnet.Verb)
	queue, senses, err2 := r.queue()
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	place := slices.Index(queue, verb.No)
	if place >= 0 && senses != nil {
		verb = senses[place]
	}
	word := r.query.Get("word")
	cards, err := r.cards([]lookup.Synset{verb}, word)
	if err != nil {
		return err
	}
	return r.page("review.html", verb.Name(), struct {
		Card                 card
		Word, Next, Previous string
		Place, Length        int
	}{cards[0], word, r.inQueue("/next", "verb", verb.ID), r.inQueue("/next", "verb", verb.ID, "back", "1"), place + 1, len(queue)})
}

// next leads to the queue's next verb sense that has an undecided relation, or
// back to the last one that has any.
func (r *request) next() error {
	queue, _, err := r.queue()
	if err != nil {
		return err
	}
	ahead, back := slices.Clone(queue), r.query.Has("back")
	if back {
		slices.Reverse(ahead)
	}
	var current lookup.Synset
	if r.query.Has("verb") || back {
		if current, err = r.sense("verb", wordnet.Verb); err != nil {
			return err
		}
		ahead = ahead[slices.Index(ahead, current.No)+1:]
	}
	verb, found, err := review.FirstToReview(r.tx, ahead, r.roles, back)
	switch {
	case err != nil:
		return err
	case !found && back:
		verb = current.No
	case !found:
		return r.redirect(r.inQueue("/end"))
	}
	synsets, err := lookup.Numbered(r.tx, verb)
	if err != nil {
		return err
	}
	return r.redirect(r.inQueue("/review", "verb", synsets[verb].ID))
}

func (r *request) end() error {
	queue, _, err1 := r.queue()
	_, skipped, err2 := review.FirstToReview(r.tx, queue, r.roles, false)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	m := message{Text: "Every relation in this queue has been decided."}
	if skipped {
		m = message{Text: "Some relations earlier in this queue are still undecided.", Again: r.inQueue("/next")}
	}
	return r.page("message.html", "The end of the queue", m)
}

func (r *request) profile() (*profile.Profile, error) {
	verb, err := r.sense("verb", wordnet.Verb)
	if err != nil {
		return nil, err
	}
	if len(r.roles) != 1 {
		return nil, notFound{errors.New("the address names no role")}
	}
	return profile.Load(r.tx, r.graph, r.roles[0], verb)
}

func (r *request) tree() error {
	p, err := r.profile()
	if err != nil {
		return err
	}
	picture, err := p.TreeCut()
	if err != nil {
		return err
	}
	r.header.Set("Content-Type", "image/svg+xml; charset=utf-8")
	return figure.SVG(&r.body, picture)
}

// A choice is a concept that a relation can move to.
type choice struct {
	profile.Concept
	State  string
	Covers bool // it is above the concept that the relation moves from
}

// concepts lists the hypernyms or hyponyms of a noun synset, or a word's noun
// senses, the largest share first.
func (r *request) concepts() error {
	const examples = 4
	p, err1 := r.profile()
	nouns, err2 := r.askedConcepts()
	origin, err3 := lookup.Senses(r.tx, r.query.Get("origin"), wordnet.Noun)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	concepts, err := p.Concepts(nouns, examples)
	if err != nil {
		return err
	}
	slices.SortStableFunc(concepts, func(a, b profile.Concept) int { return cmp.Compare(b.Share, a.Share) })
	choices := make([]choice, len(concepts))
	for i, c := range concepts {
		choices[i] = choice{c, stateJSON(c.Item), len(origin) == 1 && r.graph.Subsumes(c.No, origin[0].No)}
	}
	return r.render("concepts.html", choices)
}

func (r *request) askedConcepts() ([]int32, error) {
	switch {
	case r.query.Has("above"):
		noun, err := r.sense("above", wordnet.Noun)
		return r.graph.Parents(noun.No), err
	case r.query.Has("below"):
		noun, err := r.sense("below", wordnet.Noun)
		return r.graph.Children(noun.No), err
	}
	senses, err := lookup.Senses(r.tx, r.query.Get("q"), wordnet.Noun)
	return lookup.Numbers(senses), err
}
