package evaluate

import (
	"context"
	"fmt"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/input"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/annotate"
	"rolenet/learn/internal/model/labels"
)

// A TripleEvaluation has the accuracy of the senses of ambiguous words, beside
// that of their first senses, and of roles outside the slot obj, beside that of
// the role that the slot feeds.
type TripleEvaluation struct{ VerbSense, NounSense, Role Accuracy }

// Triples compares the model with a table of labelled triples.
func Triples(ctx context.Context, tx *store.Tx, path, part string, report input.Reporter) (result TripleEvaluation, err error) {
	rows, err := labels.ReadTriples(ctx, path)
	if err != nil {
		return result, err
	}
	roles, err := tx.Roles()
	if err != nil {
		return result, err
	}
	loaded, err := annotate.Load(ctx, tx, report, "")
	if err != nil {
		return result, err
	}
	rows = slices.DeleteFunc(rows, func(row labels.Triple) bool { return !inPart(row.Part, part) })
	source, uses, unknown := loaded[0], make([]corpus.Use, len(rows)), 0
	for i, row := range rows {
		uses[i] = corpus.Use{Verb: row.Verb, Args: []corpus.Arg{{Slot: corpus.Slot(row.Slot), Filler: row.Noun}}}
	}
	results, err := source.Annotate(ctx, uses, annotate.Arguments)
	if err != nil {
		return result, err
	}
	for i, row := range rows {
		a := results[i].Args[0]
		if a.Chance == 0 {
			unknown++
			continue
		}
		addSense(&result.VerbSense, source, row.Verb, wordnet.Verb, results[i].Sense, row.VerbKeys)
		addSense(&result.NounSense, source, row.Noun, wordnet.Noun, a.Sense, row.NounKeys)
		if slot := corpus.Slot(row.Slot); slot != corpus.Object && row.Role != "" {
			i := slices.IndexFunc(roles, func(role store.Role) bool { return role.Name == row.Role })
			result.Role.Add(a.Role == row.Role || a.Role == "" && i < 0, i >= 0 && slices.Contains(roles[i].Slots, slot))
		}
	}
	if unknown == len(rows) {
		return result, fmt.Errorf("%s has no row to compare with: check its words, its slots and its column part", path)
	} else if unknown > 0 {
		report.Notef("left out, as the wordnet lacks a word: %d", unknown)
	}
	return result, nil
}

func addSense(a *Accuracy, source *annotate.Annotator, form string, pos wordnet.POS, answer string, gold []string) {
	if _, isPronoun := corpus.Pronoun(form); isPronoun && pos == wordnet.Noun {
		return
	}
	word, _ := source.Index.Resolve(form, pos)
	if senses := source.Index.Senses(word, pos); len(gold) > 0 && len(senses) > 1 {
		a.Add(slices.Contains(gold, answer), slices.Contains(gold, source.Synsets[senses[0]].Sense(word).Key))
	}
}
