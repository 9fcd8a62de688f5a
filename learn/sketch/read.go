package sketch

import (
	"cmp"
	"fmt"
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
	relations map[claim]float64           // their confidences
}

// A claim ties a verb synset to a noun synset in a role.
type claim struct{ role, verb, noun int32 }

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
	g.screen, g.own = publish.NewScreen(&e.Lexicon, g.graph), g.withPriors(r.Word, r.POS, r.Senses)
	for word, synsets := range senses {
		g.senses[word] = g.withPriors(word, collocation.Other(r.POS), synsets)
	}
	g.pairs, g.relations = map[claim]float64{}, map[claim]float64{}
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
	verbs, nouns := own, others
	if g.reading.POS == wordnet.Noun {
		verbs, nouns = others, own
	}
	var verb, noun int32
	var value float64
	into := func(values map[claim]float64) func() {
		return func() {
			if place, ok := g.Places[noun]; ok {
				values[claim{role.No, g.Places[verb], place}] = value
			}
		}
	}
	// Uniform sense pairs, which are not stored, tell no sense from another.
	return cmp.Or(tx.Scan([]any{&verb, &noun, &value}, into(g.pairs), `
		SELECT verb_no, noun_no, millionths / 1e6 FROM _sense_pair
		WHERE role_no = ? AND verb_no IN (SELECT value FROM json_each(?)) AND noun_no IN (SELECT value FROM json_each(?))`,
		role.No, store.List(verbs), store.List(nouns),
	), tx.Scan([]any{&verb, &noun, &value}, into(g.relations), `
		SELECT verb_no, noun_no, confidence FROM relations WHERE role_no = ? AND verb_no IN (SELECT value FROM json_each(?))`,
		role.No, store.List(verbs)))
}

// feeds reports whether a slot's nouns can be in a role. A subject can be a patient: ice melts.
func feeds(slot string, role store.Role) bool {
	return slices.Contains(role.Slots, slot) || slot == corpus.Subject && load.ModelRole(role) == features.Patient
}

// partners returns the numbers of the words that may go with a named
// sense: those of the synsets in whose sense pairs it is not unlikely.
func partners(tx *store.Tx, r wordnet.Reading) ([]int32, error) {
	own, other := "verb", "noun"
	if r.POS == wordnet.Noun {
		own, other = other, own
	}
	return store.All[int32](tx, fmt.Sprintf(`
		WITH synsets (no) AS MATERIALIZED (
			SELECT %[2]s_no FROM _sense_pair
			WHERE role_no IN (SELECT no FROM _role) AND %[1]s_no = ? AND coalesce(%[1]s_percent, 100) >= 30
		)
		SELECT no FROM _word WHERE word IN (
			SELECT word FROM synsets CROSS JOIN _sense ON synset_no = no UNION ALL SELECT word FROM _entity WHERE synset_no IN synsets
		)`, own, other), r.Given)
}

// offensiveUsages returns the synsets that the screen needs besides those that it is asked about.
func offensiveUsages(tx *store.Tx) ([]int32, error) {
	return store.All[int32](tx, `
		SELECT synset_no FROM synsets
		WHERE (ili IN (SELECT value FROM json_each(?1)) OR key IN (SELECT value FROM json_each(?1))) AND +synset_no < ?2`,
		store.List(publish.OffensiveUsages), wordnet.MaxSynsets)
}

func (g *grouper) withPriors(word string, pos wordnet.POS, synsets []int32) []features.Sense {
	places := make([]int32, len(synsets))
	for i, no := range synsets {
		places[i] = g.Places[no]
	}
	return load.Senses(&g.Lexicon, word, pos, places)
}
