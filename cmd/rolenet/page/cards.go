package page

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"rolenet/kb/entries"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/review"
)

// A card is a verb sense with its relations.
type card struct {
	lookup.Synset
	To           *address // of its own page, if this is not that
	Role         string   // that the page keeps to, if any
	Rows         []row
	Own          []ownLine
	Restrictions []string // as lines of a lexicon
}

type row struct {
	review.Item
	Concept          lookup.Synset
	At, Relation     string // its cursor, and what the script needs of it
	RoleName, Status string
	Sentences        []relation.Sentence
	Deciding         bool
	Aside            string // why it is not reviewed at this place of the queue
}

// cards reads some senses' relations. In a review, aside tells why a proposal is not due.
func (r *request) cards(senses []lookup.Synset, aside func(review.Claim) string) ([]card, error) {
	items, err1 := review.NotedItems(r.tx, lookup.Numbers(senses)...)
	obvious, err2 := review.PersonAsAgent(r.tx)
	nouns := make([]int32, len(items))
	claims := make([]relation.Claim, len(items))
	for i, item := range items {
		nouns[i], claims[i] = item.Noun, relation.Claim{Verb: item.Verb, Role: r.roleName(item.Role), Noun: item.Noun}
	}
	named, err3 := lookup.Numbered(r.tx, nouns...)
	var sentences map[relation.Claim][]relation.Sentence
	var err4 error
	if len(senses) == 1 { // for all senses of a common verb they would take several times as long as the rest
		sentences, err4 = relation.SentencesOf(r.tx, claims, mostSentences)
	}
	cards := make([]card, len(senses))
	for i, sense := range senses {
		c := card{Synset: sense, Role: r.onlyRole()}
		var err error
		if c.Restrictions, err = entries.SenseLines(r.tx, sense); err != nil {
			return nil, err
		}
		if c.Own, err = r.ownLines(sense); err != nil {
			return nil, err
		}
		var last []row
		for _, role := range r.roles {
			for j, item := range items {
				if item.Verb != sense.No || item.Role != role.No {
					continue
				}
				row := newRow(sense, role.Name, named[item.Noun], item, aside)
				row.Sentences = sentences[claims[j]]
				if row.Deciding && item.Role == obvious.Role && item.Noun == obvious.Noun {
					last = append(last, row)
				} else {
					c.Rows = append(c.Rows, row)
				}
			}
		}
		c.Rows = append(c.Rows, last...)
		cards[i] = c
	}
	return cards, cmp.Or(err1, err2, err3, err4)
}

func newRow(verb lookup.Synset, role string, noun lookup.Synset, item review.Item, aside func(review.Claim) string) row {
	r := row{
		Item: item, Concept: noun, At: cursor(role, noun), Relation: relationJSON(verb, role, noun, item),
		RoleName: role, Status: status(item), Deciding: aside != nil,
	}
	if r.Deciding && item.Proposed {
		r.Aside = aside(item.Claim)
	}
	return r
}

// status is that of an item which may have nothing but a note.
func status(item review.Item) string {
	if !item.Proposed && item.Verdict == review.Undecided {
		return "undecided"
	}
	return item.Status()
}

// relationJSON returns the type Relation of static/types.js.
func relationJSON(verb lookup.Synset, role string, noun lookup.Synset, item review.Item) string {
	text, _ := json.Marshal(struct { // strings always encode
		names
		state
		Name     string `json:"name"`
		Proposed bool   `json:"proposed"`
	}{names{verb.ID, role, noun.ID}, state(item.Decision), verb.Name() + " " + role + " " + noun.Name(), item.Proposed})
	return string(text)
}

// Groups returns the runs of rows that have one role.
func (c card) Groups() (groups [][]row) {
	for i, r := range c.Rows {
		if i == 0 || r.Role != c.Rows[i-1].Role {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], r)
	}
	return groups
}

// Cursor returns the row that the cursor starts on: the first that is due, or else the first.
func (c card) Cursor() string {
	for _, fits := range []func(row) bool{
		func(r row) bool { return r.Deciding && r.Aside == "" && r.Status == "proposed" },
		func(r row) bool { return r.Aside == "" },
	} {
		if i := slices.IndexFunc(c.Rows, fits); i >= 0 {
			return c.Rows[i].At
		}
	}
	return ""
}

// Uses returns the wordnet's first few examples of the sense.
func (c card) Uses() []string {
	const most = 3
	return c.Examples[:min(len(c.Examples), most)]
}

// Tenths returns the confidence for its bar.
func (r row) Tenths() int { return int(math.Round(10 * r.Confidence)) }
