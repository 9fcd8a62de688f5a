package annotate

import (
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
)

// arguments gives each of a use's its role and its concept, now that the verb's sense is known.
func (w *worker) arguments(use corpus.Use, pairs []*pair, verb Answer) []Argument {
	args := make([]Argument, len(use.Args))
	transitive := slices.ContainsFunc(use.Args, func(a corpus.Arg) bool { return a.Slot == corpus.Object })
	for i, arg := range use.Args {
		p, a := pairs[i], &args[i]
		if p == nil { // the slot is all that is known
			p = &pair{synset: -1}
			switch {
			case verb.Sense != "" && arg.Slot == corpus.Object:
				p.roles[features.Patient] = 1
			case verb.Sense != "" && arg.Slot == corpus.Subject && transitive:
				p.roles[features.Agent] = 1
			default:
				continue
			}
		}
		a.Sense, a.Chance = p.sense, float64(p.chance)
		chances := p.roles
		if transitive && arg.Slot == corpus.Subject {
			chances[features.Patient] = 0
		}
		a.Role, a.Concept = w.role(likeliest(chances), arg.Slot, verb.Synset, p.synset)
	}
	return args
}

// likeliest returns a class of the role model. One of the roles that it knows
// must be likelier than having none of those.
func likeliest(chances model.RoleChances) features.Role {
	known := chances[:features.OtherRole]
	switch best := slices.Max(known); {
	case best >= chances[features.OtherRole]+chances[model.NoRole]:
		return features.Role(slices.Index(known, best))
	case chances[features.OtherRole] > chances[model.NoRole]:
		return features.OtherRole
	}
	return model.NoRole
}

// role returns the file's role for one of the model's, and the concept that
// covers the noun in it. The model cannot tell the other roles apart, so of
// those that have the slot it is one with such a concept, or else a user's own.
func (a *Annotator) role(modelled features.Role, slot string, verb, noun int32) (name, concept string) {
	for _, role := range a.roles {
		if load.ModelRole(role) != modelled || modelled == features.OtherRole && !slices.Contains(role.Slots, slot) {
			continue
		}
		if concept = a.covering(role, verb, noun); concept != "" || modelled != features.OtherRole {
			return role.Name, concept
		} else if name == "" && !role.Standard() {
			name = role.Name
		}
	}
	return name, ""
}

// covering returns the key of the nearest published concept above a noun synset, or "".
func (a *Annotator) covering(role store.Role, verb, noun int32) string {
	if claims := a.claims[verb]; noun >= 0 && len(claims) > 0 {
		for _, above := range a.Graph.Subsumers(noun) {
			if slices.ContainsFunc(claims, func(c relation.Brief) bool { return c.Role == role.No && c.Noun == above }) {
				return a.Concepts.SynsetName(above)
			}
		}
	}
	return ""
}
