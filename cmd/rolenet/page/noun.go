package page

import (
	"cmp"
	"slices"
	"strconv"

	"rolenet/kb/lookup"
	"rolenet/kb/relation"
)

const (
	// The verbs listed in a role: for a noun's senses together, the least for one
	// of them, and on each page of one sense and role.
	verbsForNoun = 24
	leastForNoun = 4
	verbsOnPage  = 100

	mostPaths = 4
)

// A nounCard is a noun sense with the verbs that want it.
type nounCard struct {
	lookup.Synset
	To, Review address
	Paths      [][]lookup.Synset // each from a hypernym to the top
	MorePaths  bool
	Groups     []wanting
	Own        []ownLine
}

// A wanting is a page of the verbs that want a noun in one role.
type wanting struct {
	Role               string
	Verbs              []want
	First, Last, Total int
	Previous, Next     *address
}

type want struct {
	relation.Relation
	Sense   lookup.Synset
	To      address
	Through string // the ancestor from which the noun inherits the relation
}

func (r *request) noun(w word) error {
	// The order depends on the senses that are asked about, and must be the same on every page.
	relations, err := relation.AllCovering(r.tx, lookup.Numbers(w.all))
	if err != nil {
		return err
	}
	from, size := 0, max(verbsForNoun/len(w.shown), leastForNoun)
	if n, err := strconv.Atoi(r.here.Get("from")); err == nil {
		from, size = max(0, n-1), verbsOnPage
	}
	cards := make([]nounCard, len(w.shown))
	var synsets []int32
	for i, sense := range w.shown {
		cards[i] = nounCard{Synset: sense, To: r.here.With("sense", sense.ID, "from", ""), Review: at("/review").With("under", sense.ID, "role", r.here.Get("role"))}
		if cards[i].Own, err = r.ownLines(sense); err != nil {
			return err
		}
		synsets = append(synsets, r.graph.Subsumers(sense.No)...)
		for _, role := range r.roles {
			inRole := slices.DeleteFunc(slices.Clone(relations[sense.No]), func(found relation.Relation) bool { return found.RoleNo != role.No })
			if len(inRole) == 0 {
				continue
			}
			g := pageOf(inRole, min(from, len(inRole)-1), size, cards[i].To.With("role", role.Name))
			for _, verb := range g.Verbs {
				synsets = append(synsets, verb.Verb)
			}
			g.Role = role.Name
			cards[i].Groups = append(cards[i].Groups, g)
		}
	}
	named, err := lookup.Numbered(r.tx, synsets...)
	for i := range cards {
		r.name(&cards[i], named)
	}
	return cmp.Or(err, r.page("noun.html", w.title(), struct {
		word
		Cards []nounCard
		Role  string
	}{w, cards, r.onlyRole()}))
}

// pageOf returns a part of a list, with the ways to the rest. A short first part goes on to the whole first page.
func pageOf(relations []relation.Relation, from, size int, list address) wanting {
	g := wanting{First: from + 1, Last: min(from+size, len(relations)), Total: len(relations)}
	for _, found := range relations[from:g.Last] {
		g.Verbs = append(g.Verbs, want{Relation: found})
	}
	if from > 0 {
		g.Previous = new(list.With("from", strconv.Itoa(max(0, from-size)+1)))
	}
	if g.Last < g.Total && size < verbsOnPage {
		g.Next = new(list.With("from", "1"))
	} else if g.Last < g.Total {
		g.Next = new(list.With("from", strconv.Itoa(g.Last+1)))
	}
	return g
}

// name fills in a card's synsets.
func (r *request) name(c *nounCard, named map[int32]lookup.Synset) {
	var climb func(from int32, path []lookup.Synset)
	climb = func(from int32, path []lookup.Synset) {
		parents := r.graph.Parents(from)
		if len(parents) == 0 && len(path) > 0 {
			c.Paths = append(c.Paths, path)
		}
		for _, parent := range parents {
			if c.MorePaths = len(c.Paths) == mostPaths; c.MorePaths {
				return
			}
			climb(parent, append(slices.Clip(path), named[parent]))
		}
	}
	climb(c.No, nil)
	for _, g := range c.Groups {
		for i := range g.Verbs {
			w := &g.Verbs[i]
			w.Sense = named[w.Verb]
			w.To = senseAddress(w.Sense).With("role", r.here.Get("role"), "at", cursor(g.Role, named[w.Noun]))
			if w.Noun != c.No {
				w.Through = named[w.Noun].Lemma()
			}
		}
	}
}
