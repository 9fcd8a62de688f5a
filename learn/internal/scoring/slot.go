package scoring

import (
	"cmp"
	"maps"
	"slices"

	"rolenet/kb/fault"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/plausible"
)

// scoredCandidates is how many of a verb sense's candidates count towards a score.
const scoredCandidates = 300

// A scoredRole is what a scorer has read of a role.
type scoredRole struct {
	store.Role
	prior       plausible.Vector
	classes     map[int32]plausible.Vector     // of each noun word
	preferences map[int32]plausible.Preference // of each verb synset
	proposals   map[int32][]plausible.Concept  // likewise
}

// A scoredSlot is what a scorer has read of a slot, or of all a role's slots together.
type scoredSlot struct {
	names    []string
	role     *scoredRole
	borrowed bool // the slot feeds no role that was learned, and has only the noun classes of another
	verbs    map[verbKey]*plausible.Verb

	weights  plausible.Terms
	pooled   []string // the slots in which a pair counts too
	anywhere vectors  // each verb's counts in those, shared among the slots
}

// A verbKey is a word of the corpus, or else one name of a word that it lacks.
type verbKey struct {
	word int32
	name *term
}

func keyOf(verb *term) verbKey {
	if verb.Word >= 0 {
		return verbKey{word: verb.Word}
	}
	return verbKey{name: verb}
}

// A pairing is a question about a slot, and the place for its answer.
type pairing struct {
	verb, noun *term
	terms      *plausible.Terms
}

// lentSlots returns those of the roles that were learned with a lender, which need no counts.
func lentSlots(tx *store.Tx) ([]string, error) {
	if lender, err := load.FindLender(tx); lender == nil {
		return nil, err
	}
	return store.All[string](tx, `SELECT slot FROM role_slots WHERE role IN (SELECT role FROM runs WHERE current AND step = 'cuts')`)
}

// loadSlots returns the slots that have counts, and the roles that those feed, by name.
func loadSlots(tx *store.Tx, names []string) (map[string]*scoredSlot, error) {
	roles, err := tx.Roles()
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, fault.NoCounts.Errorf("the file has no corpus counts to score by")
	}
	newRole := func(role store.Role) *scoredRole {
		return &scoredRole{Role: role, classes: map[int32]plausible.Vector{}, preferences: map[int32]plausible.Preference{}, proposals: map[int32][]plausible.Concept{}}
	}
	var learned []*scoredRole
	for _, role := range roles {
		r := newRole(role)
		err1 := stage.ClassPrior(tx, role, func(_, class int32, p float32) { r.prior = append(r.prior, plausible.Entry{Key: class, Weight: p}) })
		hasCuts, err2 := tx.Has(role, store.Cuts)
		if err := cmp.Or(err1, err2); err != nil {
			return nil, err
		}
		if r.prior = plausible.Sum(r.prior); hasCuts || len(r.prior) > 0 {
			learned = append(learned, r)
		}
	}
	anywhere := vectors{}
	newSlot := func(names []string, fed func(*scoredRole) bool) *scoredSlot {
		i := slices.IndexFunc(learned, fed)
		role := append(slices.Clip(learned), newRole(store.Role{}))[max(i, 0)]
		s := &scoredSlot{names: names, role: role, borrowed: i < 0, verbs: map[verbKey]*plausible.Verb{}, weights: plausible.Weights(""), anywhere: anywhere}
		if !s.borrowed {
			s.weights = plausible.Weights(role.Name)
		}
		if !s.borrowed && load.ModelRole(role.Role).Kind() > features.Subject {
			s.pooled = slices.Sorted(maps.Keys(load.SlotKinds(roles)))
		}
		return s
	}
	slots := map[string]*scoredSlot{}
	for _, role := range roles {
		if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(role.Slots, name) }) {
			slot := newSlot(role.Slots, func(r *scoredRole) bool { return r.No == role.No })
			slots[role.Name], slots[role.Relation] = slot, slot
		}
	}
	for _, name := range names {
		slots[name] = newSlot([]string{name}, func(r *scoredRole) bool { return slices.Contains(r.Slots, name) })
	}
	return slots, nil
}

func (s *scoredSlot) score(tx *store.Tx, pairings []pairing) error {
	var verbs []*term
	var nouns []int32
	for _, p := range pairings {
		if _, ok := s.verbs[keyOf(p.verb)]; !ok {
			s.verbs[keyOf(p.verb)], verbs = nil, append(verbs, p.verb)
		}
		nouns = claim(s.role.classes, nouns, p.noun.Word)
	}
	if err := cmp.Or(s.role.loadClasses(tx, nouns), s.loadVerbs(tx, verbs)); err != nil {
		return err
	}
	for _, p := range pairings {
		classes := s.role.classes[p.noun.Word]
		noun := plausible.Noun{
			Word: p.noun.Word, Classes: classes, Rate: plausible.Rate(classes, s.role.prior), Guess: p.noun.guess, Kinds: p.noun.kinds,
		}
		var sense *plausible.Preference
		if p.verb.Given >= 0 && !s.borrowed {
			preference := s.role.preferences[p.verb.Given]
			sense = &preference
		}
		var count float64
		if s.pooled != nil {
			count = s.anywhere[p.verb.Word].Count(p.noun.Word)
		}
		*p.terms = plausible.NewTerms(s.verbs[keyOf(p.verb)].Score(noun, sense, p.noun.givenKinds),
			s.role.confidence(p.verb, p.noun), count, cmp.Or(noun.Rate, noun.Guess))
	}
	return nil
}

