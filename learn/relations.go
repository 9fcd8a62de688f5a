package learn

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"rolenet/kb"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/publish"
)

// Without glosses few relations are sure, so the doubtful ones would make up too much of the whole.
const glosslessCaution = 0.08

// relations has the model judge each verb sense's concepts, and proposes the best.
func (j *job) relations(ctx context.Context) (write, error) {
	e, err := j.evidence(ctx)
	if err != nil {
		return nil, err
	}
	p := &proposer{job: j, Evidence: e, rates: features.BaseRates(j.Graph, j.pairs), slots: slotsOf(e.Corpus, j.role), numbers: j.numbersOf(&e.Nouns)}
	options := publish.Options{Generality: j.plan.Generality, MinConfidence: j.role.MinConfidence, BaseRates: p.rates}
	if !e.Glossed {
		options.MinConfidence = min(1, options.MinConfidence+glosslessCaution)
	}
	proposals := make([][]kb.Proposal, len(j.Synsets))
	err = model.Embedded().Judge(ctx, e, j.adaptation, func(verb int32, judged []model.Judgement) {
		judged = slices.DeleteFunc(judged, func(c model.Judgement) bool { return c.Basis == 0 || !p.allows(verb, c.Concept) })
		for i, r := range publish.Choose(j.Graph, judged, e.Pairs[verb], options) {
			proposals[verb] = append(proposals[verb], p.proposal(verb, r, i+1))
		}
	})
	rates := p.rates
	return func(tx *kb.Tx) error {
		if err := tx.PutProposals(j.role, slices.Concat(proposals...)); err != nil {
			return err
		}
		return tx.PutBaseRates(j.role, rates)
	}, err
}

// evidence gathers what the model needs to know of the role.
func (j *job) evidence(ctx context.Context) (*features.Evidence, error) {
	ties, err := j.ties()
	if err != nil {
		return nil, err
	}
	return features.NewEvidence(ctx, ties, modelRole(j.role), slotsOf(ties.Corpus, j.role), j.modelPairs(ties.Lexicon), j.candidates)
}

// A proposer turns a role's chosen concepts into rows.
type proposer struct {
	job *job
	*features.Evidence
	rates   []float64
	slots   []*features.Slot
	numbers []int32 // of the lexicon's nouns in the file
}

// allows reports whether a concept may be proposed. One just above a rejected
// concept would claim again what a reviewer has denied.
func (p *proposer) allows(verb, concept int32) bool {
	return p.job.fillers[concept] && p.job.screen().Allows(verb, concept) &&
		!slices.ContainsFunc(p.job.rejected[verb], func(rejected int32) bool {
			return rejected == concept || slices.Contains(p.Parents(rejected), concept)
		})
}

func (p *proposer) proposal(verb int32, r publish.Relation, rank int) kb.Proposal {
	var share, association float64
	row := p.job.pairs[verb]
	for _, cell := range row {
		if p.Subsumes(r.Concept, cell.Index) {
			share += float64(cell.Value)
		}
	}
	if share > 0 {
		share /= row.Sum()
		association = share / p.rates[r.Concept]
	}
	words := p.words(verb, r.Concept)
	return kb.Proposal{
		Verb: verb, Noun: r.Concept, Rank: int32(rank), Association: round(association), Share: round(share), Confidence: round(r.Confidence),
		Basis: basis(r.Basis, len(words) > 0), Evidence: words,
	}
}

// round keeps the digits that mean something.
func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// basis names what a relation rests on. Something nearly always has a slight
// say, which is named only where nothing speaks plainly.
func basis(b features.Basis, shown bool) string {
	if shown || b&(features.Gloss|features.Derivation) != 0 {
		b &^= features.FarGloss | features.Relatives | features.Counts | features.Frames
	} else if b&features.Frames != 0 {
		b &^= features.FarGloss
	}
	var names []string
	add := func(name string, holds bool) {
		if holds {
			names = append(names, name)
		}
	}
	add("corpus", shown || b&features.Counts != 0)
	add("gloss", b&(features.Gloss|features.FarGloss) != 0)
	add("derivation", b&features.Derivation != 0)
	add("frames", b&features.Frames != 0)
	add("relatives", b&features.Relatives != 0)
	return strings.Join(names, " ")
}

// A relation's evidence is at most so many words. Each must have about one
// occurrence in the two senses, and the verb's sense must be a likely one for it.
const (
	mostWords        = 6
	leastOccurrences = 0.5
	leastVerbChance  = 0.25

	// One stray sentence must not put a kind of person on show as a verb's victim.
	leastOfPersons = 2.5
)

// words returns the corpus nouns that weigh most for a relation, in order of number.
func (p *proposer) words(verb, concept int32) []kb.EvidenceWord {
	pairs := slices.DeleteFunc(slices.Clone(p.Pairs[verb]), func(pair features.Pair) bool {
		return pair.Count < leastOccurrences || pair.Word >= 0 && pair.VerbChance < leastVerbChance || !p.Subsumes(concept, pair.Noun) ||
			pair.Count < leastOfPersons && pair.Noun != concept && p.IsPerson(pair.Noun)
	})
	slices.SortStableFunc(pairs, func(a, b features.Pair) int { return cmp.Compare(b.Weight, a.Weight) })
	var words []kb.EvidenceWord
	for _, pair := range pairs {
		if pair.Word < 0 && len(words) < mostWords {
			pair.Word, pair.Count = p.commonest(verb, pair)
		}
		if pair.Word < 0 || !p.job.screen().Allows(verb, pair.Noun) || !p.job.screen().AllowsWord(p.Nouns.Senses[pair.Word]) {
			continue
		}
		i := slices.IndexFunc(words, func(w kb.EvidenceWord) bool { return w.Word == p.numbers[pair.Word] })
		if i < 0 && len(words) < mostWords {
			i, words = len(words), append(words, kb.EvidenceWord{Word: p.numbers[pair.Word]})
		}
		if i >= 0 {
			words[i].Count, words[i].Weight = round(words[i].Count+float64(pair.Count)), round(words[i].Weight+float64(pair.Weight))
		}
	}
	slices.SortFunc(words, func(a, b kb.EvidenceWord) int { return cmp.Compare(a.Word, b.Word) })
	return words
}

// commonest traces a pair that names no word to the one of its noun's that the
// verb has most often, or -1.
func (p *proposer) commonest(verb int32, pair features.Pair) (word int32, count float32) {
	word = -1
	for _, noun := range p.Members(pair.Noun) {
		var sum float32
		for _, slot := range p.slots {
			for _, member := range p.Members(verb) {
				sum += slot.Counts[member.Index].Count(noun.Index)
			}
		}
		if sum > count {
			word, count = noun.Index, sum
		}
	}
	return word, min(count, pair.Count)
}
