package wordnet

import (
	"cmp"
	"slices"
	"strings"
)

// StandardRoles are the roles for which WN-LMF has both "involved_X", on the verb, and "X".
var StandardRoles = []string{"agent", "patient", "instrument", "location", "result", "direction", "source_direction", "target_direction"}

// morphosemantic has the types that Princeton's editors gave to links from a verb
// to a derived noun, each with the role that it means, if it means just one.
var morphosemantic = map[string]string{
	"agent": "agent", "undergoer": "patient", "location": "location", "result": "result", "destination": "target_direction",
	"instrument": "instrument", "vehicle": "instrument", "body_part": "instrument", "material": "instrument",
	"uses": "", "by_means_of": "", "event": "", "state": "", "property": "",
}

// A RoleLink is a wordnet's own word that a noun fills a role of a verb.
type RoleLink struct {
	Verb, Noun int32
	Role       string // "patient"
	Type       string // "involved_patient", or a typed link's own: "undergoer"
	Stated     bool   // it is a role relation, and not a typed link between derived words
}

// RoleLinks returns those of the links that give a role, each once, by verb, role and noun.
func (l *Lexicon) RoleLinks() []RoleLink {
	var found []RoleLink
	for _, link := range l.Links {
		if r, ok := l.RoleLink(link); ok {
			found = append(found, r)
		}
	}
	return distinct(found)
}

func distinct(links []RoleLink) []RoleLink {
	slices.SortFunc(links, func(a, b RoleLink) int {
		return cmp.Or(cmp.Compare(a.Verb, b.Verb), cmp.Compare(a.Role, b.Role), cmp.Compare(a.Noun, b.Noun), cmp.Compare(a.Type, b.Type))
	})
	return slices.Compact(links)
}

// RoleLink returns what a link says of a role, if anything. A role relation counts
// under either name in either direction, since wordnets read WN-LMF both ways.
func (l *Lexicon) RoleLink(link Link) (RoleLink, bool) {
	name, subtype := link.Names()
	role := strings.TrimPrefix(name, "involved_")
	switch {
	case name == "other":
		role = morphosemantic[subtype]
		fromVerb := l.Synsets[link.From].POS == Verb && l.Synsets[link.To].POS == Noun
		return RoleLink{link.From, link.To, role, subtype, false}, role != "" && fromVerb
	case subtype != "":
		role = subtype
	case !slices.Contains(StandardRoles, role):
		return RoleLink{}, false
	}
	verb, noun := link.From, link.To
	if l.Synsets[verb].POS != Verb {
		verb, noun = noun, verb
	}
	return RoleLink{verb, noun, role, "involved_" + role, true}, l.Synsets[verb].POS == Verb && l.Synsets[noun].POS == Noun
}

// Names returns a link's relType in WN-LMF, and its dc:type, if any.
func (k Link) Names() (name, subtype string) {
	name, subtype, _ = strings.Cut(k.Type, ":")
	return name, subtype
}

// RoleTypes returns the [Link.Type] of a role relation on the verb, and on the noun.
func RoleTypes(role string) (forward, back string) {
	if slices.Contains(StandardRoles, role) {
		return "involved_" + role, role
	}
	return "involved:" + role, "role:" + role
}

// Links returns the links by which a lexicon would hold it.
func (r RoleLink) Links() []Link {
	if !r.Stated {
		return []Link{{From: r.Verb, To: r.Noun, Type: "other:" + r.Type}}
	}
	forward, back := RoleTypes(r.Role)
	return []Link{{From: r.Verb, To: r.Noun, Type: forward}, {From: r.Noun, To: r.Verb, Type: back}}
}
