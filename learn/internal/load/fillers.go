package load

import (
	"math"
	"slices"

	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/taxonomy"
)

// Fillers tells for each synset whether it can fill the role, as the view
// role_concepts has it. One that an allowed and a forbidden concept reach in
// equally many steps cannot.
//
// The trained model needs no built-in concepts for the roles that it knows. Where those allow
// something, a user's allowed concept adds to them, and so does not close the role to the rest.
func Fillers(g *taxonomy.Graph, role store.Role, concepts []store.RoleConcept, modelled bool) []bool {
	modelled = modelled && ModelRole(role) != features.OtherRole
	const unreached = math.MaxInt32
	fillers, steps := make([]bool, g.Len()), slices.Repeat([]int32{unreached}, g.Len())
	open := !slices.ContainsFunc(concepts, func(c store.RoleConcept) bool { return c.Allowed }) ||
		modelled && slices.ContainsFunc(concepts, func(c store.RoleConcept) bool { return c.Allowed && c.BuiltIn })
	for _, c := range concepts {
		if c.Synset >= 0 && (!c.BuiltIn || !modelled && steps[c.Synset] > 0) {
			fillers[c.Synset], steps[c.Synset] = c.Allowed, 0
		}
	}
	for _, s := range g.TopDown() {
		if steps[s] == 0 {
			continue
		}
		fillers[s] = open
		for _, p := range g.Parents(s) {
			if steps[p] != unreached && (steps[p]+1 < steps[s] || steps[p]+1 == steps[s] && !fillers[p]) {
				fillers[s], steps[s] = fillers[p], steps[p]+1
			}
		}
	}
	return fillers
}
