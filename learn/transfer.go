package learn

import (
	"cmp"
	"slices"

	"rolenet/kb"
	"rolenet/kb/export"
	"rolenet/kb/wordnet"
)

// stillPreferred is the least association at which an ancestor may stand in
// for a concept. Just above 1, chance would often be enough.
const stillPreferred = 1.5

// RelationsFor returns a lexicon, named as for [kb.Tx.Lexicon], with the
// selected relations in its own synsets.
func RelationsFor(tx *kb.Tx, id string, filter kb.Filter, report Reporter) (*wordnet.Lexicon, []export.Relation, error) {
	target, err1 := tx.Lexicon(id)
	rows, err2 := tx.Relations(filter)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, nil, err
	}
	relations := make([]export.Relation, len(rows))
	for i, r := range rows {
		relations[i] = export.Relation{Type: r.Relation, Verb: r.Verb, Noun: r.Noun, Confidence: r.Confidence, Accepted: r.Accepted()}
	}
	if target.No == 0 {
		main, err := tx.LoadLexicon("")
		return main, relations, err
	}

	main, err1 := LoadWordnet(tx)
	other, err2 := tx.LoadLexicon(id)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, nil, err
	}
	p, err := newPreferences(tx, main)
	if err != nil {
		return nil, nil, err
	}
	relations, r := export.Transfer(main.Lexicon, other, relations, p.prefers)
	report.Notef("%s: %d relations carried over as they are, and %d by an ancestor of the noun", other.ID, r.Exact, r.Generalised)
	report.Notef("dropped: %d for want of the verb, %d for want of the noun, %d as another covers them", r.NoVerb, r.NoNoun, r.Redundant)
	return other, relations, p.err
}

// preferences tells whether a verb sense would also take a broader concept.
type preferences struct {
	tx    *kb.Tx
	main  *Wordnet
	roles map[string]rolePreferences
	last  export.Relation // whose verb and role the pairs are of
	pairs []kb.SensePair
	err   error
}

type rolePreferences struct {
	kb.Role
	fillers  []bool
	rejected map[int32][]int32
}

func newPreferences(tx *kb.Tx, main *Wordnet) (*preferences, error) {
	p := &preferences{tx: tx, main: main, roles: map[string]rolePreferences{}}
	roles, err := tx.Roles()
	settings, err1 := LastSettings(tx)
	err = cmp.Or(err, err1)
	for _, role := range roles {
		fillers, err1 := loadFillers(tx, main.Graph, role, settings.Senses)
		rejected, err2 := tx.Rejected(role)
		err = cmp.Or(err, err1, err2)
		p.roles[role.Relation] = rolePreferences{role, fillers, rejected}
	}
	return p, err
}

func (p *preferences) prefers(r export.Relation, ancestor int32) bool {
	role := p.roles[r.Type]
	if p.err != nil || !role.fillers[ancestor] || slices.Contains(role.rejected[r.Verb], ancestor) {
		return false
	}
	if r.Verb != p.last.Verb || r.Type != p.last.Type {
		p.last = r
		p.pairs, p.err = p.tx.SensePairsOf(role.Role, r.Verb)
	}
	var size, below float64
	for _, pair := range p.pairs {
		if size += float64(pair.Count); p.main.Graph.Subsumes(ancestor, pair.Noun) {
			below += float64(pair.Count)
		}
	}
	rates, err := p.tx.BaseRates(role.Role, []int32{ancestor})
	p.err = cmp.Or(p.err, err)
	return below > 0 && below >= stillPreferred*rates[ancestor]*size
}
