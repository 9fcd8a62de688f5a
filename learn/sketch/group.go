package sketch

import (
	"math"
	"slices"

	"rolenet/kb/collocation"
	"rolenet/kb/lookup"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
)

// none stands for a synset that the file does not tell.
const none = -1

// An entry is a collocate with the senses of both words, and the concept of the noun.
type entry struct {
	collocation.Collocate
	verb, noun, concept int32
}

// sides returns the sense of the sketched word, and that of the collocate.
func (g *grouper) sides(e entry) (own, other int32) {
	if g.reading.POS == wordnet.Verb {
		return e.verb, e.noun
	}
	return e.noun, e.verb
}

// entries gives a slot's collocates their senses, and drops those that are not to be shown.
func (g *grouper) entries(slot string, collocates []collocation.Collocate) (entries []entry) {
	var roles []int32
	for _, role := range g.roles {
		if feeds(slot, role) {
			roles = append(roles, role.No)
		}
	}
	for _, c := range collocates {
		verbs, nouns := g.own, g.senses[c.Word]
		if g.reading.POS == wordnet.Noun {
			verbs, nouns = nouns, verbs
		}
		e := g.assign(c, roles, verbs, nouns)
		own, _ := g.sides(e)
		if g.shows(e) && (g.reading.Given < 0 || own == g.Places[g.reading.Given]) {
			entries = append(entries, e)
		}
	}
	return entries
}

// shows holds a collocate to the rules for a relation's evidence.
func (g *grouper) shows(e entry) bool {
	senses := g.senses[e.Word]
	if !g.screen.AllowsWord(senses) {
		return false
	} else if g.reading.POS == wordnet.Noun || len(senses) == 0 {
		return true
	}
	noun := known(e.noun, senses[0].Synset)
	return g.screen.Allows(known(e.verb, g.own[0].Synset), noun)
}

func known(synset, otherwise int32) int32 {
	if synset == none {
		return otherwise
	}
	return synset
}

// A sense pair's count is that of all its synsets' words, so the priors must
// tell how much of it is these two words'. They do not get a full say, as the count has had them once.
const priorPower = 0.5

// A relation stands in for a sense pair that was too slight to be stored.
const relationCount = 0.2

// assign finds the pair of senses that has the most evidence in some roles.
func (g *grouper) assign(c collocation.Collocate, roles []int32, verbs, nouns []features.Sense) entry {
	e, best := entry{c, only(verbs), only(nouns), none}, 0.0
	for _, verb := range verbs {
		for _, noun := range nouns {
			for _, role := range roles {
				concept, confidence := g.covering(claim{role, verb.Synset, noun.Synset})
				count := g.pairs[claim{role, verb.Synset, noun.Synset}] + relationCount*confidence
				if count == 0 || !g.screen.AllowsWord([]features.Sense{{Synset: verb.Synset, Prior: 1}, {Synset: noun.Synset, Prior: 1}}) {
					continue
				}
				if worth := count * math.Pow(float64(verb.Prior*noun.Prior), priorPower); worth > best {
					e, best = entry{c, verb.Synset, noun.Synset, concept}, worth
				}
			}
		}
	}
	return e
}

func only(senses []features.Sense) int32 {
	if len(senses) != 1 {
		return none
	}
	return senses[0].Synset
}

// covering returns the narrowest concept of a relation that covers a pair.
func (g *grouper) covering(pair claim) (concept int32, confidence float64) {
	concept = none
	above := g.graph.Subsumers(pair.noun)
	for _, r := range g.relations[verbRole{pair.role, pair.verb}] {
		if i := slices.Index(above, r.concept); i >= 0 {
			concept, confidence, above = r.concept, r.confidence, above[:i]
		}
	}
	return concept, confidence
}

// A concept that nouns have in common says something if it is this far from the root, and this near to them.
const leastDepth, mostLevels = 3, 4

// common returns the narrowest concept that an entry's noun has in common with another of the same verb sense.
func (g *grouper) common(e entry, entries []entry) int32 {
	above := func(e entry) []int32 {
		if len(g.senses[e.Word]) == 0 {
			return nil
		}
		noun := known(e.noun, g.senses[e.Word][0].Synset)
		return slices.DeleteFunc(slices.Clone(g.graph.Subsumers(noun)), func(concept int32) bool {
			return g.graph.Depth(concept) < max(leastDepth, g.graph.Depth(noun)-mostLevels)
		})
	}
	for _, concept := range above(e) {
		if g.screen.Allows(known(e.verb, g.own[0].Synset), concept) && slices.ContainsFunc(entries, func(other entry) bool {
			return other.Word != e.Word && other.verb == e.verb && other.concept == none && slices.Contains(above(other), concept)
		}) {
			return concept
		}
	}
	return none
}

// group sorts entries, which come best first, by sense and concept.
func (g *grouper) group(entries []entry) (senses []Sense) {
	for _, e := range entries {
		if e.concept == none && g.reading.POS == wordnet.Verb {
			e.concept = g.common(e, entries)
		}
		own, other := g.sides(e)
		sense, concept := g.synset(own, g.reading.Word), g.synset(e.concept, "")
		i := slices.IndexFunc(senses, func(s Sense) bool { return same(s.Synset, sense) })
		if i < 0 {
			i, senses = len(senses), append(senses, Sense{Synset: sense})
		}
		groups := senses[i].Groups
		j := slices.IndexFunc(groups, func(group Group) bool { return same(group.Concept, concept) })
		if j < 0 {
			j, groups = len(groups), append(groups, Group{Concept: concept})
		}
		groups[j].Collocates = append(groups[j].Collocates, Collocate{e.Collocate, g.synset(other, e.Word)})
		senses[i].Groups = groups
	}
	return senses
}

func (g *grouper) synset(place int32, word string) *lookup.Synset {
	if place == none {
		return nil
	}
	return new(g.Synset(place, word))
}

func same(a, b *lookup.Synset) bool { return a == b || a != nil && b != nil && a.No == b.No }
