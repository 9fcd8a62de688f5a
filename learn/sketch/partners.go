package sketch

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"rolenet/kb/collocation"
	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
)

const (
	// Sense pairs are found by their verbs, so a noun's sense is sought among so many verbs for each that is to be shown.
	verbsAsked = 25
	// The likeliest senses take most synsets from a named one, and leave few to ask the others about.
	firstRivals = 4
)

// A contest finds the partners of a named sense: the synsets whose sense pair with it is worth
// more than that with any other sense of its word. Only their words are worth grouping.
type contest struct {
	tx      *store.Tx
	reading wordnet.Reading
	weights map[int32]float64 // of each sense, by its prior
	rivals  []int32           // the likeliest first
}

// keepPartners narrows the slots to the words of a named sense's partners, and drops those that have none.
func keepPartners(tx *store.Tx, r wordnet.Reading, slots []*collocation.Slot, limit int) ([]*collocation.Slot, error) {
	c, err1 := newContest(tx, r)
	roles, err2 := tx.Roles()
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	words := map[*collocation.Slot][]int32{}
	for _, role := range roles {
		fed := slices.DeleteFunc(slices.Clone(slots), func(s *collocation.Slot) bool { return !feeds(s.Name, role) })
		found, err := c.words(role, fed, verbsAsked*limit)
		if err != nil {
			return nil, err
		}
		for _, slot := range fed {
			words[slot] = append(words[slot], found...)
		}
	}
	return slices.DeleteFunc(slots, func(slot *collocation.Slot) bool {
		slot.Keep(words[slot])
		return len(words[slot]) == 0
	}), nil
}

func newContest(tx *store.Tx, r wordnet.Reading) (contest, error) {
	c := contest{tx: tx, reading: r, weights: map[int32]float64{}}
	e, err := lookup.NewExcerpt(tx, r.Senses, nil)
	if err != nil {
		return c, err
	}
	senses := withPriors(e, r.Word, r.POS, r.Senses)
	slices.SortStableFunc(senses, func(a, b features.Sense) int { return cmp.Compare(b.Prior, a.Prior) })
	for _, sense := range senses {
		no := e.Numbers[sense.Synset]
		if c.weights[no] = math.Pow(float64(sense.Prior), priorPower); no != r.Given {
			c.rivals = append(c.rivals, no)
		}
	}
	return c, nil
}

// words returns the numbers of the partners' words in a role, which some slots feed.
func (c contest) words(role store.Role, slots []*collocation.Slot, mostVerbs int) ([]int32, error) {
	stored, err := store.Get[bool](c.tx, `SELECT EXISTS (SELECT 1 FROM sense_pair_counts WHERE stored AND role_no = ?)`, role.No)
	if err != nil || !stored || len(slots) == 0 {
		return nil, err
	}
	var among []int32
	if c.reading.POS == wordnet.Noun {
		if among, err = c.commonestVerbs(slots, mostVerbs); err != nil || len(among) == 0 {
			return nil, err
		}
	}
	partners, err := c.partners(role, among)
	if err != nil {
		return nil, err
	}
	return store.All[int32](c.tx, `
		SELECT no FROM _word WHERE word IN (
			SELECT word FROM json_each(?1) CROSS JOIN _sense ON synset_no = value
			UNION ALL SELECT word FROM _entity WHERE synset_no IN (SELECT value FROM json_each(?1))
		)`, store.List(partners))
}

// commonestVerbs returns the synsets of the commonest verbs in each of a noun's slots.
// Those of other parts of speech have no pairs, and cost less to ask about than to leave out.
func (c contest) commonestVerbs(slots []*collocation.Slot, most int) ([]int32, error) {
	var words []int32
	for _, slot := range slots {
		verbs, err := slot.Commonest(most)
		if err != nil {
			return nil, err
		}
		words = append(words, verbs...)
	}
	return store.All[int32](c.tx, `
		SELECT synset_no FROM json_each(?) CROSS JOIN _word w ON w.no = value CROSS JOIN _sense USING (word)`, store.List(words))
}

func (c contest) partners(role store.Role, among []int32) ([]int32, error) {
	worth := map[int32]float64{}
	err := scanPairs(c.tx, role, c.reading.POS, []int32{c.reading.Given}, among, func(own, other int32, count float64) {
		worth[other] = count * c.weights[own]
	})
	first := min(firstRivals, len(c.rivals))
	for _, rivals := range [][]int32{c.rivals[:first], c.rivals[first:]} {
		if err != nil || len(worth) == 0 {
			break
		}
		err = scanPairs(c.tx, role, c.reading.POS, rivals, slices.Collect(maps.Keys(worth)), func(own, other int32, count float64) {
			if count*c.weights[own] > worth[other] {
				delete(worth, other)
			}
		})
	}
	return slices.Collect(maps.Keys(worth)), err
}
