package model

import (
	"context"
	"slices"

	"rolenet/learn/internal/features"
	"rolenet/learn/internal/vec"
)

// NoRole is the class of a noun that is no argument of its verb. The other
// classes of the role model are the roles up to [features.OtherRole].
const NoRole = features.OtherRole + 1

// RoleChances has the chance of each class of the role model.
type RoleChances [NoRole + 1]float32

// A Reader tells the senses and the roles of the nouns in one slot of one verb.
// Each goroutine needs its own.
type Reader struct {
	*features.Context
	nounWeights [features.Kinds][]float32
	verbWeights [features.Kinds][]float32
	roles       *pass
	verb        int32

	nounScores map[*features.Slot][][]float32 // of each noun's senses, before the verb is seen
}

// NewReader returns a reader that is yet to be given a verb.
func (m *Model) NewReader(c *features.Corpus) *Reader {
	r := &Reader{Context: c.NewContext(), roles: newPass(m.Role), nounScores: map[*features.Slot][][]float32{}}
	r.nounWeights, r.verbWeights = m.NounSense.byKind(c.Lexicon), m.VerbSense.byKind(c.Lexicon)
	return r
}

func (r *Ranker) byKind(l *features.Lexicon) (weights [features.Kinds][]float32) {
	for kind := range weights {
		weights[kind] = r.Weights(Circumstances(l, features.Kind(kind)))
	}
	return weights
}

// Load turns the reader to a verb's slot.
func (r *Reader) Load(slot *features.Slot, verb int32) {
	r.Context.Load(slot, verb)
	r.verb = verb
	r.roles.share(0, r.VerbRole())
}

// AppendNounSenses appends the chance of each sense of a noun that the verb has so many times in the slot.
func (r *Reader) AppendNounSenses(chances []float32, noun int32, count float32) []float32 {
	const hopeless = 5 // a sense that starts so far behind is not worth the look at its context
	if len(r.Nouns.Senses[noun]) == 1 {
		return append(chances, 1)
	}
	var f features.InContext
	weights, before := r.nounWeights[r.Slot().Kind][:len(f)], r.scoresBefore(noun)
	for sense, score := range before {
		if score > -hopeless {
			r.NounInContext(&f, noun, sense, count)
			for i, w := range weights {
				score += w * f[i]
			}
		}
		chances = append(chances, score)
	}
	vec.Softmax(chances[len(chances)-len(before):])
	return chances
}

// scoresBefore returns what a noun's senses score whatever the verb, less the best of those scores.
func (r *Reader) scoresBefore(noun int32) []float32 {
	scores := r.nounScores[r.Slot()]
	if scores == nil {
		scores = make([][]float32, len(r.Nouns.Words))
		r.nounScores[r.Slot()] = scores
	}
	if scores[noun] == nil {
		scores[noun] = make([]float32, len(r.Nouns.Senses[noun]))
		for sense := range scores[noun] {
			scores[noun][sense] = features.Dot(r.NounSense(new(features.InContext), noun, sense), r.nounWeights[r.Slot().Kind])
		}
		best := slices.Max(scores[noun])
		for sense := range scores[noun] {
			scores[noun][sense] -= best
		}
	}
	return scores[noun]
}

// Role gives the chance of each role for a noun that the verb has so many times in the slot.
func (r *Reader) Role(chances *RoleChances, noun int32, count float32) {
	r.roles.score(chances[:], r.NounRole(noun, count))
	vec.Softmax(chances[:])
}

// Ties reads the nouns of the verbs' glosses as it would those of the corpus.
func (m *Model) Ties(ctx context.Context, c *features.Corpus) (*features.Ties, error) {
	return features.NewTies(ctx, c, func() (*features.Context, features.NounRanker) {
		r := m.NewReader(c)
		return r.Context, r.AppendNounSenses
	})
}

// VerbSenses returns the chance of each of the verb's senses, for one noun after another. It reuses chances.
func (r *Reader) VerbSenses(chances []float32, nouns []int32) []float32 {
	senses := len(r.Verbs.Senses[r.verb])
	chances = slices.Grow(chances[:0], senses*len(nouns))[:senses*len(nouns)]
	if senses == 1 || len(nouns) == 0 {
		for i := range chances {
			chances[i] = 1
		}
		return chances
	}
	for sense := range senses {
		r.ScoreVerbSense(sense, nouns, r.verbWeights[r.Slot().Kind], func(i int, score float32) { chances[i*senses+sense] = score })
	}
	for i := range nouns {
		vec.Softmax(chances[i*senses:][:senses])
	}
	return chances
}
