package sketch

import (
	"cmp"
	"maps"
	"slices"

	"rolenet/kb/collocation"
	"rolenet/kb/corpus"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/taxonomy"
)

// A grouper has as much of the file as it takes to group some collocates.
// Synsets are known by their places in the excerpt.
type grouper struct {
	*lookup.Excerpt
	reading wordnet.Reading
	graph   *taxonomy.Graph
	screen  *publish.Screen
	roles   []store.Role

	own       []features.Sense
	senses    map[string][]features.Sense // of each collocate
	pairs     map[claim]float64           // the counts of sense pairs
	relations map[verbRole][]related
}

// A claim ties a verb synset to a noun synset in a role.
type claim struct{ role, verb, noun int32 }

type verbRole struct{ role, verb int32 }

// A related concept is that of a relation.
type related struct {
	concept    int32
	confidence float64
}

func newGrouper(tx *store.Tx, r wordnet.Reading, tops map[string][]collocation.Collocate) (*grouper, error) {
	var words []string
	for _, top := range tops {
		for _, c := range top {
			words = append(words, c.Word)
		}
	}
	senses, err1 := lookup.Words(tx, words, collocation.Other(r.POS))
	usages, err2 := offensiveUsages(tx)
	roles, err3 := tx.Roles()
	if err := cmp.Or(err1, err2, err3); err != nil {
		return nil, err
	}
	others := slices.Concat(slices.Collect(maps.Values(senses))...)
	e, err := lookup.NewExcerpt(tx, slices.Concat(r.Senses, others, usages), publish.UsageLinks)
	if err != nil {
		return nil, err
	}
	g := &grouper{Excerpt: e, reading: r, roles: roles, senses: map[string][]features.Sense{}}
	if g.graph, err = taxonomy.New(e.Parents()); err != nil {
		return nil, err
	}
	g.screen, g.own = publish.NewScreen(&e.Lexicon, g.graph), withPriors(e, r.Word, r.POS, r.Senses)
	for word, synsets := range senses {
		g.senses[word] = withPriors(e, word, collocation.Other(r.POS), synsets)
	}
	g.pairs, g.relations = map[claim]float64{}, map[verbRole][]related{}
	for _, role := range roles {
		if err := g.readRole(tx, role, tops); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// readRole reads the sense pairs and the relations that can speak of the collocates in a role's slots.
func (g *grouper) readRole(tx *store.Tx, role store.Role, tops map[string][]collocation.Collocate) error {
	var own, others []int32
	for _, sense := range g.own {
		own = append(own, g.Numbers[sense.Synset])
	}
	for slot, top := range tops {
		for _, c := range top {
			for _, sense := range g.senses[c.Word] {
				if feeds(slot, role) {
					others = append(others, g.Numbers[sense.Synset])
				}
			}
		}
	}
	if len(others) == 0 {
		return nil
	}
	verbs := own
	if g.reading.POS == wordnet.Noun {
		verbs = others
	}
	var verb, noun int32
	var value float64
	return cmp.Or(scanPairs(tx, role, g.reading.POS, own, others, func(verb, noun int32, count float64) {
		if g.reading.POS == wordnet.Noun {
			verb, noun = noun, verb
		}
		g.pairs[claim{role.No, g.Places[verb], g.Places[noun]}] = count
	}), tx.Scan([]any{&verb, &noun, &value}, func() {
		if concept, ok := g.Places[noun]; ok {
			of := verbRole{role.No, g.Places[verb]}
			g.relations[of] = append(g.relations[of], related{concept, value})
		}
	}, `
		SELECT verb_no, noun_no, confidence FROM relations WHERE role_no = ? AND verb_no IN (SELECT value FROM json_each(?))`,
		role.No, store.List(verbs)))
}

// scanPairs reads the sense pairs between some synsets of a part of speech and some others, or all others for nil.
// Uniform pairs, which are not stored, tell no sense from another.
func scanPairs(tx *store.Tx, role store.Role, pos wordnet.POS, synsets, others []int32, f func(own, other int32, count float64)) error {
	ownColumn, otherColumn := "verb_no", "noun_no"
	if pos == wordnet.Noun {
		ownColumn, otherColumn = otherColumn, ownColumn
	}
	query, args := `
		SELECT `+ownColumn+`, `+otherColumn+`, count FROM sense_pair_counts
		WHERE stored AND role_no = ? AND `+ownColumn+` IN (SELECT value FROM json_each(?))`, []any{role.No, store.List(synsets)}
	if others != nil {
		query, args = query+` AND `+otherColumn+` IN (SELECT value FROM json_each(?))`, append(args, store.List(others))
	}
	var own, other int32
	var count float64
	return tx.Scan([]any{&own, &other, &count}, func() { f(own, other, count) }, query, args...)
}

// feeds reports whether a slot's nouns can be in a role. A subject can be a patient: ice melts.
func feeds(slot string, role store.Role) bool {
	return slices.Contains(role.Slots, slot) || slot == corpus.Subject && load.ModelRole(role) == features.Patient
}

// offensiveUsages returns the synsets that the screen needs besides those that it is asked about.
func offensiveUsages(tx *store.Tx) ([]int32, error) {
	return store.All[int32](tx, `
		SELECT synset_no FROM synsets
		WHERE (ili IN (SELECT value FROM json_each(?1)) OR key IN (SELECT value FROM json_each(?1))) AND +synset_no < ?2`,
		store.List(publish.OffensiveUsages), wordnet.MaxSynsets)
}

func withPriors(e *lookup.Excerpt, word string, pos wordnet.POS, synsets []int32) []features.Sense {
	places := make([]int32, len(synsets))
	for i, no := range synsets {
		places[i] = e.Places[no]
	}
	return load.Senses(&e.Lexicon, word, pos, places)
}
