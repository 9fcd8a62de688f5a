// Package transfer carries a file's relations to another of its wordnets.
package transfer

import (
	"cmp"
	"slices"

	"rolenet/kb/export"
	"rolenet/kb/input"
	"rolenet/kb/relation"
	"rolenet/kb/review"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
)

// stillPreferred is the least association at which an ancestor may stand in
// for a concept. Just above 1, chance would often be enough.
const stillPreferred = 1.5

// Relations returns a lexicon, named as for [store.Tx.Lexicon] and with the links of
// its extensions, and the selected relations in its own synsets. A relation is new if that lexicon lacks it.
func Relations(tx *store.Tx, id string, filter store.Filter, report input.Reporter) (*wordnet.Lexicon, []export.Relation, error) {
	onlyNew := filter.New
	filter.New = false
	target, err1 := tx.Lexicon(id)
	relations, err2 := relation.All(tx, filter)
	l, err3 := tx.LoadLexicon(id)
	own, err4 := tx.RoleLinks(target)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return nil, nil, err
	}
	addLinks(l, own)
	if target.No > 0 {
		var err error
		if relations, err = carry(tx, l, relations, report); err != nil {
			return nil, nil, err
		}
	}
	if onlyNew {
		relations = without(relations, own)
	}
	return l, relations, nil
}

// addLinks gives a lexicon those of the role links that it lacks.
func addLinks(l *wordnet.Lexicon, links []wordnet.RoleLink) {
	has := map[wordnet.RoleLink]bool{}
	for _, link := range l.RoleLinks() {
		has[link] = true
	}
	for _, link := range links {
		if !has[link] {
			l.Links = append(l.Links, link.Links()...)
		}
	}
	slices.SortStableFunc(l.Links, func(a, b wordnet.Link) int { return cmp.Compare(a.From, b.From) })
}

func without(relations []export.Relation, links []wordnet.RoleLink) []export.Relation {
	has := map[wordnet.RoleLink]bool{}
	for _, link := range links {
		has[wordnet.RoleLink{Verb: link.Verb, Noun: link.Noun, Role: link.Role}] = true
	}
	return slices.DeleteFunc(relations, func(r export.Relation) bool { return has[wordnet.RoleLink{Verb: r.Verb, Noun: r.Noun, Role: r.Role}] })
}

// carry puts the main lexicon's relations in terms of another.
func carry(tx *store.Tx, other *wordnet.Lexicon, relations []export.Relation, report input.Reporter) ([]export.Relation, error) {
	main, err := load.MainWordnet(tx)
	if err != nil {
		return nil, err
	}
	p, err := newPreferences(tx, main)
	if err != nil {
		return nil, err
	}
	relations, r := export.Transfer(main.Lexicon, other, relations, p.prefers)
	report.Notef("%s: %d relations carried over as they are, and %d by an ancestor of the noun", other.ID, r.Exact, r.Generalised)
	report.Notef("dropped: %d for want of the verb, %d for want of the noun, %d as another covers them", r.NoVerb, r.NoNoun, r.Redundant)
	return relations, p.err
}

// preferences tells whether a verb sense would also take a broader concept.
type preferences struct {
	tx    *store.Tx
	main  *load.Wordnet
	roles map[string]rolePreferences
	last  export.Relation // whose verb and role the pairs are of
	pairs []stage.SensePair
	err   error
}

type rolePreferences struct {
	store.Role
	fillers  []bool
	rejected map[int32][]int32
}

func newPreferences(tx *store.Tx, main *load.Wordnet) (*preferences, error) {
	p := &preferences{tx: tx, main: main, roles: map[string]rolePreferences{}}
	roles, err := tx.Roles()
	for _, role := range roles {
		modelled, err3 := store.Get[bool](tx, `SELECT count(*) = 0 FROM runs WHERE current AND role = ? AND settings ->> 'senses' <> 'context'`, role.Name)
		concepts, err1 := tx.RoleConcepts(role)
		rejected, err2 := review.Rejections(tx, role)
		err = cmp.Or(err, err1, err2, err3)
		p.roles[role.Name] = rolePreferences{role, load.Fillers(main.Graph, role, concepts, modelled), rejected}
	}
	return p, err
}

func (p *preferences) prefers(r export.Relation, ancestor int32) bool {
	role := p.roles[r.Role]
	if p.err != nil || !role.fillers[ancestor] || slices.Contains(role.rejected[r.Verb], ancestor) {
		return false
	}
	if r.Verb != p.last.Verb || r.Role != p.last.Role {
		p.last = r
		p.pairs, p.err = stage.SensePairsOf(p.tx, role.Role, r.Verb)
	}
	var size, below float64
	for _, pair := range p.pairs {
		if size += float64(pair.Count); p.main.Graph.Subsumes(ancestor, pair.Noun) {
			below += float64(pair.Count)
		}
	}
	rates, err := stage.BaseRates(p.tx, role.Role, []int32{ancestor})
	p.err = cmp.Or(p.err, err)
	return below > 0 && below >= stillPreferred*rates[ancestor]*size
}
