package page

import (
	"cmp"
	"errors"
	"slices"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn"
)

// review shows one verb sense of a queue: that of a word's senses, or of all
// verb senses, in one role or in all.
func (r *request) review() error {
	word, role := r.query.Get("word"), r.query.Get("role")
	verb, err1 := r.sense("verb", wordnet.Verb)
	senses, err2 := r.tx.Senses(word, wordnet.Verb)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	queue := r.verbs
	if at := slices.Index(numbers(senses), verb.No); at >= 0 {
		verb, queue = senses[at], numbers(senses)
	}
	cards, err := r.cards([]kb.Sense{verb}, word)
	if err != nil {
		return err
	}
	return r.page("review.html", verb.Name(), struct {
		Card                 card
		Word, Next, Previous string
		Place, Length        int
	}{
		cards[0], word,
		link("/next", "verb", verb.ID, "word", word, "role", role),
		link("/next", "verb", verb.ID, "word", word, "role", role, "back", "1"),
		slices.Index(queue, verb.No) + 1, len(queue),
	})
}

// next leads to the queue's next verb sense that has an undecided relation, or
// back to the last one that has any.
func (r *request) next() error {
	word, role, back := r.query.Get("word"), r.query.Get("role"), r.query.Has("back")
	queue := r.verbs
	if word != "" {
		senses, err := r.tx.Senses(word, wordnet.Verb)
		if err != nil {
			return err
		}
		queue = numbers(senses)
	}
	ahead := slices.Clone(queue)
	if back {
		slices.Reverse(ahead)
	}
	var current kb.Sense
	if r.query.Has("verb") {
		var err error
		if current, err = r.sense("verb", wordnet.Verb); err != nil {
			return err
		}
		ahead = ahead[slices.Index(ahead, current.No)+1:]
	}
	verb, found, err := r.tx.FirstToReview(ahead, r.roles, back)
	switch {
	case err != nil:
		return err
	case !found && back:
		verb = current.No
	case !found:
		return r.end(queue, link("/next", "word", word, "role", role))
	}
	synset, err := r.tx.Synset(verb)
	if err != nil {
		return err
	}
	return r.redirect(link("/review", "verb", synset.ID, "word", word, "role", role))
}

func (r *request) end(queue []int32, start string) error {
	_, skipped, err := r.tx.FirstToReview(queue, r.roles, false)
	if err != nil {
		return err
	}
	m := message{Text: "Every relation in this queue has been decided."}
	if skipped {
		m = message{Text: "Some relations earlier in this queue are still undecided.", Again: start}
	}
	return r.page("message.html", "The end of the queue", m)
}

func (r *request) profile() (*learn.Profile, error) {
	verb, err := r.sense("verb", wordnet.Verb)
	if err != nil {
		return nil, err
	}
	if len(r.roles) != 1 {
		return nil, notFound{errors.New("the address names no role")}
	}
	return learn.LoadProfile(r.tx, r.graph, r.roles[0], verb)
}

func (r *request) tree() error {
	profile, err := r.profile()
	if err != nil {
		return err
	}
	picture, err := profile.TreeCut()
	if err != nil {
		return err
	}
	r.header.Set("Content-Type", "image/svg+xml; charset=utf-8")
	return figure.SVG(&r.body, picture)
}

// A choice is a concept that a relation can move to.
type choice struct {
	learn.Concept
	State  string
	Covers bool // it is above the concept that the relation moves from
}

// concepts lists the hypernyms or hyponyms of a noun synset, or a word's noun
// senses, the largest share first.
func (r *request) concepts() error {
	const examples = 4
	profile, err1 := r.profile()
	nouns, err2 := r.askedConcepts()
	origin, err3 := r.tx.Lookup(r.query.Get("origin"), wordnet.Noun)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	concepts, err := profile.Concepts(nouns, examples)
	if err != nil {
		return err
	}
	slices.SortStableFunc(concepts, func(a, b learn.Concept) int { return cmp.Compare(b.Share, a.Share) })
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
	senses, err := r.tx.Lookup(r.query.Get("q"), wordnet.Noun)
	return numbers(senses), err
}
