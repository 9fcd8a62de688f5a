package store

import (
	"strings"

	"rolenet/kb/wordnet"
)

// A Filter selects relations. Its zero value takes all, and an accepted one meets any least value.
type Filter struct {
	Accepted      bool // only those that a lexicographer accepted
	MinConfidence float64
	MinCount      int // the least sum of the counts in the evidence

	Verbs, Nouns, Roles []int32 // by their numbers; nil stands for all, and an empty list for none

	NoPersonAgent bool // leave out those that meet [PersonAsAgentSQL]
	New           bool // leave out those that the wordnet has itself
}

// PersonAsAgentSQL tests whether a row r, with a role_no and a noun_no, has the
// concept person as an agent. That is true of most verbs, and so tells an editor little.
const PersonAsAgentSQL = `(r.role_no IS (SELECT no FROM _role WHERE role = 'agent')
	AND r.noun_no IS (SELECT synset_no FROM _entity WHERE word = '` + wordnet.Person + `'))`

// ShownCountSQL is the count of a row of the view evidence, as a reader is shown it.
const ShownCountSQL = `max(1, CAST(round(count) AS INTEGER))`

// Where returns the filter's condition on a row r of the view relations, with its parameters.
func (f Filter) Where() (string, []any) { return f.where("main") }

func (f Filter) where(database string) (string, []any) {
	const sameSynsets = `(verb_no, noun_no) = (r.verb_no, r.noun_no) AND role_no = r.role_no`
	conditions, args := []string{`r.confidence >= ?`}, []any{f.MinConfidence}
	add := func(wanted bool, condition string, values ...any) {
		if wanted {
			conditions, args = append(conditions, condition), append(args, values...)
		}
	}
	add(f.Accepted, `r.status = 'accepted'`)
	add(f.Verbs != nil, `r.verb_no IN (SELECT value FROM json_each(?))`, List(f.Verbs))
	// Beside a list of verbs, an index on these would try every combination.
	add(f.Nouns != nil, `+r.noun_no IN (SELECT value FROM json_each(?))`, List(f.Nouns))
	add(f.Roles != nil, `+r.role_no IN (SELECT value FROM json_each(?))`, List(f.Roles))
	add(f.MinCount > 0, `(r.status = 'accepted' OR (SELECT total(`+ShownCountSQL+`) FROM `+database+`._evidence WHERE `+sameSynsets+`) >= ?)`, f.MinCount)
	add(f.NoPersonAgent, `NOT `+PersonAsAgentSQL)
	add(f.New, `NOT EXISTS (SELECT 1 FROM `+database+`.wordnet_relations WHERE `+sameSynsets+`)`)
	return strings.Join(conditions, " AND "), args
}
