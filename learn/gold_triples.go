package learn

import (
	"context"
	"fmt"
	"slices"

	"rolenet/kb"
	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
	"rolenet/learn/evaluate"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/model/labels"
)

// A TripleEvaluation has the accuracy of the senses of ambiguous words, beside
// that of their first senses, and of roles outside the slot obj, beside that of
// the role that the slot feeds.
type TripleEvaluation struct{ VerbSense, NounSense, Role evaluate.Accuracy }

// EvaluateTriples compares the model with a table of labelled triples.
func EvaluateTriples(ctx context.Context, tx *kb.Tx, path, part string, report Reporter) (result TripleEvaluation, err error) {
	rows, err := labels.ReadTriples(ctx, path)
	if err != nil {
		return result, err
	}
	w, err := LoadWordnet(tx)
	if err != nil {
		return result, err
	}
	s, err := newShared(ctx, tx, w, Plan{}, report)
	if err == nil {
		err = s.read(tx, s.slotNames())
	}
	if err != nil {
		return result, err
	}
	c, err := s.corpus()
	if err != nil {
		return result, err
	}
	reader, asked, unknown := model.Embedded().NewReader(c), 0, 0
	for _, row := range rows {
		if !inPart(row.Part, part) {
			continue
		}
		if entity, isPronoun := corpus.Pronoun(row.Noun); isPronoun && w.English() {
			row.Noun = entity
		}
		row.Verb, _ = w.Index.Resolve(row.Verb, wordnet.Verb)
		row.Noun, _ = w.Index.Resolve(row.Noun, wordnet.Noun)
		slot := slices.IndexFunc(c.Slots, func(s *features.Slot) bool { return s.Name == corpus.Slot(row.Slot) })
		if asked++; row.Verb == "" || row.Noun == "" || slot < 0 {
			unknown++
			continue
		}
		result.add(w, reader, c.Slots[slot], row)
	}
	if asked == unknown {
		return result, fmt.Errorf("%s has no row to compare with: check its words, its slots and its column part", path)
	} else if unknown > 0 {
		report.Notef("left out, as the wordnet lacks a word or no role has the slot: %d", unknown)
	}
	return result, nil
}

func (e *TripleEvaluation) add(w *Wordnet, r *model.Reader, slot *features.Slot, row labels.Triple) {
	verb, noun := r.Verbs.Find(row.Verb), r.Nouns.Find(row.Noun)
	count := slot.Counts[verb].Count(noun)
	r.Load(slot, verb)
	best := func(chances []float32) int { return slices.Index(chances, slices.Max(chances)) }
	add := func(a *evaluate.Accuracy, senses []features.Sense, chances []float32, word string, keys []string) {
		right := func(i int) bool { return slices.Contains(keys, w.Synsets[senses[i].Synset].Sense(word).Key) }
		if len(keys) > 0 && len(senses) > 1 {
			a.Add(right(best(chances)), right(0))
		}
	}
	add(&e.VerbSense, r.Verbs.Senses[verb], r.VerbSenses(nil, []int32{noun}), row.Verb, row.VerbKeys)
	add(&e.NounSense, r.Nouns.Senses[noun], r.AppendNounSenses(nil, noun, count), row.Noun, row.NounKeys)
	if slot.Kind != features.Object && row.Role != "" {
		var chances model.RoleChances
		r.Role(&chances, noun, count)
		role, known := modelRoles[row.Role]
		if chances[features.OtherRole] += chances[model.NoRole]; !known {
			role = features.OtherRole
		}
		e.Role.Add(best(chances[:model.NoRole]) == int(role), role.Kind() == slot.Kind)
	}
}
