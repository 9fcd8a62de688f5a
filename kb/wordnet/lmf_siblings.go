package wordnet

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// An extension adds the contents of a LexiconExtension to its base's draft.
type extension struct {
	apart   Extension // all that is kept while it has no base
	base    *draft    // nil until Extends names a lexicon that has been read
	entries map[ref]draftEntry
	senses  map[ref]draftSense
}

type draftSense struct {
	synset *draftSynset
	index  int
}

func (x *extension) extend(base *draft) {
	x.base, x.entries, x.senses = base, map[ref]draftEntry{}, map[ref]draftSense{}
	for _, s := range base.defined {
		for i, ids := range s.ids {
			// With fewest at 0, new senses come after those that the base has.
			x.entries[ids.entry] = draftEntry{id: ids.entry, lemma: s.Senses[i].Lemma, pos: s.POS}
			x.senses[ids.sense] = draftSense{s, i}
		}
	}
}

func (x *extension) start(e *element, drafts []*draft) error {
	if string(e.name) == "Extends" {
		id, version := cmp.Or(e.text("ref"), e.text("id")), e.text("version")
		for _, d := range drafts {
			if d.ID == id && (x.base == nil || d.Version == version) || slices.Contains(d.extensions, id) {
				x.extend(d)
			}
		}
	}
	d := x.base
	if d == nil {
		return x.apart.start(e)
	}
	id, found := refOf(e.get("id")), true
	switch string(e.name) {
	case "ExternalLexicalEntry":
		d.entry = x.entries[id]
		d.runLemma, d.run = d.entry.lemma, math.MaxInt16/2
	case "ExternalSense":
		var at draftSense
		if at, found = x.senses[id]; found {
			d.sense, d.synset, d.from = &at.synset.Senses[at.index], at.synset, id
		}
	case "ExternalSynset":
		d.sense, d.from = nil, id
		if d.synset, found = d.synsets[id]; found && d.synset.Definition != "" {
			d.definitions = append(d.definitions, d.synset.Definition)
		}
	default:
		return d.start(e)
	}
	if !found {
		return lacksExternal(string(e.name), e.text("id"), d.ID)
	}
	return nil
}

func (x *extension) end(name, text []byte) error {
	if x.base == nil {
		return nil
	}
	switch string(name) {
	case "ExternalLexicalEntry", "ExternalSense", "ExternalSynset":
		name = name[len("External"):]
	}
	return x.base.end(name, text)
}

// shareSynsets gives each lexicon the synsets that its senses name and another
// defines, with their ancestors, so that it has a hierarchy even without ILIs.
func shareSynsets(drafts []*draft) error {
	for _, d := range drafts {
		for _, sibling := range drafts {
			if len(d.defined) == len(d.synsets) {
				break
			}
			if sibling != d {
				if err := d.adopt(sibling); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (d *draft) adopt(sibling *draft) error {
	upward := map[ref][]draftLink{}
	for _, block := range sibling.links {
		for _, link := range block {
			if name := sibling.nameList[link.name]; name == "hypernym" || name == "instance_hypernym" {
				upward[link.from] = append(upward[link.from], link)
			}
		}
	}
	adopted := map[*draftSynset]*draftSynset{} // by the sibling's own
	for queue := slices.Collect(maps.Keys(d.synsets)); len(queue) > 0; queue = queue[1:] {
		id := queue[0]
		theirs, ours := sibling.synsets[id], d.synsets[id]
		if theirs == nil || !theirs.defined || ours != nil && ours.defined {
			continue
		}
		ours, err := d.synsetNamed([]byte(theirs.ID), int(theirs.line))
		if err != nil {
			return err
		}
		senses := ours.Senses
		ours.Synset, ours.defined = theirs.Synset, true
		ours.Senses, adopted[theirs] = senses, ours
		for _, link := range upward[id] {
			link.name = d.name([]byte(sibling.nameList[link.name]))
			d.appendLink(link)
			queue = append(queue, link.to)
		}
	}
	for _, theirs := range sibling.defined {
		if ours := adopted[theirs]; ours != nil {
			d.defined = append(d.defined, ours)
		}
	}
	return nil
}
