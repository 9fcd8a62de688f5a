package missing

import (
	"math"
	"slices"
	"strings"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/sparse"
)

// A Suggestion says where in the wordnet a noun may belong.
type Suggestion struct {
	Concept *wordnet.Synset // nil if nothing speaks for any
	Support float64         // the share of the votes that are at or just below it
	Like    []string        // the wordnet's nouns that say most for it
	Verbs   []Verb          // the noun's own that say most for it
}

// A Verb is one that has the noun in a slot.
type Verb struct {
	Word, Slot string
	Count      float64
}

// Near is the most levels above a noun's sense that a suggestion aims to be.
const Near = 3

// The nouns that are used most like an unknown one have a say of 1 together, and the others are measured by that.
const (
	neighbours = 30 // voters by usage, and by ending

	endingSay = 0.5
	headSay   = 1
	partSay   = 0.3 // of a head that no mark sets off

	levelShare   = 0.9 // of a vote, that passes one level up
	synonymShare = 0.5 // of a vote, that goes to the voter's own synset

	leastBorneOut = 0.1   // the share of its say that spelling has with no support from usage
	leastLikeness = 0.003 // so that an ending speaks where usage is silent
	leastFavour   = 0.02  // and so that a head's every sense can

	shown = 4 // nouns and verbs, as reasons
)

// A ballot lets the wordnet's nouns that are used or spelled like an unknown
// one vote for the concepts just above their senses. Each goroutine needs its own.
type ballot struct {
	*suggester
	likeness, voters, votes, reach *sparse.Accumulator
	climber                        *wordnet.Climber
}

func (s *suggester) newBallot() *ballot {
	nouns, synsets := len(s.senses), len(s.Synsets)
	return &ballot{
		s, sparse.NewAccumulator(nouns), sparse.NewAccumulator(nouns), sparse.NewAccumulator(synsets), sparse.NewAccumulator(synsets),
		wordnet.NewClimber(s.Lexicon),
	}
}

func (b *ballot) suggest(noun int32) Suggestion {
	for _, cell := range b.usage[noun] {
		b.likeness.AddRow(b.users[cell.Index], float64(cell.Value))
	}
	likeness := b.likeness.Take()
	nearest, rhyming := likeness.Top(neighbours), b.rhyming(b.words[noun], likeness)
	// Spelling may be alike by chance, so it has its full say only where usage bears it out.
	borneOut := func(nouns ...sparse.Cell) float64 {
		var best float32
		for _, n := range nouns {
			best = max(best, likeness.Count(n.Index))
		}
		if len(nearest) == 0 {
			return 1
		}
		return min(1, leastBorneOut+float64(best/nearest[len(nearest)-1].Value))
	}
	b.enrol(nearest, 1)
	b.enrol(rhyming, endingSay*borneOut(rhyming...))
	head, say := b.head(b.words[noun])
	if say < headSay {
		say *= borneOut(sparse.Cell{Index: head})
	}
	voters := b.voters.Take()
	for _, voter := range voters {
		for _, sense := range b.senses[voter.Index] {
			b.vote(sense.Synset, float64(voter.Value*sense.Prior), synonymShare)
		}
	}
	if head >= 0 {
		b.voteForHead(head, say)
		voters = sparse.Merge(append(voters, sparse.Cell{Index: head, Value: float32(say)}))
	}
	reach := b.reach.Take()
	votes := slices.DeleteFunc(b.votes.Take(), func(c sparse.Cell) bool { return !b.names(c.Index) })
	if len(votes) == 0 {
		return Suggestion{Verbs: b.telling(noun, nil)}
	}
	concept := votes.Top(1)[0].Index
	s := Suggestion{Concept: &b.Synsets[concept], Support: min(1, float64(reach.Count(concept))/voters.Sum())}
	for i, voter := range voters {
		voters[i].Value *= b.under(voter.Index, concept)
	}
	voters = slices.DeleteFunc(voters, func(c sparse.Cell) bool { return c.Value == 0 })
	for _, voter := range voters.Top(len(voters)) {
		if senses := b.senses[voter.Index]; len(s.Like) < shown && b.screen.AllowsWord(senses) && b.names(senses[0].Synset) {
			s.Like = append(s.Like, b.words[voter.Index])
		}
	}
	s.Verbs = b.telling(noun, voters)
	return s
}

