package page

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"rolenet/cmd/rolenet/figure"
	"rolenet/kb"
	"rolenet/kb/wordnet"
)

const (
	latestDecisions = 15
	suggestions     = 30

	// The verbs listed in each role: for a noun's senses together, the least for one
	// of them, and the most on request.
	verbsForNoun = 24
	leastForNoun = 4
	mostForNoun  = 96
)

func (r *request) home() error {
	lexicon, err1 := r.tx.Lexicon("")
	proposals, err2 := r.tx.Proposals()
	counts, err3 := r.tx.DecisionCounts()
	latest, err4 := r.tx.LatestDecisions(latestDecisions)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	return r.page("home.html", cmp.Or(lexicon.Label, lexicon.ID), struct {
		kb.DecisionCounts
		Lexicon   kb.Lexicon
		Proposals int
		Latest    []kb.LoggedDecision
	}{counts, lexicon, proposals, latest})
}

// word answers a search.
func (r *request) word() error {
	name := strings.TrimSpace(r.query.Get("q"))
	if name == "" {
		return r.redirect("/")
	}
	senses, err := r.tx.Find(name, r.query.Has("noun"))
	if unknown, ok := errors.AsType[kb.UnknownName](err); ok {
		return r.suggest(unknown)
	} else if err != nil {
		return err
	}
	word := senses[0].Word
	if senses[0].POS == wordnet.Noun {
		return r.noun(word, senses)
	}
	cards, err1 := r.cards(senses, word)
	nouns, err2 := r.tx.Senses(word, wordnet.Noun)
	verbs, err3 := r.tx.Senses(word, wordnet.Verb)
	labelled, err4 := r.tx.LabelLines(word)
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

// suggest offers the words that share the longest beginning with an unknown one.
func (r *request) suggest(unknown kb.UnknownName) error {
	const longestWord = 40
	m, letters := message{Text: unknown.Error()}, []rune(unknown.Name)
	for n := min(len(letters), longestWord); n >= 2 && len(m.Words) == 0; n-- {
		var err error
		if m.Words, err = r.tx.WordsFrom(string(letters[:n]), suggestions); err != nil {
			return err
		}
	}
	return r.page("message.html", "Nothing found", m)
}

// A nounCard is a noun sense with the verbs that want it.
type nounCard struct {
	kb.Sense
	Above  []kb.Sense
	Groups []wanting
}

type wanting struct {
	Role  string
	Verbs []want
	More  string // the address of a longer list
}

type want struct {
	kb.Relation
	Sense   kb.Sense
	Through string // the ancestor from which the noun inherits the relation
}

func (r *request) noun(word string, senses []kb.Sense) error {
	limit, err := strconv.Atoi(r.query.Get("limit"))
	if err != nil {
		limit = verbsForNoun
	}
	limit = max(min(limit, mostForNoun)/len(senses), leastForNoun)
	relations, err1 := r.tx.RelationsToEach(numbers(senses), limit+1)
	var synsets []int32
	for _, sense := range senses {
		synsets = append(synsets, r.graph.Subsumers(sense.No)...)
		for _, relation := range relations[sense.No] {
			synsets = append(synsets, relation.Verb)
		}
	}
	named, err2 := r.tx.Named(synsets)
	verbs, err3 := r.tx.Senses(word, wordnet.Verb)
	nouns, err4 := r.tx.Senses(word, wordnet.Noun)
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

func (r *request) nounCard(sense kb.Sense, relations []kb.Relation, named map[int32]kb.Sense, limit int) nounCard {
	c := nounCard{Sense: sense}
	for _, ancestor := range r.graph.Subsumers(sense.No)[1:] {
		c.Above = append(c.Above, named[ancestor])
	}
	for _, role := range r.roles {
		g := wanting{Role: role.Name}
		for _, relation := range relations {
			if relation.Role != role.No {
				continue
			}
			w := want{Relation: relation, Sense: named[relation.Verb]}
			if relation.Noun != sense.No {
				w.Through = named[relation.Noun].Lemma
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
