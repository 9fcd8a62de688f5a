package learn

import (
	"cmp"
	"context"
	"math"
	"slices"

	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/parallel"
	"rolenet/learn/internal/publish"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/taxonomy"
)

// witnesses is the most corpus nouns that are stored as a relation's evidence.
const witnesses = 6

func (j *job) relations(ctx context.Context) (func(*kb.Tx) error, error) {
	rates := publish.BaseRates(j.Graph, j.pairs)
	chosen, err := publish.Choose(ctx, j.Graph, j.pairs, j.candidates, publish.Options{
		Generality: j.plan.Generality, MinConfidence: j.role.MinConfidence, BaseRates: rates, Fillers: j.fillers, Rejected: j.rejected, Names: j.named(), Words: j.verbWords(),
	})
	if err != nil {
		return nil, err
	}
	rows, columns := sparse.Invert(j.sample.Verbs, len(j.Synsets)), sparse.Invert(j.sample.Nouns, len(j.Synsets))
	byVerb := make([][]kb.Proposal, len(chosen))
	err = parallel.Each(ctx, len(chosen), func() func(int) {
		counts, weights := sparse.NewAccumulator(len(j.sample.Nouns)), sparse.NewAccumulator(len(j.sample.Nouns))
		return func(verb int) {
			if len(chosen[verb]) == 0 {
				return
			}
			counts.Reset()
			for _, row := range rows[verb] {
				idioms := j.idioms(j.sample.verbs[row].word)
				for _, cell := range j.sample.Counts[row] {
					if len(idioms) == 0 || !slices.Contains(idioms, j.words[j.sample.nouns[cell.Index]]) {
						counts.Add(cell.Index, float64(cell.Value))
					}
				}
			}
			for i, r := range chosen[verb] {
				byVerb[verb] = append(byVerb[verb], kb.Proposal{
					Verb: int32(verb), Noun: r.Concept, Rank: int32(i + 1),
					Association: round(r.Association), Share: round(r.Share), Confidence: round(r.Confidence),
					Evidence: j.evidence(r.Support, columns, counts, weights),
				})
			}
		}
	})
	return func(tx *kb.Tx) error {
		return cmp.Or(tx.PutProposals(j.role, slices.Concat(byVerb...)), tx.PutBaseRates(j.role, rates))
	}, err
}

// named returns the nouns that each verb's gloss has in the role's slots.
func (j *job) named() [][]publish.Name {
	sources := map[senses.Place]publish.Source{
		senses.Topic: publish.Topic, senses.Definition: publish.Definition, senses.Example: publish.Example,
	}
	names := make([][]publish.Name, len(j.Synsets))
	for synset := range names {
		j.mentions(int32(synset), func(noun string, place senses.Place) {
			if source, ok := sources[place]; ok {
				names[synset] = append(names[synset], publish.Name{Senses: j.Index.Senses(noun, wordnet.Noun), Source: source})
			}
		})
	}
	return names
}

// verbWords gives each verb synset to the word that most of its counts come from.
func (j *job) verbWords() []publish.Word {
	sizes := make([]float64, len(j.pairs))
	for synset, row := range j.pairs {
		sizes[synset] = row.Sum()
	}
	words := make([]publish.Word, len(j.sample.Verbs))
	main, most := make([]int, len(sizes)), make([]float64, len(sizes))
	for verb, synsets := range j.sample.Verbs {
		var total float64
		for _, synset := range synsets {
			total += sizes[synset]
		}
		count := j.sample.Counts[verb].Sum()
		for _, synset := range synsets {
			if part := count * sizes[synset] / total; part > most[synset] {
				main[synset], most[synset] = verb, part
			}
		}
	}
	for synset, verb := range main {
		if own := []int32{int32(synset)}; most[synset] > 0 {
			words[verb] = publish.Word{Senses: j.sample.Verbs[verb], Own: append(words[verb].Own, own...)}
		} else if sizes[synset] > 0 { // its pairs were inserted by hand
			words = append(words, publish.Word{Senses: own, Own: own})
		}
	}
	return words
}

// round keeps the digits that mean something.
func round(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// evidence traces sense pairs back to the words that weigh most in them. A
// synset's count is put down to its words as their counts with the verb are.
func (j *job) evidence(support sparse.Row, columns [][]int32, counts, weights *sparse.Accumulator) []kb.Witness {
	for _, cell := range support {
		var total float64
		for _, noun := range columns[cell.Index] {
			total += counts.Sum(noun) / float64(len(j.sample.Nouns[noun]))
		}
		for _, noun := range columns[cell.Index] {
			weights.Add(noun, float64(cell.Value)*counts.Sum(noun)/float64(len(j.sample.Nouns[noun]))/total)
		}
	}
	var evidence []kb.Witness
	for _, cell := range weights.Take().Top(witnesses) {
		evidence = append(evidence, kb.Witness{
			Word: j.sample.nouns[cell.Index], Count: counts.Sum(cell.Index), Weight: round(float64(cell.Value)),
		})
	}
	slices.SortFunc(evidence, func(a, b kb.Witness) int { return cmp.Compare(a.Word, b.Word) })
	return evidence
}

// loadFillers tells for each synset whether it can fill the role, as the view
// role_concepts has it. One that an allowed and a forbidden concept reach in
// equally many steps cannot.
func loadFillers(tx *kb.Tx, g *taxonomy.Graph, role kb.Role) ([]bool, error) {
	concepts, err := tx.RoleConcepts(role)
	const unreached = math.MaxInt32
	fillers, steps := make([]bool, g.Len()), slices.Repeat([]int32{unreached}, g.Len())
	open := true
	for _, c := range concepts {
		fillers[c.Synset], steps[c.Synset] = c.Allowed, 0
		open = open && !c.Allowed
	}
	for _, s := range g.TopDown() {
		if steps[s] == 0 {
			continue
		}
		fillers[s] = open
		for _, p := range g.Parents(s) {
			if steps[p] != unreached && (steps[p]+1 < steps[s] || steps[p]+1 == steps[s] && !fillers[p]) {
				fillers[s], steps[s] = fillers[p], steps[p]+1
			}
		}
	}
	return fillers, err
}
