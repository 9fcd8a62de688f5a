package page

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/lookup"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A queue is the one that an address chooses.
type queue struct {
	*review.Queue
	about string // the choice, in words
}

// An ambiguous name is one that was to give a single synset.
type ambiguous struct {
	error
	senses []lookup.Synset
}

// A criterion is one part of the choice of a queue.
type criterion struct {
	about string
	keep  func(review.Claim) bool
}

func (r *request) queue() (queue, error) {
	s := review.Selection{Verbs: r.verbs}
	var about []string
	if word := r.here.Get("word"); word != "" {
		readings, err := lookup.Find(r.tx, word, wordnet.Verb)
		if err != nil {
			return queue{}, notFound{err}
		}
		s.Verbs, s.EveryVerb = readings[0].Senses, true
		about = append(about, "the verb "+figure.Words(readings[0].Word))
	}
	below, err1 := r.under()
	filed, err2 := r.lexfile()
	if err := errors.Join(err1, err2); err != nil {
		return queue{}, err
	}
	criteria := slices.Concat([]criterion{r.inRoles()}, below, filed)
	for _, c := range criteria {
		about = append(about, c.about)
	}
	s.Keep = func(claim review.Claim) bool {
		return !slices.ContainsFunc(criteria, func(c criterion) bool { return !c.keep(claim) })
	}
	switch order := r.here.Get("order"); {
	case order == "unsure":
		s.LeastSure, about = true, append(about, "least sure first")
	case order != "":
		return queue{}, notFound{fmt.Errorf("there is no order %q: leave it out, or give unsure", order)}
	case !s.EveryVerb:
		about = append(about, "commonest first")
	}
	q, err := review.LoadQueue(r.tx, s)
	return queue{q, strings.Join(about, " · ")}, err
}

func (r *request) inRoles() criterion {
	c := criterion{"all roles", func(c review.Claim) bool {
		return slices.ContainsFunc(r.roles, func(role store.Role) bool { return role.No == c.Role })
	}}
	if role := r.onlyRole(); role != "" {
		c.about = figure.Words(role)
	}
	return c
}

// under keeps the relations whose verb or concept is at or below a synset.
func (r *request) under() ([]criterion, error) {
	name := r.here.Get("under")
	if name == "" {
		return nil, nil
	}
	readings, err := lookup.Find(r.tx, name, lookup.Any)
	if err != nil {
		return nil, err
	}
	senses, err := lookup.Of(r.tx, readings...)
	if err != nil {
		return nil, err
	} else if len(senses) > 1 {
		return nil, ambiguous{fmt.Errorf("%q has %d senses", name, len(senses)), senses}
	}
	top := senses[0]
	return []criterion{{"at or below " + top.Name(), func(c review.Claim) bool {
		if top.POS == wordnet.Verb {
			return r.graph.Subsumes(top.No, c.Verb)
		}
		return r.graph.Subsumes(top.No, c.Noun)
	}}}, nil
}

// lexfile keeps the relations whose verb or concept is in a lexicographer file.
func (r *request) lexfile() ([]criterion, error) {
	name := r.here.Get("lexfile")
	if name == "" {
		return nil, nil
	}
	synsets, ok := r.lexfiles[name]
	if !ok {
		return nil, notFound{fmt.Errorf("this wordnet has no lexicographer file %q of verbs or nouns", name)}
	}
	return []criterion{{name, func(c review.Claim) bool {
		_, verb := slices.BinarySearch(synsets, c.Verb)
		_, noun := slices.BinarySearch(synsets, c.Noun)
		return verb || noun
	}}}, nil
}

// mendQueue offers the ways on from a queue whose part of the hierarchy is unclear.
func (r *request) mendQueue(err error) error {
	instead := func(name string) address { return r.here.Queue("/review").With("under", name) }
	if unknown, ok := errors.AsType[lookup.UnknownName](err); ok {
		return r.unknown(unknown, instead)
	}
	name, ok := errors.AsType[ambiguous](err)
	if !ok {
		return err
	}
	m := message{Text: name.Error(), Lead: "Review what is at or below"}
	for _, s := range name.senses {
		m.Choices = append(m.Choices, anchor{To: instead(s.ID), Text: s.Name(), About: figure.Gloss(s.Definition)})
	}
	return r.page("message.html", "Which sense?", m)
}
