// Package lookup finds the synsets of a file by their names, through the one
// resolver, [wordnet.Readings].
package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// Any stands for both verbs and nouns.
const Any wordnet.POS = ""

var kinds = map[wordnet.POS]string{wordnet.Verb: "verb", wordnet.Noun: "noun", Any: "verb or noun"}

// ErrNoSynset is what every [UnknownName] is.
var ErrNoSynset = errors.New("the wordnet has no such synset")

// An UnknownName is one that means nothing in the main lexicon.
type UnknownName struct {
	Name    string
	POS     wordnet.POS
	Nearest []string // the words that it may be a misspelling of
}

func (e UnknownName) Error() string {
	text := fmt.Sprintf("the wordnet has no %s %q", kinds[e.POS], e.Name)
	if len(e.Nearest) > 0 {
		return text + ": did you mean " + strings.Join(e.Nearest, ", ") + "?"
	} else if e.POS == Any {
		return text + ": give a word, a sense key, a synset id, an ILI or a name like eat.v.01"
	}
	return text
}

// Is makes [errors.Is] take it for [ErrNoSynset].
func (UnknownName) Is(target error) bool { return target == ErrNoSynset }

// Find returns all the readings of a name, or else an [UnknownName]. Verbs come
// before nouns, but the spelling that was given before any inflection.
func Find(tx *store.Tx, name string, pos wordnet.POS) ([]wordnet.Reading, error) {
	r, err := NewResolver(tx)
	var readings []wordnet.Reading
	for _, each := range [...]wordnet.POS{wordnet.Verb, wordnet.Noun} {
		if err == nil && (pos == each || pos == Any) {
			var found []wordnet.Reading
			found, err = r.Readings(name, each)
			readings = append(readings, found...)
		}
	}
	if err != nil {
		return nil, err
	} else if len(readings) == 0 {
		nearest, err := suggest(tx, name, pos)
		return nil, cmp.Or[error](err, UnknownName{name, pos, nearest})
	}
	spelled := func(r wordnet.Reading) bool { return r.Word == wordnet.Word(name) }
	return slices.Concat(slices.DeleteFunc(slices.Clone(readings), func(r wordnet.Reading) bool { return !spelled(r) }),
		slices.DeleteFunc(readings, spelled)), nil
}

// Senses returns the synsets of a name's first reading; none if it is unknown.
func Senses(tx *store.Tx, name string, pos wordnet.POS) ([]Synset, error) {
	r, err := NewResolver(tx)
	if err != nil {
		return nil, err
	}
	readings, err := r.Readings(name, pos)
	if err != nil || len(readings) == 0 {
		return nil, err
	}
	return Of(tx, readings[0])
}

// One returns the only synset that a name means.
func One(tx *store.Tx, name string, pos wordnet.POS) (Synset, error) {
	senses, err := Senses(tx, name, pos)
	switch {
	case err != nil:
		return Synset{}, err
	case len(senses) == 0:
		_, err := Find(tx, name, pos)
		return Synset{}, err
	case len(senses) > 1:
		return Synset{}, fmt.Errorf("the %s %q has %d senses: name one of%s", kinds[pos], name, len(senses), Choices(senses))
	}
	return senses[0], nil
}

// Choices lists senses for the end of a message, each on a new line.
func Choices(senses []Synset) string {
	var choices strings.Builder
	for _, s := range senses {
		fmt.Fprintf(&choices, "\n  %s  %s  %s", s.Name(), s.ID, cmp.Or(s.Definition, s.Lemmas()))
	}
	return choices.String()
}

// suggest returns the words nearest to a misspelt one, the best known first.
// A key or an id is no word, and a table may hold thousands of unknown ones.
func suggest(tx *store.Tx, name string, pos wordnet.POS) ([]string, error) {
	const most = 5
	if strings.ContainsAny(name, "%0123456789") {
		return nil, nil
	}
	weights := map[string]int{}
	var word string
	var tags int
	err := tx.Scan([]any{&word, &tags}, func() { weights[word] += tags + 1 }, `
		SELECT word, tag_count FROM _sense e CROSS JOIN _synset s ON s.no = e.synset_no
		WHERE e.synset_no < ?1 AND abs(length(word) - length(?2)) <= 2 AND s.pos IN ('v', 'n') AND ?3 IN ('', s.pos)`,
		wordnet.MaxSynsets, wordnet.Word(name), string(pos))
	return wordnet.Nearest(name, maps.All(weights), most), err
}
