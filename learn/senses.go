package learn

import (
	"context"
	"slices"

	"rolenet/kb/stage"
	"rolenet/kb/store"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/loan"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
)

// senses divides the word counts among sense pairs.
func (j *job) senses(ctx context.Context) (write, error) {
	var err error
	switch j.settings.Senses {
	case Uniform:
		return func(tx *store.Tx) error { return stage.SetUniform(tx, j.role) }, j.addUniform(ctx)
	case LSC:
		err = j.byClasses(ctx)
	case Context:
		err = j.byContext(ctx)
	}
	if err != nil {
		return nil, err
	}
	stored := j.stored
	j.sumPairs()
	return func(tx *store.Tx) error { return stage.PutSensePairs(tx, j.role, stored) }, nil
}

func (j *job) addUniform(ctx context.Context) (err error) {
	j.pairs, err = senses.Uniform(ctx, j.Graph.Len(), j.sample.Words, j.pairs)
	return err
}

func (j *job) byClasses(ctx context.Context) error {
	counts, err := senses.ByClasses(ctx, j.Graph, j.sample.Words, j.model)
	j.stored = make([][]stage.SensePair, len(counts))
	for verb, row := range counts {
		j.stored[verb] = make([]stage.SensePair, 0, len(row))
		for _, cell := range row {
			if p := (stage.SensePair{Noun: cell.Index, Count: cell.Value, Word: -1}).Stored(); p.Count > 0 {
				j.stored[verb] = append(j.stored[verb], p)
			}
		}
		counts[verb] = nil
	}
	return err
}

func (j *job) byContext(ctx context.Context) error {
	c, err := j.Corpus()
	if err != nil {
		return err
	}
	var lent [][]features.Pair
	var support model.Support
	if j.borrows() {
		if lent, err = j.lentPairs(ctx); err != nil {
			return err
		}
		support = loan.Support(lent)
	}
	pairs, err := model.Embedded().SensePairs(ctx, c, load.ModelRole(j.role), load.SlotsOf(c, j.role), support)
	words := j.NumbersOf(&c.Nouns)
	for _, row := range pairs {
		for i := range row {
			row[i].Word = words[row[i].Word]
		}
	}
	for verb := 0; err == nil && verb < len(lent); verb++ {
		pairs[verb] = loan.Blend(pairs[verb], lent[verb])
	}
	j.stored = make([][]stage.SensePair, len(pairs))
	for verb, row := range pairs {
		j.stored[verb] = make([]stage.SensePair, len(row))
		for i, p := range row {
			j.stored[verb][i] = stage.SensePair{
				Noun: p.Noun, Count: p.Weight, Word: p.Word, Occurrences: p.Count,
				VerbChance: p.VerbChance, NounChance: p.NounChance, RoleChance: p.RoleChance,
			}.Stored()
		}
		pairs[verb] = nil
	}
	return err
}

// sumPairs takes the stored sense pairs' counts for the tree cuts.
func (j *job) sumPairs() {
	j.pairs = make(sparse.Matrix, len(j.Synsets))
	for verb, row := range j.stored {
		j.pairs[verb] = make(sparse.Row, len(row))
		for i, p := range row {
			j.pairs[verb][i] = sparse.Cell{Index: p.Noun, Value: p.Count}
		}
	}
}

// modelPairs returns the sense pairs as the model takes them. Of a pair that it
// did not make, each sense's chance is taken to be its prior, and one that is a
// very slight part of its verb sense is passed over. So is a noun that cannot fill a role
// that the model knows, as the model would have left it out itself.
func (j *job) modelPairs(l *features.Lexicon) [][]features.Pair {
	const slight = 0.0003
	prior := func(synset int32) (best float32) {
		for _, word := range l.Members(synset) {
			best = max(best, word.Value)
		}
		return best
	}
	nouns, pairs := l.Nouns.FindAll(j.Words), make([][]features.Pair, len(j.pairs))
	for verb, row := range j.pairs {
		var stored []stage.SensePair
		if j.stored != nil {
			stored = j.stored[verb]
		}
		least, verbPrior := float32(slight*row.Sum()), prior(int32(verb))
		pairs[verb] = slices.Grow(pairs[verb], len(stored))
		for _, cell := range row {
			for len(stored) > 0 && stored[0].Noun < cell.Index {
				stored = stored[1:]
			}
			if !j.fillers[cell.Index] && load.ModelRole(j.role) != features.OtherRole {
				continue
			}
			p := features.Pair{Noun: cell.Index, Weight: cell.Value, Word: -1, Count: cell.Value, RoleChance: 1}
			if len(stored) > 0 && stored[0].Noun == cell.Index && stored[0].Word >= 0 && int(stored[0].Word) < len(nouns) {
				s := stored[0]
				p.Word, p.Count, p.VerbChance, p.NounChance, p.RoleChance = nouns[s.Word], s.Occurrences, s.VerbChance, s.NounChance, s.RoleChance
			} else if p.VerbChance, p.NounChance = verbPrior, prior(cell.Index); p.Weight < least {
				continue
			}
			pairs[verb] = append(pairs[verb], p)
		}
	}
	return pairs
}
