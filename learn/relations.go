package learn

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/parallel"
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
	p := &proposer{job: j, Evidence: e, rates: features.BaseRates(j.Graph, j.pairs), slots: load.SlotsOf(e.Corpus, j.role), numbers: j.NumbersOf(&e.Nouns)}
	options := publish.Options{Generality: j.settings.Generality, MinConfidence: j.role.MinConfidence, BaseRates: p.rates}
	if !e.Glossed && !j.borrows() {
		options.MinConfidence = min(1, options.MinConfidence+glosslessCaution)
	}
	proposals := make([][]relation.Relation, len(j.Synsets))
	admitted := make(judgements, len(j.Synsets))
	propose := func(verb int32, judged []model.Judgement) {
		judged = slices.DeleteFunc(judged, func(c model.Judgement) bool { return c.Basis == 0 || !options.Admits(c.Verdict) })
		if admitted[verb] = slices.Clone(judged); len(judged) == 0 {
			return
		}
		judged = slices.DeleteFunc(judged, func(c model.Judgement) bool { return !p.allows(verb, c.Concept) })
		// What the wordnet states is chosen like the rest, so that no worse concept takes its place.
		chosen := slices.DeleteFunc(publish.Choose(j.Graph, judged, e.Pairs[verb], options), func(r publish.Choice) bool { return j.states(verb, r.Concept) })
		for i, r := range chosen {
			proposals[verb] = append(proposals[verb], p.proposal(verb, r, i+1))
		}
	}
	switch {
	case j.judged != nil:
		err = parallel.For(ctx, len(j.judged), func(verb int) { propose(int32(verb), j.judged[verb]) })
	case j.borrows():
		err = j.judgeBorrowing(ctx, e, options, propose)
	default:
		err = model.Embedded().Judge(ctx, e, j.adaptation, options.Admits, propose)
	}
	rates := p.rates
	return func(tx *store.Tx) error {
		if err := relation.Put(tx, j.role, slices.Concat(proposals...)); err != nil {
			return err
		}
		return cmp.Or(stage.PutBaseRates(tx, j.role, rates), j.putJudgements(tx, admitted))
	}, err
}

// evidence gathers what the model needs to know of the role.
func (j *job) evidence(ctx context.Context) (*features.Evidence, error) {
	ties, err := j.Ties()
	if err != nil {
		return nil, err
	}
	pairs := j.modelPairs(ties.Lexicon)
	if j.addOwn(pairs); j.judged != nil {
		return &features.Evidence{Ties: ties, Role: load.ModelRole(j.role), Pairs: pairs}, nil
	}
	return features.NewEvidence(ctx, ties, load.ModelRole(j.role), load.SlotsOf(ties.Corpus, j.role), pairs, j.candidates)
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
	return p.job.fillers[concept] && p.job.Screen().Allows(verb, concept) &&
		!slices.ContainsFunc(p.job.rejected[verb], func(rejected int32) bool {
			return rejected == concept || slices.Contains(p.Parents(rejected), concept)
		})
}

func (p *proposer) proposal(verb int32, r publish.Choice, rank int) relation.Relation {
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
	grounds := basis(r.Basis, len(words) > 0)
	if p.job.lent(verb, r.Concept) {
		words, grounds = p.withLent(verb, r, words)
	}
	if p.job.links(verb, r.Concept) {
		if share == 0 {
			grounds = strings.TrimPrefix(grounds, "corpus") // the link was heard as a count
		}
		grounds = strings.TrimSpace(grounds + " link")
	}
	return relation.Relation{
		Verb: verb, Noun: r.Concept, Words: words, Facts: relation.Facts{
			Rank: rank, Association: round(association), Share: round(share), Confidence: round(r.Confidence), Basis: grounds,
		},
	}
}

// round keeps the digits that mean something.
func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }
