package review

import (
	"cmp"
	"slices"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Selection chooses the proposals of a queue, and their order.
type Selection struct {
	// Verbs are in order of review, and others are left out.
	Verbs []int32
	// EveryVerb gives each verb exactly one stop, even if nothing was proposed for it.
	EveryVerb bool
	// Keep tells whether a proposal belongs.
	Keep func(Claim) bool
	// LeastSure puts first the stops that have the lowest confidences.
	LeastSure bool
}

// A Place is where a verb sense stands in a queue. It stands a second time, after
// all the others, for person as its agent, which is mostly true and tells little.
type Place struct {
	Verb int32
	Last bool
}

// A Stop is a place with the proposals that are reviewed there.
type Stop struct {
	Place
	Proposals, Left int // Left are neither decided nor covered
	confidence      float64
}

// A Queue is the stops of a review. Decisions change their counts, but never their order.
type Queue struct {
	Stops []Stop

	selection Selection
	obvious   Claim   // person as an agent, of no verb
	turns     []int32 // of each verb in the selection, from 1
}

// LoadQueue reads a queue.
func LoadQueue(tx *store.Tx, s Selection) (*Queue, error) {
	obvious, err1 := PersonAsAgent(tx)
	settled, err2 := settledProposals(tx)
	q := &Queue{selection: s, obvious: obvious}
	at := map[Place]int{}
	stop := func(p Place) *Stop {
		i, ok := at[p]
		if !ok {
			i, q.Stops = len(q.Stops), append(q.Stops, Stop{Place: p, confidence: 1})
			at[p] = i
		}
		return &q.Stops[i]
	}
	for i, verb := range s.Verbs {
		q.turns = append(q.turns, make([]int32, max(0, int(verb)+1-len(q.turns)))...)
		if q.turns[verb] = int32(i) + 1; s.EveryVerb {
			stop(Place{Verb: verb})
		}
	}
	var role, verb, noun int64
	var confidence float64
	err3 := tx.Scan([]any{&role, &verb, &noun, &confidence}, func() {
		c := Claim{Role: int32(role), Verb: int32(verb), Noun: int32(noun)}
		if place, ok := q.PlaceOf(c); ok {
			s := stop(place)
			s.Proposals, s.confidence = s.Proposals+1, min(s.confidence, confidence)
			if !settled[c] {
				s.Left++
			}
		}
	}, `
		SELECT role_no, verb_no, noun_no, confidence FROM proposals WHERE NOT ?1
		UNION ALL
		SELECT role_no, verb_no, noun_no, confidence FROM json_each(?2) CROSS JOIN proposals ON verb_no = value`,
		s.EveryVerb, store.List(q.named()))
	slices.SortFunc(q.Stops, q.compare)
	return q, cmp.Or(err1, err2, err3)
}

// named returns the verbs whose proposals are few enough to look up.
func (q *Queue) named() []int32 {
	if q.selection.EveryVerb {
		return q.selection.Verbs
	}
	return nil
}

// PlaceOf returns where a proposal is reviewed, if it belongs to the queue.
func (q *Queue) PlaceOf(c Claim) (Place, bool) {
	last := !q.selection.EveryVerb && c.Role == q.obvious.Role && c.Noun == q.obvious.Noun
	return Place{c.Verb, last}, q.turn(c.Verb) > 0 && q.selection.Keep(c)
}

func (q *Queue) turn(verb int32) int32 {
	if int(verb) >= len(q.turns) {
		return 0
	}
	return q.turns[verb]
}

func (q *Queue) compare(a, b Stop) int {
	switch {
	case a.Last && !b.Last:
		return 1
	case b.Last && !a.Last:
		return -1
	case q.selection.LeastSure && a.confidence != b.confidence:
		return cmp.Compare(a.confidence, b.confidence)
	}
	return cmp.Compare(q.turn(a.Verb), q.turn(b.Verb))
}

// Around returns the stops before and after a place, which need not be a stop itself.
func (q *Queue) Around(p Place) (before, after []Stop, found bool) {
	if i := slices.IndexFunc(q.Stops, func(s Stop) bool { return s.Place == p }); i >= 0 {
		return q.Stops[:i], q.Stops[i+1:], true
	}
	i, _ := slices.BinarySearchFunc(q.Stops, Stop{Place: p}, q.compare)
	return q.Stops[:i], q.Stops[i:], false
}

// Progress counts the queue's proposals that are decided or covered, and the others.
func (q *Queue) Progress() (done, left int) {
	for _, s := range q.Stops {
		done, left = done+s.Proposals-s.Left, left+s.Left
	}
	return done, left
}

// settledProposals returns the proposals that are decided or covered.
func settledProposals(tx *store.Tx) (map[Claim]bool, error) {
	verbs, err1 := store.All[int32](tx, `SELECT DISTINCT verb_no FROM _decision WHERE verb_no NOTNULL`)
	claims, err2 := store.All[Claim](tx, `
		SELECT role_no AS role, verb_no AS verb, noun_no AS noun FROM proposals WHERE verb_no IN (SELECT value FROM json_each(?1))
		EXCEPT
		SELECT role_no, verb_no, noun_no FROM relations WHERE verb_no IN (SELECT value FROM json_each(?1)) AND status = 'proposed'`,
		store.List(verbs))
	settled := make(map[Claim]bool, len(claims))
	for _, c := range claims {
		settled[c] = true
	}
	return settled, cmp.Or(err1, err2)
}

// PersonAsAgent returns the role and the noun that come last in a review. If the file lacks either, both are -1.
func PersonAsAgent(tx *store.Tx) (Claim, error) {
	return store.Get[Claim](tx, `
		SELECT coalesce(max(role_no), -1) AS role, coalesce(max(noun_no), -1) AS noun
		FROM (SELECT role_no, synset_no AS noun_no FROM roles, _entity) r WHERE `+store.PersonAsAgentSQL)
}

// RolesInUse returns the numbers of the roles in which anything was proposed, decided or noted.
func RolesInUse(tx *store.Tx) ([]int32, error) {
	return store.All[int32](tx, `
		SELECT role_no FROM roles r
		WHERE EXISTS (SELECT 1 FROM proposals WHERE role_no = r.role_no)
		   OR role_no IN (SELECT role_no FROM _decision UNION SELECT role_no FROM undecided_notes)`)
}

// Lexfiles returns the names of the main lexicon's lexicographer files, each with its verb or noun synsets.
func Lexfiles(tx *store.Tx) (map[string][]int32, error) {
	files := map[string][]int32{}
	var name string
	var synset int64
	return files, tx.Scan([]any{&name, &synset}, func() { files[name] = append(files[name], int32(synset)) }, `
		SELECT lexfile, synset_no FROM synsets
		WHERE synset_no < ? AND pos IN ('v', 'n') AND lexfile NOTNULL ORDER BY synset_no`, wordnet.MaxSynsets)
}
