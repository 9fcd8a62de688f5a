package features

import (
	"context"
	"slices"

	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/treecut"
)

// A Role is a thematic role as the labels know it.
type Role uint8

// The roles.
const (
	Patient Role = iota
	Agent
	Instrument
	Location
	OtherRole      // any other, such as a user's own
	SubjectPatient // the patient of a verb sense that takes no object

	// Roles is the number of the above.
	Roles = iota
)

// Kind returns the kind of slot in which a role mostly stands.
func (r Role) Kind() Kind {
	return [Roles]Kind{Patient: Object, Agent: Subject, Instrument: Means, Location: Place, OtherRole: Other, SubjectPatient: Subject}[r]
}

// A Pair is the evidence that a noun synset fills a role of a verb sense.
type Pair struct {
	Noun   int32
	Weight float32

	Word                   int32   // the noun that gave most of the weight, or -1
	Count                  float32 // the part of that word's occurrences that belongs here
	VerbChance, NounChance float32 // of the two senses, on average
	RoleChance             float32
}

// Weights returns the pairs' weights alone.
func Weights(pairs [][]Pair) sparse.Matrix {
	weights := make(sparse.Matrix, len(pairs))
	for verb, row := range pairs {
		weights[verb] = make(sparse.Row, len(row))
		for i, p := range row {
			weights[verb][i] = sparse.Cell{Index: p.Noun, Value: p.Weight}
		}
	}
	return weights
}

// Evidence is all that is known of one role. It is safe for concurrent use.
type Evidence struct {
	*Ties
	Role       Role
	Pairs      [][]Pair // of each verb sense, in order of noun
	Candidates [][]treecut.Candidate

	kind      Kind
	slots     []string
	baseRates []float64
	ownRates  []float32    // the share of all pairs' weight that is at each concept
	shares    []sparse.Row // of each verb sense's main concepts
	portraits lazy[*portrait]
}

// leastShare is that of the smallest concept that the corpus alone can put forward.
const leastShare = 0.015

// BaseRates returns the share of all counts that is at or below each concept.
func BaseRates(g *taxonomy.Graph, counts sparse.Matrix) []float64 {
	pooled := counts.Pooled(g.Len())
	rates, total := make([]float64, g.Len()), pooled.Sum()
	for _, cell := range pooled {
		for _, c := range g.Subsumers(cell.Index) {
			rates[c] += float64(cell.Value) / total
		}
	}
	return rates
}

// NewEvidence sums up a role's sense pairs.
func NewEvidence(ctx context.Context, t *Ties, role Role, slots []*Slot, pairs [][]Pair, candidates [][]treecut.Candidate) (*Evidence, error) {
	e := &Evidence{
		Ties: t, Role: role, kind: role.Kind(), Pairs: pairs, Candidates: candidates,
		ownRates: make([]float32, t.Len()), shares: make([]sparse.Row, t.Len()),
	}
	e.portraits = newLazy(t.Len(), e.portray)
	for _, s := range slots {
		if e.slots = append(e.slots, s.Name); role == OtherRole {
			e.kind = min(e.kind, s.Kind)
		}
	}
	if role == OtherRole {
		e.Ties = e.fillingTies()
	}
	pooled := Weights(pairs).Pooled(t.Len())
	e.baseRates = BaseRates(t.Graph, sparse.Matrix{pooled})
	total := pooled.Sum()
	for _, cell := range pooled {
		e.ownRates[cell.Index] = float32(float64(cell.Value) / total)
	}
	return e, parallel.Each(ctx, len(pairs), func() func(int) {
		sum := sparse.NewAccumulator(t.Len())
		return func(verb int) {
			total := 2.0 // so that little evidence gives small shares
			for _, p := range pairs[verb] {
				total += float64(p.Weight)
			}
			for _, p := range pairs[verb] {
				sum.AddAll(t.Subsumers(p.Noun), float64(p.Weight)/total)
			}
			for _, concept := range sum.Touched() {
				if share := sum.Sum(concept); share >= leastShare {
					e.shares[verb] = append(e.shares[verb], sparse.Cell{Index: concept, Value: float32(share)})
				}
			}
			sum.Reset()
		}
	})
}

// fillingTies returns the ties that put a noun in one of the role's slots. What
// the others mean for a role cannot be known without its labels.
func (e *Evidence) fillingTies() *Ties {
	filling := &Ties{e.Corpus, make([][]tie, e.Len())}
	for verb, ties := range e.ties {
		filling.ties[verb] = slices.DeleteFunc(slices.Clone(ties), func(t tie) bool { return !e.fillsKind(t, e.kind) })
	}
	return filling
}

func (e *Evidence) fillsKind(t tie, kind Kind) bool {
	return t.source < placed && Kind(t.source%Kinds) == kind && (kind != Other || slices.Contains(e.slots, t.slot))
}

// RoleOf returns the role as it applies to a verb sense.
func (e *Evidence) RoleOf(verb int32) Role {
	if e.Role == Patient && e.Frames(verb).NoObject() {
		return SubjectPatient
	}
	return e.Role
}

// rivals returns the other senses of a verb sense's chief word.
func (e *Evidence) rivals(verb int32) []int32 {
	if len(e.Members(verb)) == 0 {
		return nil
	}
	var rivals []int32
	for _, s := range e.Verbs.Senses[e.chiefWord(verb)] {
		rivals = append(rivals, s.Synset)
	}
	rivals = slices.DeleteFunc(rivals, func(s int32) bool { return s == verb })
	return rivals[:min(len(rivals), mostRelatives)]
}