// names reports whether a concept can be put before a reader: it has a word, and is no slur or ethnic group.
func (b *ballot) names(concept int32) bool {
	return len(b.Synsets[concept].Senses) > 0 && b.screen.Allows(concept, concept)
}

// enrol divides a say among some nouns, by the square of their likeness.
func (b *ballot) enrol(nouns []sparse.Cell, say float64) {
	var sum float64
	for _, n := range nouns {
		sum += float64(n.Value * n.Value)
	}
	for _, n := range nouns {
		b.voters.Add(n.Index, say*float64(n.Value*n.Value)/sum)
	}
}

// rhyming returns the nouns that end like a word and are used most like it. A longer ending counts for more.
func (b *ballot) rhyming(word string, likeness sparse.Row) []sparse.Cell {
	var cells []sparse.Cell
	for _, ending := range endings(word) {
		for _, noun := range b.endings[ending] {
			cells = append(cells, sparse.Cell{Index: noun, Value: likeness.Count(noun) + leastLikeness})
		}
	}
	return sparse.Merge(cells).Top(neighbours)
}

// head returns the longest noun that is the last part of a word, or -1, and
// its say: a part that no mark sets off may be there by chance.
func (b *ballot) head(word string) (noun int32, say float64) {
	const shortestHead, longestHead, shortestModifier = 4, 100, 2 // with no longest, time is the square of a word's length
	letters := []rune(word)
	for i := max(1, len(letters)-longestHead); i < len(letters); i++ {
		noun, ok := b.numbers[string(letters[i:])]
		switch marked := strings.ContainsRune("_-#=+|~", letters[i-1]); {
		case !ok || int(noun) >= len(b.senses):
		case marked && b.English():
			return noun, headSay
		case marked || i >= shortestModifier && len(letters)-i >= shortestHead:
			return noun, partSay
		}
	}
	return -1, 0
}

// voteForHead gives a head's say to its senses, mostly to those whose concepts the other voters favour.
func (b *ballot) voteForHead(head int32, say float64) {
	senses := b.senses[head]
	shares, sum := make([]float64, len(senses)), 0.0
	for i, sense := range senses {
		favour := leastFavour + b.reach.Sum(sense.Synset)
		b.climber.Climb(sense.Synset, func(ancestor int32, levels int) bool {
			favour += b.reach.Sum(ancestor) / float64(levels+1)
			return levels < Near
		})
		shares[i] = math.Sqrt(float64(sense.Prior)) * favour
		sum += shares[i]
	}
	for i, sense := range senses {
		b.vote(sense.Synset, say*shares[i]/sum, 1)
	}
}

// vote gives a weight to a synset's near ancestors, and a part of it to the synset itself.
func (b *ballot) vote(synset int32, weight, own float64) {
	b.votes.Add(synset, weight*own)
	b.reach.Add(synset, weight)
	b.climber.Climb(synset, func(ancestor int32, levels int) bool {
		b.votes.Add(ancestor, weight*math.Pow(levelShare, float64(levels)))
		b.reach.Add(ancestor, weight)
		return levels < Near
	})
}

// under returns the chance that a noun is at or below a concept.
func (b *ballot) under(noun, concept int32) (chance float32) {
	for _, sense := range b.senses[noun] {
		if b.Graph.Subsumes(concept, sense.Synset) {
			chance += sense.Prior
		}
	}
	return chance
}

// telling returns the verbs that a noun has most in common with some voters, and after them its most particular.
func (b *ballot) telling(noun int32, voters sparse.Row) (verbs []Verb) {
	const alone = 0.001
	usage := slices.Clone(b.usage[noun])
	for i, cell := range usage {
		common := float32(alone)
		for _, voter := range voters {
			common += voter.Value * b.usage[voter.Index].Count(cell.Index)
		}
		usage[i].Value *= common
	}
	for _, cell := range usage.Top(shown) {
		p := b.places[cell.Index]
		if b.screen.AllowsWord(load.Senses(b.Lexicon, p.verb, wordnet.Verb, b.Index.Senses(p.verb, wordnet.Verb))) {
			verbs = append(verbs, Verb{p.verb, p.slot, float64(b.counts[cell.Index].Count(noun))})
		}
	}
	return verbs
}
