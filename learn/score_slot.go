package learn

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"rolenet/kb"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/plausible"
)

// scoredCandidates is how many of a verb sense's candidates count towards a score.
const scoredCandidates = 300

// A scoredRole is what a scorer has read of a role.
type scoredRole struct {
	kb.Role
	prior     plausible.Vector
	classes   map[int32]plausible.Vector    // of each noun word
	tastes    map[int32]plausible.Taste     // of each verb synset
	proposals map[int32][]plausible.Concept // likewise
}

// A scoredSlot is what a scorer has read of a slot, or of all a role's slots together.
type scoredSlot struct {
	names    []string
	role     *scoredRole
	borrowed bool // the slot feeds no role that was learned, and has only the noun classes of another
	verbs    map[verbKey]*plausible.Verb

	weights  plausible.Terms
	pooled   []string // the slots in which a pair counts too
	anywhere vectors  // each verb's counts in those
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

// loadSlots returns the slots that have counts, and the roles that those feed, by name.
func loadSlots(tx *kb.Tx, names []string) (map[string]*scoredSlot, error) {
	roles, err := tx.Roles()
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("the file has no corpus counts to score by: use a file from `rolenet build`, or add them with `rolenet import corpus`")
	}
	newRole := func(role kb.Role) *scoredRole {
		return &scoredRole{Role: role, classes: map[int32]plausible.Vector{}, tastes: map[int32]plausible.Taste{}, proposals: map[int32][]plausible.Concept{}}
	}
	var learned []*scoredRole
	for _, role := range roles {
		r := newRole(role)
		err1 := tx.ClassPrior(role, func(_, class int32, p float32) { r.prior = append(r.prior, plausible.Entry{Key: class, Weight: p}) })
		hasCuts, err2 := tx.Has(role, kb.Cuts)
		if err := cmp.Or(err1, err2); err != nil {
			return nil, err
		}
		if r.prior = plausible.Sum(r.prior); hasCuts || len(r.prior) > 0 {
			learned = append(learned, r)
		}
	}
	newSlot := func(names []string, fed func(*scoredRole) bool) *scoredSlot {
		i := slices.IndexFunc(learned, fed)
		role := append(slices.Clip(learned), newRole(kb.Role{}))[max(i, 0)]
		s := &scoredSlot{names: names, role: role, borrowed: i < 0, verbs: map[verbKey]*plausible.Verb{}, weights: plausible.Weights(""), anywhere: vectors{}}
		if !s.borrowed {
			s.weights = plausible.Weights(role.Name)
		}
		if !s.borrowed && modelRole(role.Role).Kind() > features.Subject {
			s.pooled = slices.Sorted(maps.Keys(slotKinds(roles)))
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

func (s *scoredSlot) score(tx *kb.Tx, pairings []pairing) error {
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
		var sense *plausible.Taste
		if p.verb.Given >= 0 && !s.borrowed {
			taste := s.role.tastes[p.verb.Given]
			sense = &taste
		}
		*p.terms = plausible.NewTerms(s.verbs[keyOf(p.verb)].Score(noun, sense, p.noun.givenKinds),
			s.role.confidence(p.verb, p.noun), s.anywhere[p.verb.Word].Count(p.noun.Word), cmp.Or(noun.Rate, noun.Guess))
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

func (s *scoredSlot) loadVerbs(tx *kb.Tx, verbs []*term) error {
	if len(verbs) == 0 {
		return nil
	}
	var words, synsets, nouns []int32
	for _, verb := range verbs {
		words = append(words, verb.Word)
	}
	slices.Sort(words)
	counts, classes, commonest := vectors{}, vectors{}, vectors{}
	err := tx.NounsOf(s.names, words, counts.add)
	if err == nil && s.pooled != nil {
		err = tx.NounsOf(s.pooled, words, s.anywhere.add)
	}
	for _, verb := range verbs {
		s.anywhere[verb.Word] = plausible.Sum(s.anywhere[verb.Word])
		if counts[verb.Word] = plausible.Sum(counts[verb.Word]); s.borrowed {
			commonest[verb.Word] = plausible.Commonest(counts[verb.Word])
			for _, noun := range commonest[verb.Word] {
				nouns = claim(s.role.classes, nouns, noun.Key)
			}
			continue
		}
		for _, synset := range verb.synsets {
			synsets = claim(s.role.tastes, synsets, synset)
		}
	}
	if s.borrowed {
		err = cmp.Or(err, s.role.loadClasses(tx, nouns))
	} else {
		err = cmp.Or(err, tx.ClassesOfVerbs(s.role.Role, words, classes.add), s.role.loadTastes(tx, synsets))
	}
	for _, verb := range verbs {
		own, taste := plausible.Sum(classes[verb.Word]), plausible.Indifferent
		if s.borrowed {
			own = plausible.FoldIn(commonest[verb.Word], s.role.classes, s.role.prior)
		} else {
			tastes := make([]plausible.Taste, len(verb.synsets))
			for i, synset := range verb.synsets {
				tastes[i] = s.role.tastes[synset]
			}
			taste = plausible.Blend(tastes, verb.weights)
		}
		s.verbs[keyOf(verb)] = plausible.NewVerb(counts[verb.Word], own, taste)
	}
	return err
}

func (r *scoredRole) loadClasses(tx *kb.Tx, nouns []int32) error {
	if len(nouns) == 0 {
		return nil
	}
	slices.Sort(nouns)
	err := tx.ClassesOfNouns(r.Role, nouns, vectors(r.classes).add)
	for _, noun := range nouns {
		r.classes[noun] = plausible.Sum(r.classes[noun])
	}
	return err
}

// loadTastes gives equal weight to the cut, which is precise, and the relations, which are general.
func (r *scoredRole) loadTastes(tx *kb.Tx, synsets []int32) error {
	slices.Sort(synsets)
	cut, published := map[int32][]plausible.Concept{}, r.proposals
	into := func(concepts map[int32][]plausible.Concept) func(kb.Candidate) {
		return func(c kb.Candidate) {
			concepts[c.Verb] = append(concepts[c.Verb],
				plausible.Concept{Synset: c.Noun, Association: c.Association, Share: c.Share, WordOnly: c.WordOnly, Confidence: c.Confidence})
		}
	}
	err := cmp.Or(tx.BestCandidates(r.Role, synsets, scoredCandidates, into(cut)), tx.ProposalsOf(r.Role, synsets, into(published)))
	for _, synset := range synsets {
		r.tastes[synset] = plausible.Blend(
			[]plausible.Taste{plausible.NewTaste(cut[synset]), plausible.NewTaste(published[synset])}, []float64{0.5, 0.5})
	}
	return err
}
