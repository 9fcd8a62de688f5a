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

// A choice is a concept that can be accepted for a verb sense.
type choice struct {
	profile.Concept
	Relation, Status string
	Covers           bool // it is above the concept that the relation moves from
}

// concepts lists the hypernyms or hyponyms of a noun synset, or a name's noun
// senses, the largest share first.
func (r *request) concepts() error {
	const examples = 4
	verb, role, err := r.senseInRole()
	if err != nil {
		return err
	}
	p, err1 := profile.Load(r.tx, r.graph, role, verb)
	items, err2 := review.NotedItems(r.tx, verb.No)
	nouns, caption, err3 := r.askedConcepts()
	origin, err4 := lookup.Senses(r.tx, r.here.Get("origin"), wordnet.Noun)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return err
	}
	concepts, err := p.Concepts(nouns, examples)
	if err != nil {
		return err
	}
	slices.SortStableFunc(concepts, func(a, b profile.Concept) int { return cmp.Compare(b.Share, a.Share) })
	choices := make([]choice, len(concepts))
	for i, c := range concepts {
		choices[i] = choice{Concept: c, Covers: len(origin) == 1 && r.graph.Subsumes(c.No, origin[0].No)}
		var item review.Item
		if j := slices.IndexFunc(items, func(item review.Item) bool { return item.Role == role.No && item.Noun == c.No }); j >= 0 {
			item, choices[i].Status = items[j], status(items[j])
		}
		choices[i].Relation = relationJSON(verb, role.Name, c.Synset, item)
	}
	return r.render("concepts.html", struct {
		Caption string
		Choices []choice
	}{caption, choices})
}

// askedConcepts returns the synsets that the address asks for, and says what they are.
func (r *request) askedConcepts() (nouns []int32, caption string, err error) {
	for way, step := range map[string]func(int32) []int32{"above": r.graph.Parents, "below": r.graph.Children} {
		if r.here.Get(way) != "" {
			noun, err := r.sense(way, wordnet.Noun)
			if err != nil {
				return nil, "", err
			}
			nouns = step(noun.No)
			return nouns, count(len(nouns), "concept") + " directly " + way + " " + figure.Words(noun.Lemma()), nil
		}
	}
	readings, err := lookup.Find(r.tx, r.here.Get("q"), wordnet.Noun)
	if errors.Is(err, lookup.ErrNoSynset) {
		return nil, err.Error(), nil
	}
	for _, reading := range readings {
		for _, noun := range reading.Synsets() {
			if !slices.Contains(nouns, noun) {
				nouns = append(nouns, noun)
			}
		}
	}
	return nouns, count(len(nouns), "concept"), err
}
