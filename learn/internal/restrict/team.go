package restrict

import (
	"context"
	"hash/maphash"
	"runtime"

	"rolenet/kb/corpus"
	"rolenet/learn/internal/parallel"
)

// A Team classifies many uses at once. Each verb falls to one member, so that
// none shares or repeats what it works out about a verb.
type Team struct {
	members []*Classifier
	seed    maphash.Seed
}

// NewTeam returns a team that answers as k does, on all cores.
func NewTeam(k *Classifier) *Team {
	t := &Team{seed: maphash.MakeSeed()}
	for range runtime.GOMAXPROCS(0) {
		t.members = append(t.members, &Classifier{
			concepts: k.concepts.fresh(), entries: k.entries, preferences: k.preferences, verbs: map[string]*verbModel{},
		})
	}
	return t
}

// Each calls visit for every use, in no fixed order, with the classifier to ask about it.
func (t *Team) Each(ctx context.Context, uses []corpus.Use, visit func(k *Classifier, use int)) error {
	shares := make([][]int, len(t.members))
	for i, use := range uses {
		member := maphash.String(t.seed, use.Verb) % uint64(len(shares))
		shares[member] = append(shares[member], i)
	}
	return parallel.For(ctx, len(shares), func(member int) {
		for _, use := range shares[member] {
			visit(t.members[member], use)
		}
	})
}
