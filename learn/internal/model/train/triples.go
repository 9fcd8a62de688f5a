package main

import (
	"context"
	"errors"
	"log"
	"slices"
	"sync"

	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/model/labels"
	"rolenet/learn/internal/parallel"
)

// A triple is a label, in the numbers of one variant.
type triple struct {
	labels.Triple
	*variant
	verb, noun int32
	count      float32
}

// eachTriple visits the labels in every variant, slot by slot, with a context that is turned to each.
func (t *trainer) eachTriple(visit func(x *features.Context, l triple, test bool)) {
	for i, v := range t.variants {
		x := v.NewContext()
		for _, slot := range v.Slots {
			loaded := int32(-1)
			for _, label := range t.triples {
				noun := label.Noun
				if _, isPronoun := corpus.Pronoun(noun); isPronoun {
					noun = wordnet.Person
				}
				l := triple{Triple: label, variant: v, verb: v.Verbs.Find(label.Verb), noun: v.Nouns.Find(noun)}
				if label.Slot != slot.Name || slot.Kind > v.lastKind || l.verb < 0 || l.noun < 0 || i > 0 && t.tests(label.Verb) {
					continue
				}
				if l.count = slot.Counts[l.verb].Count(l.noun); l.verb != loaded {
					x.Load(slot, l.verb)
				}
				loaded = l.verb
				visit(x, l, t.tests(label.Verb))
			}
		}
	}
}

// choice returns a triple's choice among some senses, with no options yet, unless there is nothing to choose.
func (l triple) choice(kind features.Kind, senses []features.Sense, keys []string) (c model.Choice, ok bool) {
	c = model.Choice{Parts: model.Circumstances(l.Lexicon, kind), Weight: l.weight}
	for _, s := range senses {
		c.Right = append(c.Right, slices.ContainsFunc(keys, func(key string) bool { return l.synsets[key] == s.Synset }))
	}
	return c, slices.Contains(c.Right, true) && len(senses) > 1
}

func (t *trainer) fitSenses(context.Context) error {
	t.Names = t.variants[0].Names()
	var nouns, verbs [2][]model.Choice // to fit, and to test
	t.eachTriple(func(x *features.Context, l triple, test bool) {
		part := 0
		if test {
			part = 1
		}
		if c, ok := l.choice(x.Slot().Kind, l.Nouns.Senses[l.noun], l.NounKeys); ok {
			for sense := range c.Right {
				var f features.InContext
				x.NounInContext(&f, l.noun, sense, l.count)
				c.Options = append(c.Options, slices.Clone(x.NounSense(&f, l.noun, sense)))
			}
			nouns[part] = append(nouns[part], c)
		}
		if c, ok := l.choice(x.Slot().Kind, l.Verbs.Senses[l.verb], l.VerbKeys); ok {
			for sense := range c.Right {
				c.Options = append(c.Options, x.VerbSense(sense, l.noun))
			}
			verbs[part] = append(verbs[part], c)
		}
	})
	var both sync.WaitGroup
	var err, nounErr error
	both.Go(func() { t.NounSense, nounErr = model.FitRanker(nouns[0], len(t.Names.NounSense), 2) })
	t.VerbSense, err = model.FitRanker(verbs[0], len(t.Names.VerbSense), 5)
	both.Wait()
	if err := errors.Join(err, nounErr); err != nil {
		return err
	}
	log.Printf("noun senses: %s", rankerReport(&t.NounSense, nouns[1]))
	log.Printf("verb senses: %s", rankerReport(&t.VerbSense, verbs[1]))
	return nil
}

func (t *trainer) fitRoles(ctx context.Context) error {
	var examples, tests []model.Example
	t.eachTriple(func(x *features.Context, l triple, test bool) {
		row := x.NounRole(l.noun, l.count)
		e := model.Example{Class: slices.Index(labels.Roles, l.Role), Features: slices.Concat(x.VerbRole(), row), Weight: l.weight}
		if !test {
			examples = append(examples, e)
		} else if x.Slot().Kind != features.Object {
			tests = append(tests, e)
		}
	})
	var err error
	t.Role, err = fitEnsemble(ctx, 1, examples, model.Regimen{
		Features: len(t.Names.Role), Tasks: 1, Classes: len(labels.Roles),
		Epochs: 10, Rate: 0.0006, Dropout: 0.15, Decay: 0.7,
	})
	log.Printf("roles: %s", netReport(t.Role, tests))
	return err
}

func fitEnsemble(ctx context.Context, nets int, examples []model.Example, r model.Regimen) (model.Ensemble, error) {
	ensemble := make(model.Ensemble, nets)
	return ensemble, parallel.For(ctx, nets, func(i int) {
		own := r
		own.Seed = uint64(i)
		ensemble[i] = model.FitNet(examples, own)
	})
}
