package wordnet

import (
	"cmp"
	"fmt"
	"strings"

	"rolenet/kb/input"
)

// An Extension is a LexiconExtension whose base is not in its file. A base that
// has been read has lost the ids of its entries, so only role links can be added to it.
type Extension struct {
	ID, Version       string
	Base, BaseVersion string

	file      string
	links     []looseLink
	external  map[string]int // the line of each ExternalSynset
	additions int            // the elements that add something other than a link
	from      string         // the open sense or synset
}

// A looseLink joins two XML ids.
type looseLink struct{ from, to, name string }

func (x *Extension) start(e *element) error {
	switch name := string(e.name); name {
	case "Extends":
		x.Base, x.BaseVersion = cmp.Or(e.text("ref"), e.text("id")), e.text("version")
	case "ExternalSynset", "ExternalSense":
		if x.from = e.text("id"); name == "ExternalSynset" {
			x.external[x.from] = e.line
		}
		return e.need("id")
	case "Synset", "Sense":
		x.from = e.text("id")
		x.additions++
	case "Form", "Definition", "Example", "Count", "SyntacticBehaviour":
		x.additions++
	case "SynsetRelation", "SenseRelation":
		x.links = append(x.links, looseLink{x.from, e.text("target"), string(linkType(e))})
		return e.need("target", "relType")
	}
	return nil
}

// RoleLinks returns the role links that the extension adds between the synsets of its base.
func (x *Extension) RoleLinks(base *Lexicon, opt Options) ([]RoleLink, error) {
	if x.BaseVersion != "" && x.BaseVersion != base.Version {
		return nil, fmt.Errorf("%s: %s extends version %s of %s, whose ids may mean other synsets in version %s; import that version first",
			x.file, x.ID, x.BaseVersion, base.ID, base.Version)
	}
	find := finder(base)
	missing := ""
	for id, line := range x.external {
		if _, ok := find(id); !ok && (missing == "" || cmp.Or(cmp.Compare(line, x.external[missing]), cmp.Compare(id, missing)) < 0) {
			missing = id
		}
	}
	if missing != "" {
		return nil, input.Errorf(x.file, x.external[missing], "%w", lacksExternal("ExternalSynset", missing, base.ID))
	}
	var found []RoleLink
	for _, link := range x.links {
		from, hasFrom := find(link.from)
		if to, hasTo := find(link.to); hasFrom && hasTo {
			if r, ok := base.RoleLink(Link{From: from, To: to, Type: link.name}); ok {
				found = append(found, r)
			}
		}
	}
	const remedy = "to merge it whole, put it after its base in one file"
	if others := x.additions + len(x.links) - len(found); others > 0 && len(found) == 0 {
		return nil, fmt.Errorf("%s: %s has no role relations between synsets of %s; %s", x.file, x.ID, base.ID, remedy)
	} else if others > 0 {
		opt.noticef("%s: additions other than role relations, left out: %d; %s", x.ID, others, remedy)
	}
	return distinct(found), nil
}

func lacksExternal(element, id, base string) error {
	return fmt.Errorf("<%s> names %s, which %s lacks; correct the id or remove it", element, id, base)
}

// finder returns the function that finds a synset by its XML id, or by that of a sense.
func finder(l *Lexicon) func(id string) (int32, bool) {
	places := make(map[string]int32, 3*len(l.Synsets))
	for i := range l.Synsets {
		places[l.Synsets[i].ID] = int32(i)
		for _, sense := range l.Synsets[i].Senses {
			places[sense.Key] = int32(i)
		}
	}
	return func(id string) (int32, bool) {
		place, ok := places[id]
		if at := strings.LastIndex(id, "__"); !ok && at >= 0 {
			place, ok = places[keyInID([]byte(id), keyEscapes.Replace(strings.TrimPrefix(id[:at], l.ID+"-")))]
		}
		return place, ok
	}
}
