package evaluate

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"rolenet/kb/input"
	"rolenet/kb/lookup"
	"rolenet/kb/relation"
	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/kb/table"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/load"
)

// A RoleEvaluation is Wagner's Table 1, for the candidates and for the relations.
type RoleEvaluation struct {
	Gold                  int // the distinct gold relations that were compared
	Candidates, Relations [Unmatched + 1]int
	CandidatesPerVerb     float64
	Rare                  int // left out, since the verb sense's sample is too small
	Unknown               int // left out, since the wordnet lacks a synset
	FirstUnknown          error
}

type roleVerb struct {
	role string
	verb int32
}

// answers is what was learned for a verb sense in a role.
type answers struct {
	size                  float64
	candidates, relations []int32
}

// Roles compares the file with a table of gold relations. Rows that
// name no relation are of defaultRole.
func Roles(tx *store.Tx, gold *input.File, defaultRole string, minCount float64) (RoleEvaluation, error) {
	var result RoleEvaluation
	rows, err := table.NewReader(gold, gold.Name,
		table.Column{Name: "verb_key", Aliases: []string{"verb_id", "verb_ili", "verb"}},
		table.Column{Name: "noun_key", Aliases: []string{"noun_id", "noun_ili", "noun"}},
		table.Column{Name: "relation", Aliases: []string{"role"}, Optional: true})
	if err != nil {
		return result, err
	}
	w, err := load.MainWordnet(tx)
	if err != nil {
		return result, err
	}
	learned := map[roleVerb]answers{}
	seen := map[roleVerb]map[int32]bool{}
	for {
		fields, err := rows.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return result, err
		}
		verb, err1 := lookup.One(tx, fields[0], wordnet.Verb)
		noun, err2 := lookup.One(tx, fields[1], wordnet.Noun)
		roles, err3 := tx.Roles(cmp.Or(fields[2], defaultRole))
		if err := cmp.Or(err3, err1, err2); errors.Is(err, lookup.ErrNoSynset) {
			result.Unknown++
			result.FirstUnknown = cmp.Or(result.FirstUnknown, rows.Errorf("%w", err))
			continue
		} else if err != nil {
			return result, rows.Errorf("%w", err)
		}
		key := roleVerb{roles[0].Name, verb.No}
		if seen[key] == nil {
			seen[key] = map[int32]bool{}
			if learned[key], err = loadAnswers(tx, roles[0], verb.No, minCount > 0); err != nil {
				return result, err
			}
		}
		switch a := learned[key]; {
		case seen[key][noun.No]:
		case a.size < minCount:
			result.Rare++
		default:
			result.Gold++
			result.Candidates[BestMatch(w.Graph, noun.No, a.candidates)]++
			result.Relations[BestMatch(w.Graph, noun.No, a.relations)]++
		}
		seen[key][noun.No] = true
	}
	if result.Gold+result.Unknown+result.Rare == 0 {
		return result, fmt.Errorf("%s has no rows: it needs a verb and a noun on each line", gold.Name)
	}
	if result.Gold == 0 {
		return result, errors.Join(fmt.Errorf("%s has no relation that can be compared: %d rows name a synset that the wordnet lacks, "+
			"and %d a verb sense with too small a sample", gold.Name, result.Unknown, result.Rare), result.FirstUnknown)
	}
	verbs := 0
	for _, a := range learned {
		if a.size >= minCount {
			verbs++
			result.CandidatesPerVerb += float64(len(a.candidates))
		}
	}
	result.CandidatesPerVerb /= float64(verbs)
	return result, nil
}

func loadAnswers(tx *store.Tx, role store.Role, verb int32, needSize bool) (answers, error) {
	var a answers
	err := tx.Need(role, store.Cuts)
	if err == nil && needSize {
		var pairs []stage.SensePair
		pairs, err = stage.SensePairsOf(tx, role, verb)
		for _, p := range pairs {
			a.size += float64(p.Count)
		}
	}
	candidates, err1 := stage.CandidatesOf(tx, role, verb)
	relations, err2 := relation.Of(tx, verb)
	for _, c := range candidates {
		a.candidates = append(a.candidates, c.Noun)
	}
	for _, r := range relations {
		if r.RoleNo == role.No {
			a.relations = append(a.relations, r.Noun)
		}
	}
	return a, cmp.Or(err, err1, err2)
}
