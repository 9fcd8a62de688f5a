package main

import (
	"context"
	"errors"
	"log"
	"maps"
	"math/rand/v2"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
)

// A variantKind is a way in which a user's data can be poorer than ours. The
// model is fitted to each, so that its chances hold there too.
type variantKind struct {
	name          string
	weight        float32 // of its examples
	glosses, tags bool
	sample        float64       // the share of the corpus that is kept
	lastKind      features.Kind // of the slots that are kept
}

var variantKinds = []variantKind{
	{"all the data", 1, true, true, 1, features.Place},
	{"no glosses", 0.4, false, true, 1, features.Place},
	{"no tag counts", 0.25, true, false, 0.5, features.Place},
	{"a small corpus", 0.15, true, true, 0.02, features.Place},
	{"objects alone", 0.1, true, true, 0.2, features.Object},
	{"a small corpus, and the hierarchy alone", 0.15, false, false, 0.05, features.Place},
}

// A variant is WordNet 3.0 and the starter counts, made poorer in one way.
type variant struct {
	variantKind
	*features.Corpus
	source  *wordnet.Lexicon
	tree    *taxonomy.Tree
	synsets map[string]int32 // by sense key
}

var slotKinds = map[string]features.Kind{
	corpus.Object: features.Object, corpus.Subject: features.Subject,
	"obl:with": features.Means, "obl:in": features.Place, "obl:at": features.Place, "obl:on": features.Place,
}

func (t *trainer) load(ctx context.Context, kinds []variantKind) error {
	path, err := wordnet.Find()
	if err != nil {
		return err
	}
	lexicons, err := wordnet.Read(ctx, path, wordnet.Options{})
	if err != nil {
		return err
	}
	full := variant{source: lexicons[0], synsets: map[string]int32{}}
	if full.source.Version != "3.0" {
		return errors.New("the labels are of WordNet 3.0: set WNSEARCHDIR to its database files")
	}
	for no, s := range full.source.Synsets {
		for _, sense := range s.Senses {
			full.synsets[sense.Key] = int32(no)
		}
	}
	index := wordnet.NewIndex(full.source)
	g, err := taxonomy.New(full.source.Parents())
	if err != nil {
		return err
	}
	if full.tree, err = g.Expand(func(root int32) bool { return full.source.Synsets[root].POS == wordnet.Noun }); err != nil {
		return err
	}
	counts, err := corpus.Starter(ctx, corpus.Options{Vocabulary: index})
	if err != nil {
		return err
	}
	t.Marks = features.Marks{Landmarks: t.landmarks(full, g), Labelled: t.labelled(full, index)}
	for _, kind := range kinds {
		v := full
		v.variantKind = kind
		l, err := features.NewLexicon(ctx, kind.strip(full.source), index, g, t.Marks)
		if err != nil {
			return err
		}
		if v.Corpus, err = features.NewCorpus(ctx, l, kind.slots(l, counts)); err != nil {
			return err
		}
		t.variants = append(t.variants, &v)
	}
	log.Printf("%d triples, %d relations, %d landmarks", len(t.triples), len(t.relations), len(t.Marks.Landmarks))
	return nil
}

// landmarks returns the synsets that have many graded verb senses or concepts
// below them, and notably more than any one child has.
func (t *trainer) landmarks(v variant, g *taxonomy.Graph) []features.Landmark {
	const leastNouns, leastVerbs = 90, 40
	below, seen := make([]float64, g.Len()), map[string]bool{}
	for _, r := range t.relations {
		for _, above := range g.Subsumers(v.synsets[r.Noun]) {
			below[above] += 1.0 / leastNouns
		}
		for _, above := range g.Subsumers(v.synsets[r.Verb]) {
			if !seen[r.Verb] {
				below[above] += 1.0 / leastVerbs
			}
		}
		seen[r.Verb] = true
	}
	var landmarks []features.Landmark
	for no, n := range below {
		if n >= 1 && g.Depth(int32(no))+len(g.Children(int32(no))) > 3 &&
			!slices.ContainsFunc(g.Children(int32(no)), func(child int32) bool { return below[child] > n-0.5 && below[child] >= 1 }) {
			landmarks = append(landmarks, features.Landmark{Key: v.source.Synsets[no].Key(), ILI: v.source.Synsets[no].ILI})
		}
	}
	return landmarks
}

// labelled returns the senses of the triples' ambiguous nouns that a label
// chose, and each one's first sense, which is what it mostly overrules.
func (t *trainer) labelled(v variant, index *wordnet.Index) (synsets []features.Landmark) {
	chosen := map[int32]bool{}
	for _, triple := range t.triples {
		if senses := index.Senses(triple.Noun, wordnet.Noun); len(senses) > 1 && len(triple.NounKeys) > 0 {
			chosen[senses[0]] = true
			for _, key := range triple.NounKeys {
				chosen[v.synsets[key]] = true
			}
		}
	}
	for _, no := range slices.Sorted(maps.Keys(chosen)) {
		synsets = append(synsets, features.Landmark{Key: v.source.Synsets[no].Key(), ILI: v.source.Synsets[no].ILI})
	}
	return synsets
}

// strip returns a lexicon without what the variant lacks.
func (k variantKind) strip(full *wordnet.Lexicon) *wordnet.Lexicon {
	l := *full
	l.Synsets = slices.Clone(l.Synsets)
	if !k.glosses && !k.tags {
		l.Links = nil
	}
	for i := range l.Synsets {
		s := &l.Synsets[i]
		if !k.glosses {
			s.Definition, s.Examples = "", nil
		}
		if k.tags {
			continue
		}
		s.Senses = slices.Clone(s.Senses)
		for j := range s.Senses {
			if s.Senses[j].Tagged = 0; !k.glosses {
				s.Senses[j].Frames, s.Lexfile = nil, ""
			}
		}
	}
	return &l
}

// slots returns a sample of the counts.
func (k variantKind) slots(l *features.Lexicon, counts *corpus.Counts) []*features.Slot {
	slots := make([]*features.Slot, len(counts.Slots))
	for i, name := range counts.Slots {
		slots[i] = l.NewSlot(name, slotKinds[name])
	}
	verbs, nouns := l.Verbs.FindAll(counts.Words), l.Nouns.FindAll(counts.Words)
	random := rand.New(rand.NewPCG(1, 1))
	for _, row := range counts.Rows {
		var kept float32
		for range int(row.Count) {
			if random.Float64() < k.sample {
				kept++
			}
		}
		if cells := &slots[row.Slot].Counts[verbs[row.Verb]]; kept > 0 && slots[row.Slot].Kind <= k.lastKind {
			*cells = append(*cells, sparse.Cell{Index: nouns[row.Noun], Value: kept})
		}
	}
	return slots
}
