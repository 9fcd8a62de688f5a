package page

import (
	"cmp"
	"maps"
	"slices"

	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/store"
)

const latestDecisions = 15

// A logged relation is one that was lately decided or noted.
type logged struct {
	review.Decision
	Role       string
	Verb, Noun lookup.Synset
	To         address
}

// A queueForm is what the form that chooses a queue offers.
type queueForm struct{ Lexfiles []string }

func (r *request) queueForm() queueForm { return queueForm{slices.Sorted(maps.Keys(r.lexfiles))} }

func (r *request) home() error {
	lexicon, err1 := r.tx.Lexicon("")
	proposals, err2 := review.Proposals(r.tx)
	counts, err3 := r.tx.DecisionCounts()
	latest, err4 := r.latest()
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	return r.page("home.html", cmp.Or(lexicon.Label, lexicon.ID), struct {
		store.DecisionCounts
		queueForm
		Lexicon   store.Lexicon
		Proposals int
		Latest    []logged
	}{counts, r.queueForm(), lexicon, proposals, latest})
}

func (r *request) latest() ([]logged, error) {
	items, err1 := review.Latest(r.tx, latestDecisions)
	var synsets []int32
	for _, item := range items {
		synsets = append(synsets, item.Verb, item.Noun)
	}
	named, err2 := lookup.Numbered(r.tx, synsets...)
	latest := make([]logged, len(items))
	for i, item := range items {
		role, verb, noun := r.roleName(item.Role), named[item.Verb], named[item.Noun]
		latest[i] = logged{item.Decision, role, verb, noun, senseAddress(verb).With("at", cursor(role, noun))}
	}
	return latest, cmp.Or(err1, err2)
}

func (r *request) queues() error {
	if r.site.readOnly {
		return r.redirect(at("/"))
	}
	return r.page("queues.html", "Choose what to review", r.queueForm())
}
