package page

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb/entries"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/review"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

const (
	latestDecisions = 15

	// The verbs listed in each role: for a noun's senses together, the least for one
	// of them, and the most on request.
	verbsForNoun = 24
	leastForNoun = 4
	mostForNoun  = 96
)

func (r *request) home() error {
	lexicon, err1 := r.tx.Lexicon("")
	proposals, err2 := review.Proposals(r.tx)
	counts, err3 := r.tx.DecisionCounts()
	latest, err4 := review.LatestDecisions(r.tx, latestDecisions)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	return r.page("home.html", cmp.Or(lexicon.Label, lexicon.ID), struct {
		store.DecisionCounts
		Lexicon   store.Lexicon
		Proposals int
		Latest    []review.LoggedDecision
	}{counts, lexicon, proposals, latest})
}

// word answers a search.
func (r *request) word() error {
	name := strings.TrimSpace(r.query.Get("q"))
	if name == "" {
		return r.redirect("/")
	}
	pos := lookup.Any
	if r.query.Has("noun") {
		pos = wordnet.Noun
	}
	readings, err := lookup.Find(r.tx, name, pos)
	if unknown, ok := errors.AsType[lookup.UnknownName](err); ok {
		return r.page("message.html", "Nothing found", message{Text: lookup.UnknownName{Name: name, POS: pos}.Error(), Words: unknown.Nearest})
	} else if err != nil {
		return err
	}
	senses, err := lookup.Of(r.tx, readings[0])
	if err != nil {
		return err
	}
	word := senses[0].Word
	if senses[0].POS == wordnet.Noun {
		return r.noun(word, senses)
	}
	cards, err1 := r.cards(senses, word)
	nouns, err2 := lookup.Senses(r.tx, word, wordnet.Noun)
	verbs, err3 := lookup.Senses(r.tx, word, wordnet.Verb)
	labelled, err4 := entries.LabelLines(r.tx, word)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	return r.page("verb.html", figure.Words(word), struct {
		Word         string
		Cards        []card
		Labelled     []string
		Verbs, Nouns int
	}{word, cards, labelled, len(verbs), len(nouns)})
}

// A nounCard is a noun sense with the verbs that want it.
type nounCard struct {
	lookup.Synset
	Above  []lookup.Synset
	Groups []wanting
}

type wanting struct {
	Role  string
	Verbs []want
	More  string // the address of a longer list
}

type want struct {
	relation.Relation
	Sense   lookup.Synset
	Through string // the ancestor from which the noun inherits the relation
}

func (r *request) noun(word string, senses []lookup.Synset) error {
	limit, err := strconv.Atoi(r.query.Get("limit"))
	if err != nil {
		limit = verbsForNoun
	}
	limit = max(min(limit, mostForNoun)/len(senses), leastForNoun)
	relations, err1 := relation.Covering(r.tx, lookup.Numbers(senses), limit+1)
	var synsets []int32
	for _, sense := range senses {
		synsets = append(synsets, r.graph.Subsumers(sense.No)...)
		for _, wanting := range relations[sense.No] {
			synsets = append(synsets, wanting.Verb)
		}
	}
	named, err2 := lookup.Numbered(r.tx, synsets...)
	verbs, err3 := lookup.Senses(r.tx, word, wordnet.Verb)
	nouns, err4 := lookup.Senses(r.tx, word, wordnet.Noun)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	cards := make([]nounCard, len(senses))
	for i, sense := range senses {
		cards[i] = r.nounCard(sense, relations[sense.No], named, limit)
	}
	return r.page("noun.html", figure.Words(word), struct {
		Word         string
		Cards        []nounCard
		Verbs, Nouns int
	}{word, cards, len(verbs), len(nouns)})
}

func (r *request) nounCard(sense lookup.Synset, relations []relation.Relation, named map[int32]lookup.Synset, limit int) nounCard {
	c := nounCard{Synset: sense}
	for _, ancestor := range r.graph.Subsumers(sense.No)[1:] {
		c.Above = append(c.Above, named[ancestor])
	}
	for _, role := range r.roles {
		g := wanting{Role: role.Name}
		for _, found := range relations {
			if found.RoleNo != role.No {
				continue
			}
			w := want{Relation: found, Sense: named[found.Verb]}
			if found.Noun != sense.No {
				w.Through = named[found.Noun].Lemma()
			}
			g.Verbs = append(g.Verbs, w)
		}
		if len(g.Verbs) > limit {
			if g.Verbs = g.Verbs[:limit]; limit < mostForNoun {
				g.More = link("/word", "q", sense.ID, "noun", "1", "role", role.Name, "limit", strconv.Itoa(max(4*limit, verbsForNoun)))
			}
		}
		if len(g.Verbs) > 0 {
			c.Groups = append(c.Groups, g)
		}
	}
	return c
}
