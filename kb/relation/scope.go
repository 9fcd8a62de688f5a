package relation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/lookup"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
)

// A Scope names a part of the wordnet. A synset must be in every list that has
// names of its part of speech, but need match only one name in each.
type Scope struct {
	Verbs    []string // words, for all their senses, or synsets
	Under    []string // verb or noun synsets, each with all below it
	Lexfiles []string // lexicographer files of verbs or nouns
	Roles    []string

	// Lexicon is the id of another wordnet, in which names are looked up first.
	// They then mean the main wordnet's synsets with the same ILIs.
	Lexicon string
}

// Narrow returns the filter, kept to the scope.
func (s Scope) Narrow(tx *store.Tx, f store.Filter) (store.Filter, error) {
	n := &namer{tx: tx}
	if s.Lexicon != "" && len(s.Verbs)+len(s.Under) > 0 {
		if err := n.prefer(s.Lexicon); err != nil {
			return f, err
		}
	}
	for _, list := range []struct {
		names []string
		find  func(string) (part, error)
	}{{s.Verbs, n.verb}, {s.Under, n.under}, {s.Lexfiles, n.lexfile}} {
		union := map[wordnet.POS][]int32{}
		for _, name := range list.names {
			p, err := list.find(name)
			if err != nil {
				return f, err
			}
			union[p.pos] = append(append([]int32{}, union[p.pos]...), p.synsets...)
		}
		f.Verbs, f.Nouns = intersect(f.Verbs, union[wordnet.Verb]), intersect(f.Nouns, union[wordnet.Noun])
	}
	if len(s.Roles) == 0 {
		return f, nil
	}
	roles, err := tx.Roles(s.Roles...)
	var numbers []int32
	for _, role := range roles {
		numbers = append(numbers, role.No)
	}
	f.Roles = intersect(f.Roles, numbers)
	return f, err
}

// intersect takes nil for everything, as a filter does. It sorts b.
func intersect(a, b []int32) []int32 {
	if slices.Sort(b); a == nil {
		return b
	}
	return slices.DeleteFunc(slices.Clone(a), func(no int32) bool {
		_, found := slices.BinarySearch(b, no)
		return b != nil && !found
	})
}

// A part is some synsets of the main lexicon.
type part struct {
	pos     wordnet.POS
	synsets []int32
}

// A namer finds the parts that names stand for.
type namer struct {
	tx    *store.Tx
	other *wordnet.Lexicon // nil if there is none to prefer
	index *wordnet.Index
}

func (n *namer) prefer(id string) error {
	row, err := n.tx.Lexicon(id)
	if err == nil && row.No > 0 {
		if n.other, err = n.tx.LoadWords(row); err == nil {
			n.index = wordnet.NewIndex(n.other)
		}
	}
	return err
}

// senses returns the synsets of a name's first reading in each part of speech.
// Those of the other wordnet have the number of their twin in the main one, or -1.
func (n *namer) senses(name string, pos ...wordnet.POS) (senses []lookup.Synset, err error) {
	for i := 0; n.other != nil && i < len(pos); i++ {
		if readings := wordnet.Readings(n.index, name, pos[i]); len(readings) > 0 {
			for _, place := range readings[0].Synsets() {
				s := lookup.Synset{Synset: n.other.Synsets[place], No: -1, Word: readings[0].Word}
				twins, failure := lookup.Senses(n.tx, s.ILI, s.POS)
				if err = cmp.Or(err, failure); len(twins) == 1 {
					s.No = twins[0].No
				}
				senses = append(senses, s)
			}
		}
	}
	if len(senses) > 0 {
		return senses, err
	}
	for _, each := range pos {
		found, failure := lookup.Senses(n.tx, name, each)
		senses, err = append(senses, found...), cmp.Or(err, failure)
	}
	if len(senses) == 0 && err == nil {
		kind := lookup.Any
		if len(pos) == 1 {
			kind = pos[0]
		}
		_, err = lookup.Find(n.tx, name, kind)
		err = cmp.Or(err, lookup.ErrNoSynset)
	}
	return senses, err
}

func (n *namer) verb(name string) (part, error) {
	senses, err := n.senses(name, wordnet.Verb)
	return part{wordnet.Verb, lookup.Numbers(senses)}, err
}

func (n *namer) under(name string) (part, error) {
	senses, err := n.senses(name, wordnet.Verb, wordnet.Noun)
	if err != nil {
		return part{}, err
	} else if len(senses) > 1 {
		return part{}, fmt.Errorf("%q has %d senses: name one of%s", name, len(senses), lookup.Choices(senses))
	}
	below, err := store.All[int32](n.tx, `
		WITH RECURSIVE below (no) AS (SELECT ? UNION SELECT synset_no FROM _hypernym JOIN below ON hypernym_no = below.no)
		SELECT no FROM below`, senses[0].No)
	return part{senses[0].POS, below}, err
}

func (n *namer) lexfile(name string) (part, error) {
	const named = ` FROM synsets WHERE synset_no < ?1 AND pos IN ('v', 'n') AND lexfile NOTNULL`
	var p part
	var no int32
	err := n.tx.Scan([]any{&p.pos, &no}, func() { p.synsets = append(p.synsets, no) },
		`SELECT pos, synset_no`+named+` AND lexfile = ?2 COLLATE NOCASE`, wordnet.MaxSynsets, strings.TrimSpace(name))
	if err != nil || len(p.synsets) > 0 {
		return p, err
	}
	known, err := store.All[string](n.tx, `SELECT DISTINCT lexfile`+named+` ORDER BY pos DESC, 1`, wordnet.MaxSynsets)
	if len(known) == 0 {
		return p, cmp.Or(err, errors.New("the wordnet has no lexicographer files: name a part of its hierarchy instead"))
	}
	return p, fmt.Errorf("the wordnet has no lexicographer file %q of verbs or nouns, only %s", name, strings.Join(known, ", "))
}
