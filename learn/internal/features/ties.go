package features

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"rolenet/kb/gloss"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/vec"
)

// A tie is something in the wordnet that points from a verb sense to a concept.
type tie struct {
	concept  int32
	source   int32
	strength float32 // from 0 to 1
	slot     string  // of a mention
}

// The sources of ties.
const (
	mentioned = 0                         // and on, by origin and kind
	placed    = mentioned + origins*Kinds // and on, by glossPlaces
	used      = placed + 4                // and on, by gloss.Tie
	derived   = used + gloss.Ties
	suffixed  = derived + 1 // its word is the verb's and more, as with doers and tools
	spelled   = derived + 2 // its word is the verb's
	domain    = derived + 3
	sources   = derived + 4
)

// glossPlaces has the slots of a gloss that say more than their kind.
var glossPlaces = map[string]int32{
	gloss.Topic: 0, gloss.Inner: 1, gloss.Owner: 2, "obl:into": 3, "obl:onto": 3, "obl:from": 3, "obl:through": 3, "obl:along": 3, "obl:across": 3,
}

func mentionSource(from origin, kind Kind) int32 { return mentioned + int32(from)*Kinds + int32(kind) }

const (
	leastTie = 0.05
	mostUses = 12 // for one verb sense
)

// Ties are what the wordnet says of each verb sense's nouns, with their senses told apart.
type Ties struct {
	*Corpus
	ties [][]tie
}

// A NounRanker appends the chance of each sense of a noun in its context.
type NounRanker func(chances []float32, noun int32, count float32) []float32

// NewTies gathers the ties. Each goroutine gets a ranker of its own.
func NewTies(ctx context.Context, c *Corpus, newRanker func() (*Context, NounRanker)) (*Ties, error) {
	t := &Ties{c, make([][]tie, c.Len())}
	byWord := make([][]int32, len(c.Verbs.Words))
	for verb := range int32(c.Len()) {
		if members := c.Members(verb); c.IsVerb(verb) && len(members) > 0 {
			byWord[c.chiefWord(verb)] = append(byWord[c.chiefWord(verb)], verb)
		}
	}
	return t, parallel.Each(ctx, len(byWord), func() func(int) {
		x, rank := newRanker()
		return func(word int) {
			for kind := range Kind(Kinds) {
				t.addMentions(x, int32(word), byWord[word], kind, rank)
			}
			for _, verb := range byWord[word] {
				t.ties[verb] = slices.Concat(t.ties[verb], c.useTies(verb), c.wordTies(verb))
			}
		}
	})
}

// chiefWord returns the word that the corpus tells most of a verb sense by.
func (c *Corpus) chiefWord(verb int32) int32 {
	return slices.MaxFunc(c.Members(verb), func(a, b sparse.Cell) int {
		return cmp.Compare(a.Value*saturate(c.verbWeights[a.Index]+1, 100), b.Value*saturate(c.verbWeights[b.Index]+1, 100))
	}).Index
}

func (t *Ties) addMentions(x *Context, word int32, senses []int32, kind Kind, rank NounRanker) {
	slot := t.Slots[max(0, slices.IndexFunc(t.Slots, func(s *Slot) bool { return s.Kind == kind }))]
	for _, verb := range senses {
		for _, m := range t.synsets[verb].mentions {
			if m.kind != kind {
				continue
			}
			if x.slot != slot || x.verb != word {
				x.Load(slot, word)
			}
			copy(x.verbGloss, t.glossVectors.Row(verb))
			for i, chance := range rank(nil, m.noun, slot.Counts[word].Count(m.noun)) {
				if concept := t.Nouns.Senses[m.noun][i].Synset; chance >= leastTie {
					t.ties[verb] = append(t.ties[verb], tie{concept, mentionSource(m.origin, kind), chance, m.slot})
					if place, ok := glossPlaces[m.slot]; ok {
						t.ties[verb] = append(t.ties[verb], tie{concept, placed + place, chance, ""})
					}
				}
			}
		}
	}
}

// useTies returns the nouns whose glosses most likely speak of this sense of a verb.
func (l *Lexicon) useTies(verb int32) []tie {
	var ties []tie
	for _, word := range l.Members(verb) {
		for _, u := range l.uses[word.Index] {
			likeness := max(0, vec.Dot(l.glossVectors.Row(verb), l.glossVectors.Row(u.noun)))
			if strength := vec.Sqrt(word.Value) * (0.3 + 0.7*likeness); strength >= leastTie {
				ties = append(ties, tie{u.noun, used + int32(u.tie), strength, ""})
			}
		}
	}
	weight := func(t tie) float32 { // a well-known concept is likelier to be wanted
		return t.strength * (2 + log1p(l.synsets[t.concept].tagged+float32(l.synsets[t.concept].descendants)))
	}
	slices.SortStableFunc(ties, func(a, b tie) int { return cmp.Compare(weight(b), weight(a)) })
	return ties[:min(len(ties), mostUses)]
}

// wordTies returns the nouns that are linked to a verb sense or spelled like it.
func (l *Lexicon) wordTies(verb int32) []tie {
	var ties []tie
	s := &l.synsets[verb]
	for _, concept := range s.derived {
		ties = append(ties, tie{concept, derived, 1, ""})
		for _, word := range s.members {
			stem := strings.TrimSuffix(l.Verbs.Words[word.Index], "e")
			if slices.ContainsFunc(l.Members(concept), func(noun sparse.Cell) bool {
				ending, ok := strings.CutPrefix(l.Nouns.Words[noun.Index], stem)
				return ok && strings.HasSuffix(ending, "r")
			}) {
				ties = append(ties, tie{concept, suffixed, 1, ""})
			}
		}
	}
	for _, word := range s.members {
		if noun := l.Nouns.Find(l.Verbs.Words[word.Index]); noun >= 0 {
			for _, sense := range l.Nouns.Senses[noun] {
				if strength := vec.Sqrt(word.Value * sense.Prior); strength >= 3*leastTie || slices.Contains(s.derived, sense.Synset) {
					ties = append(ties, tie{sense.Synset, spelled, strength, ""})
				}
			}
		}
	}
	for _, concept := range s.domains {
		ties = append(ties, tie{concept, domain, 1, ""})
	}
	return ties
}