// confidence returns that of the surest relation between the words, or between the senses that were named.
func (r *scoredRole) confidence(verb, noun *term) (best float64) {
	kinds := noun.kinds
	if noun.givenKinds != nil {
		kinds = noun.givenKinds
	}
	for _, synset := range verb.synsets {
		if verb.Given < 0 || verb.Given == synset {
			best = max(best, plausible.Confidence(r.proposals[synset], kinds))
		}
	}
	return best
}

// vectors collects the rows of a read by their first number.
type vectors map[int32]plausible.Vector

func (v vectors) add(of, key int32, weight float32) {
	v[of] = append(v[of], plausible.Entry{Key: key, Weight: weight})
}

func (s *scoredSlot) loadVerbs(tx *store.Tx, verbs []*term) error {
	if len(verbs) == 0 {
		return nil
	}
	var words, synsets, nouns []int32
	for _, verb := range verbs {
		words = append(words, verb.Word)
	}
	slices.Sort(words)
	counts, classes, commonest := vectors{}, vectors{}, vectors{}
	err := stage.NounsOf(tx, s.names, words, counts.add)
	if err == nil && s.pooled != nil {
		err = s.loadPooled(tx, words)
	}
	for _, verb := range verbs {
		if counts[verb.Word] = plausible.Sum(counts[verb.Word]); s.borrowed {
			commonest[verb.Word] = plausible.Commonest(counts[verb.Word])
			for _, noun := range commonest[verb.Word] {
				nouns = claim(s.role.classes, nouns, noun.Key)
			}
			continue
		}
		for _, synset := range verb.synsets {
			synsets = claim(s.role.preferences, synsets, synset)
		}
	}
	if s.borrowed {
		err = cmp.Or(err, s.role.loadClasses(tx, nouns))
	} else {
		err = cmp.Or(err, stage.ClassesOfVerbs(tx, s.role.Role, words, classes.add), s.role.loadPreferences(tx, synsets))
	}
	for _, verb := range verbs {
		own, preference := plausible.Sum(classes[verb.Word]), plausible.Indifferent
		if s.borrowed {
			own = plausible.FoldIn(commonest[verb.Word], s.role.classes, s.role.prior)
		} else {
			preferences := make([]plausible.Preference, len(verb.synsets))
			for i, synset := range verb.synsets {
				preferences[i] = s.role.preferences[synset]
			}
			preference = plausible.Blend(preferences, verb.weights)
		}
		s.verbs[keyOf(verb)] = plausible.NewVerb(counts[verb.Word], own, preference)
	}
	return err
}

func (s *scoredSlot) loadPooled(tx *store.Tx, verbs []int32) error {
	var wanted []int32
	for _, verb := range verbs {
		wanted = claim(s.anywhere, wanted, verb)
	}
	err := stage.NounsOf(tx, s.pooled, wanted, s.anywhere.add)
	for _, verb := range wanted {
		s.anywhere[verb] = plausible.Sum(s.anywhere[verb])
	}
	return err
}

func (r *scoredRole) loadClasses(tx *store.Tx, nouns []int32) error {
	if len(nouns) == 0 {
		return nil
	}
	slices.Sort(nouns)
	err := stage.ClassesOfNouns(tx, r.Role, nouns, vectors(r.classes).add)
	for _, noun := range nouns {
		r.classes[noun] = plausible.Sum(r.classes[noun])
	}
	return err
}

// loadPreferences gives equal weight to the cut, which is precise, and the relations, which are general.
func (r *scoredRole) loadPreferences(tx *store.Tx, synsets []int32) error {
	slices.Sort(synsets)
	cut, published := map[int32][]plausible.Concept{}, r.proposals
	into := func(concepts map[int32][]plausible.Concept) func(stage.Candidate) {
		return func(c stage.Candidate) {
			concepts[c.Verb] = append(concepts[c.Verb],
				plausible.Concept{Synset: c.Noun, Association: c.Association, Share: c.Share, WordOnly: c.WordOnly, Confidence: c.Confidence})
		}
	}
	err := cmp.Or(stage.BestCandidates(tx, r.Role, synsets, scoredCandidates, into(cut)), stage.ProposalsOf(tx, r.Role, synsets, into(published)))
	for _, synset := range synsets {
		r.preferences[synset] = plausible.Blend(
			[]plausible.Preference{plausible.NewPreference(cut[synset]), plausible.NewPreference(published[synset])}, []float64{0.5, 0.5})
	}
	return err
}
