package page

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"rolenet/kb/entries"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/review"
)

// A card is a verb sense with its relations.
type card struct {
	lookup.Synset
	Review       string // the address of its place in the queue
	Groups       []group
	Restrictions []string // as lines of a lexicon
}

// A group is a card's relations in one role.
type group struct {
	Role string
	Rows []row
}

type row struct {
	Noun                   lookup.Synset
	Status, Note, Evidence string
	State                  string // as JSON, if decided
	Proposed               bool
	Confidence             string
	Tenths                 int // of the confidence
}

// unbroken keeps each corpus noun on one line with its count.
var unbroken = strings.NewReplacer(", ", ", ", " ", "\u00a0", "_", "\u00a0")

// cards reads some senses' relations. word is that whose senses are reviewed, if any.
func (r *request) cards(senses []lookup.Synset, word string) ([]card, error) {
	items, err1 := review.Items(r.tx, lookup.Numbers(senses)...)
	nouns := make([]int32, len(items))
	for i, item := range items {
		nouns[i] = item.Noun
	}
	named, err2 := lookup.Numbered(r.tx, nouns...)
	rows := map[review.Claim][]row{}
	for _, item := range items {
		of := review.Claim{Role: item.Role, Verb: item.Verb}
		rows[of] = append(rows[of], row{
			Noun: named[item.Noun], Status: item.Status(), Note: item.Note, Evidence: relation.Grounds(unbroken.Replace(item.Evidence), item.Basis), State: stateJSON(&item),
			Proposed:   item.Proposed,
			Confidence: fmt.Sprintf("%.2f", item.Confidence), Tenths: int(math.Round(10 * item.Confidence)),
		})
	}
	cards := make([]card, len(senses))
	for i, sense := range senses {
		cards[i] = card{Synset: sense, Review: link("/review", "verb", sense.ID, "word", word, "role", r.query.Get("role"))}
		var err error
		if cards[i].Restrictions, err = entries.SenseLines(r.tx, sense); err != nil {
			return nil, err
		}
		for _, role := range r.roles {
			cards[i].Groups = append(cards[i].Groups, group{role.Name, rows[review.Claim{Role: role.No, Verb: sense.No}]})
		}
	}
	return cards, cmp.Or(err1, err2)
}

// Empty reports whether nothing was proposed or decided for the sense.
func (c card) Empty() bool {
	for _, g := range c.Groups {
		if len(g.Rows) > 0 {
			return false
		}
	}
	return true
}

// Uses returns the wordnet's first few examples of the sense.
func (c card) Uses() []string {
	const most = 3
	return c.Examples[:min(len(c.Examples), most)]
}

// stateJSON returns an item's decision as the page sends it back, or "" for none.
func stateJSON(item *review.Item) string {
	if item == nil || item.Verdict == review.Undecided {
		return ""
	}
	text, _ := json.Marshal(state(item.Decision)) // strings always encode
	return string(text)
}
