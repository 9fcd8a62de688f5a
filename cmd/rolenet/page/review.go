package page

import (
	"cmp"
	"slices"

	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/wordnet"
)

// A bar is the foot of a page that decides.
type bar struct {
	Previous, Next, Undecided *address
	Stop                      address // where the same place is browsed
}

// progress is how far a queue has come.
type progress struct {
	About             string
	Done, Left, Total int
}

func (q queue) progress() progress {
	done, left := q.Progress()
	return progress{q.about, done, left, done + left}
}

// review shows one place of a queue, or leads to the first that has work.
func (r *request) review() error {
	if r.site.readOnly {
		return r.redirect(at("/word").With("q", cmp.Or(r.here.Get("sense"), r.here.Get("word"))))
	}
	q, err := r.queue()
	if err != nil {
		return r.mendQueue(err)
	}
	if r.here.Get("sense") == "" {
		first, err := r.firstOf(undecided(q.Stops))
		if err != nil {
			return err
		}
		return r.redirect(*cmp.Or(first, r.theEnd()))
	}
	verb, err := r.sense("sense", wordnet.Verb)
	if err != nil {
		return err
	}
	place := review.Place{Verb: verb.No, Last: r.here.Get("last") != ""}
	cards, err := r.cards([]lookup.Synset{verb}, func(c review.Claim) string { return q.aside(c, place) })
	if err != nil {
		return err
	}
	before, after, found := q.Around(place)
	picture, err1 := r.tree(cards[0])
	previous, err2 := r.firstOf(before[max(0, len(before)-1):])
	next, err3 := r.firstOf(after)
	due, err4 := r.firstOf(undecided(after))
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	r.bar = &bar{previous, cmp.Or(next, r.theEnd()), cmp.Or(due, r.theEnd()), senseAddress(verb).With("role", r.here.Get("role"))}
	page := struct {
		progress
		Card           card
		Tree           *tree
		Number, Senses int // in this part of the queue; Number is 0 outside it
		Last           bool
	}{progress: q.progress(), Card: cards[0], Tree: picture, Last: place.Last}
	for i, stop := range q.Stops {
		if stop.Last == place.Last {
			if page.Senses++; found && i == len(before) {
				page.Number = page.Senses
			}
		}
	}
	return r.page("review.html", "Reviewing "+verb.Name(), page)
}

// aside tells why a proposal is not reviewed at a place, or else returns "".
func (q queue) aside(c review.Claim, here review.Place) string {
	switch place, ok := q.PlaceOf(c); {
	case !ok:
		return "not in this queue"
	case place == here:
		return ""
	case place.Last:
		return "comes last in this queue"
	}
	return "earlier in this queue"
}

// undecided returns the stops from the first that has work.
func undecided(stops []review.Stop) []review.Stop {
	if i := slices.IndexFunc(stops, func(s review.Stop) bool { return s.Left > 0 }); i >= 0 {
		return stops[i:]
	}
	return nil
}

// firstOf returns the address of the first of some stops, or nil if there is none.
func (r *request) firstOf(stops []review.Stop) (*address, error) {
	if len(stops) == 0 {
		return nil, nil
	}
	named, err := lookup.Numbered(r.tx, stops[0].Verb)
	to := r.here.Queue("/review").With("sense", named[stops[0].Verb].ID)
	if stops[0].Last {
		to = to.With("last", "1")
	}
	return &to, err
}

func (r *request) theEnd() *address { return new(r.here.Queue("/review/end")) }

func (r *request) end() error {
	if r.site.readOnly {
		return r.redirect(at("/"))
	}
	q, err := r.queue()
	if err != nil {
		return r.mendQueue(err)
	}
	first, err1 := r.firstOf(q.Stops)
	last, err2 := r.firstOf(q.Stops[max(0, len(q.Stops)-1):])
	due, err3 := r.firstOf(undecided(q.Stops))
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	r.bar = &bar{Previous: last, Undecided: due, Stop: at("/word").With("q", r.here.Get("word"), "pos", "v")}
	return r.page("end.html", "The end of the queue", struct {
		progress
		queueForm
		First *address
	}{q.progress(), r.queueForm(), first})
}
