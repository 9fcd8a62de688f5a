package page

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"rolenet/kb"
)

// A card is a verb sense with its relations.
type card struct {
	kb.Sense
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
	Noun                   kb.Sense
	Status, Note, Evidence string
	State                  string // as JSON, if decided
	Proposed               bool
	Confidence             string
	Tenths                 int // of the confidence
}

// unbroken keeps each corpus noun on one line with its count.
var unbroken = strings.NewReplacer(", ", ", ", " ", "\u00a0", "_", "\u00a0")

// cards reads some senses' relations. word is that whose senses are reviewed, if any.
func (r *request) cards(senses []kb.Sense, word string) ([]card, error) {
	items, err1 := r.tx.Items(numbers(senses)...)
	nouns := make([]int32, len(items))
	for i, item := range items {
		nouns[i] = item.Noun
	}
	named, err2 := r.tx.Named(nouns)
	rows := map[kb.Claim][]row{}
	for _, item := range items {
		of := kb.Claim{Role: item.Role, Verb: item.Verb}
		rows[of] = append(rows[of], row{
			Noun: named[item.Noun], Status: item.Status(), Note: item.Note, Evidence: kb.Grounds(unbroken.Replace(item.Evidence), item.Basis), State: stateJSON(&item),
			Proposed:   item.Proposed,
			Confidence: fmt.Sprintf("%.2f", item.Confidence), Tenths: int(math.Round(10 * item.Confidence)),
		})
	}
	cards := make([]card, len(senses))
	for i, sense := range senses {
		cards[i] = card{Sense: sense, Review: link("/review", "verb", sense.ID, "word", word, "role", r.query.Get("role"))}
		var err error
		if cards[i].Restrictions, err = r.tx.SenseLines(sense); err != nil {
			return nil, err
		}
		for _, role := range r.roles {
			cards[i].Groups = append(cards[i].Groups, group{role.Name, rows[kb.Claim{Role: role.No, Verb: sense.No}]})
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
	examples := strings.FieldsFunc(c.Examples, func(r rune) bool { return r == '\n' })
	return examples[:min(len(examples), most)]
}

func numbers(senses []kb.Sense) []int32 {
	synsets := make([]int32, len(senses))
	for i, sense := range senses {
		synsets[i] = sense.No
	}
	return synsets
}

// stateJSON returns an item's decision as the page sends it back, or "" for none.
func stateJSON(item *kb.Item) string {
	if item == nil || item.Verdict == kb.Undecided {
		return ""
	}
	text, _ := json.Marshal(state(item.Decision)) // strings always encode
	return string(text)
}
