package wordnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
)

// maxReadSynsets is the most with which learning fits in 4 GB. The numbering has room for [MaxSynsets].
const maxReadSynsets = 1_000_000

var errTooManySynsets = fmt.Errorf("the lexicon has more than the limit of %d synsets", maxReadSynsets)

// A flaw counts one kind of untidiness, and keeps the first case to show.
type flaw struct {
	count int
	first string
}

func (f *flaw) add(example string) {
	if f.count++; f.count == 1 {
		f.first = example
	}
}

func (f *flaw) report(l *Lexicon, opt Options, what string) {
	if f.count > 0 {
		opt.noticef("%s: %s: %d (first: %s)", l.ID, what, f.count, f.first)
	}
}

// tidy turns what a reader found into a lexicon that keeps the promises of its
// types. The reader leaves Hypernyms empty, and in Number only an order, with 0
// for last.
func tidy(ctx context.Context, l *Lexicon, opt Options) error {
	if len(l.Synsets) > maxReadSynsets {
		return errTooManySynsets
	}
	if len(l.Synsets) == 0 {
		return errors.New("the lexicon has no synsets")
	}
	merged := mergeSenses(l)
	sortFrames(l)
	var keys, ilis flaw
	var wg sync.WaitGroup
	wg.Go(func() { numberSenses(l) })
	wg.Go(func() { keys, ilis = dropSharedKeys(l), dropSharedILIs(l) })
	h, err := buildHierarchy(ctx, l)
	wg.Wait()
	if err != nil {
		return err
	}
	merged.report(l, opt, "words repeated in a synset, merged into one sense")
	keys.report(l, opt, "senses that share a key, given keys of their own")
	ilis.report(l, opt, "synsets that share an ILI, left without one")
	h.cycles.report(l, opt, "hypernym links that would close a cycle, left out of the hierarchy")
	h.crossing.report(l, opt, "hypernyms of another part of speech, left out of the hierarchy")
	h.implied.report(l, opt, "hypernyms known only from a hyponym link, added")
	if roots := nounRoots(l); roots.count > 1 && l.HasHierarchy() {
		roots.report(l, opt, "nouns with no hypernym, each a root")
	}
	return nil
}

// isGap reports whether a lemma is MultiWordNet's mark of a concept with no word.
func isGap(lemma string) bool { return lemma == "GAP!" || lemma == "PSEUDOGAP!" }

// mergeSenses leaves one sense for each word of a synset, and none for a gap. It
// does not count spellings that differ only in case, which wordnets list on purpose.
func mergeSenses(l *Lexicon) (merged flaw) {
	moved := map[int32][]int16{} // a synset's new position for each old one
	var words []string
	var positions []int16
	for i := range l.Synsets {
		s := &l.Synsets[i]
		if len(s.Senses) < 2 && !isGap(s.Lemma()) {
			continue
		}
		kept := s.Senses[:0]
		words, positions = words[:0], append(positions[:0], 0)
		for _, sense := range s.Senses {
			if isGap(sense.Lemma) {
				positions = append(positions, 0)
				continue
			}
			word := Word(sense.Lemma)
			at := slices.Index(words, word)
			if at < 0 {
				at, words, kept = len(words), append(words, word), append(kept, sense)
			} else {
				if first := kept[at].Lemma; first == sense.Lemma || !strings.EqualFold(first, sense.Lemma) {
					merged.add(word + " in " + s.ID)
				}
				kept[at].absorb(sense)
			}
			positions = append(positions, int16(at+1))
		}
		if len(kept) < len(s.Senses) {
			s.Senses, moved[int32(i)] = kept, slices.Clone(positions)
		}
	}
	for i := range l.Links {
		if link := &l.Links[i]; link.FromSense > 0 {
			if to, ok := moved[link.From]; ok {
				link.FromSense = to[link.FromSense]
			}
			if to, ok := moved[link.To]; ok {
				link.ToSense = to[link.ToSense]
			}
			if link.FromSense == 0 || link.ToSense == 0 {
				link.FromSense, link.ToSense = 0, 0
			}
		}
	}
	return merged
}

func (s *Sense) absorb(other Sense) {
	s.Tagged = max(s.Tagged, other.Tagged)
	if other.order() < s.order() {
		s.Number = other.Number
	}
	s.Frames = append(s.Frames, other.Frames...)
}

// sortFrames makes a sense's frames a set, the same from either format.
func sortFrames(l *Lexicon) {
	for i := range l.Synsets {
		for j := range l.Synsets[i].Senses {
			sense := &l.Synsets[i].Senses[j]
			slices.Sort(sense.Frames)
			sense.Frames = slices.Compact(sense.Frames)
		}
	}
}

func (s *Sense) order() int32 { return cmp.Or(s.Number, math.MaxInt32) }

// numberSenses numbers each word's senses from 1, with no gap or tie.
func numberSenses(l *Lexicon) {
	for class := range len(classes) + 1 {
		_, groups := groupSenses(l, class)
		for _, group := range groups {
			for n, m := range group {
				l.Synsets[m.synset].Senses[m.position].Number = int32(n + 1)
			}
		}
	}
}

// dropSharedKeys takes a key from all the senses that claim it, since nothing
// says which is right.
func dropSharedKeys(l *Lexicon) (shared flaw) {
	claims := make(map[string]int32, 2*len(l.Synsets))
	total := 0
	for i := range l.Synsets {
		for j := range l.Synsets[i].Senses {
			claims[l.Synsets[i].Senses[j].Key]++
			total++
		}
	}
	for i := 0; i < len(l.Synsets) && len(claims) < total; i++ {
		s := &l.Synsets[i]
		for j := range s.Senses {
			if sense := &s.Senses[j]; claims[sense.Key] > 1 {
				shared.add(sense.Key)
				sense.Key = Word(sense.Lemma) + "@" + s.ID
			}
		}
	}
	return shared
}

// dropSharedILIs does the same for ILIs.
func dropSharedILIs(l *Lexicon) (shared flaw) {
	claims := make(map[string]int32, len(l.Synsets))
	for i := range l.Synsets {
		claims[l.Synsets[i].ILI]++
	}
	for i := range l.Synsets {
		if s := &l.Synsets[i]; s.ILI != "" && claims[s.ILI] > 1 {
			shared.add(s.ILI)
			s.ILI = ""
		}
	}
	return shared
}
