package wordnet

import (
	"fmt"
	"slices"
	"strings"

	"rolenet/kb/fault"
)

// ByILI returns the synset of each ILI that the lexicon has.
func (l *Lexicon) ByILI() map[string]int32 { return l.by(iliOf) }

func iliOf(s *Synset) string { return s.ILI }

// by returns the synset of each name that is not "".
func (l *Lexicon) by(nameOf func(*Synset) string) map[string]int32 {
	synsets := make(map[string]int32, len(l.Synsets))
	for i := range l.Synsets {
		if name := nameOf(&l.Synsets[i]); name != "" {
			synsets[name] = int32(i)
		}
	}
	return synsets
}

// Borrow gives a lexicon with no hierarchy of its own the hypernyms of others,
// by ILI, in place of any that it borrowed before, and returns their number.
// Each synset follows the first lender that has its ILI, up to the nearest
// ancestors that l has too. Its senses that lack frames get all those of the
// lender's synset, and if it has no tag counts at all, it gets those too. A lexicon from a .tab file goes by offset where the lender has
// its offsets, and takes the lender's ILIs.
func Borrow(l *Lexicon, lenders []*Lexicon) (edges int) {
	if l.HasHierarchy() {
		return 0
	}
	for i := range l.Synsets {
		s := &l.Synsets[i]
		s.Hypernyms = slices.DeleteFunc(s.Hypernyms, func(h Hypernym) bool { return h.Borrowed })
	}
	h, served := &hierarchy{Climber: NewClimber(l)}, make([]bool, len(l.Synsets))
	tagged := slices.ContainsFunc(l.Synsets, func(s Synset) bool { return s.tags() > 0 })
	for _, lender := range lenders {
		if !lender.HasHierarchy() {
			continue
		}
		nameOf := iliOf
		if l.Format == FormatTab && sharesOffsets(l, lender) {
			nameOf = offsetOf
		}
		own, theirs, climber := l.by(nameOf), lender.by(nameOf), NewClimber(lender)
		for i := range l.Synsets {
			s := &l.Synsets[i]
			twin, ok := theirs[nameOf(s)]
			if !ok || served[i] || lender.Synsets[twin].POS.Class() != s.POS.Class() {
				continue
			}
			served[i], s.ILI = true, lender.Synsets[twin].ILI
			if s.borrowFrames(&lender.Synsets[twin]); !tagged {
				s.borrowTags(&lender.Synsets[twin])
			}
			instance := slices.ContainsFunc(lender.Synsets[twin].Hypernyms, func(h Hypernym) bool { return h.Instance })
			climber.Climb(twin, func(ancestor int32, _ int) bool {
				above, ok := own[nameOf(&lender.Synsets[ancestor])]
				if ok && !h.has(int32(i), above) {
					// An edge that l cannot take is a hole like any other.
					ok, _ = h.add(int32(i), Hypernym{Synset: above, Instance: instance, Borrowed: true})
				}
				return !ok
			})
		}
	}
	return h.reduce()
}

func (s *Synset) tags() (sum int32) {
	for _, sense := range s.Senses {
		sum += sense.Tagged
	}
	return sum
}

// borrowTags shares out the lender's tag counts. Such a lexicon's senses are in no
// order of frequency, so nothing else tells a common sense from a rare one.
func (s *Synset) borrowTags(lender *Synset) {
	for i := range s.Senses {
		s.Senses[i].Tagged = (lender.tags() + int32(len(s.Senses)) - 1) / int32(len(s.Senses))
	}
}

func (s *Synset) borrowFrames(lender *Synset) {
	var frames []string
	for _, sense := range lender.Senses {
		frames = append(frames, sense.Frames...)
	}
	slices.Sort(frames)
	frames = slices.Clip(slices.Compact(frames))
	for i := range s.Senses {
		if len(s.Senses[i].Frames) == 0 {
			s.Senses[i].Frames = frames
		}
	}
}

// reduce removes the borrowed edges that other edges imply, and counts the rest.
func (h *hierarchy) reduce() (borrowed int) {
	for i := range h.lexicon.Synsets {
		s := &h.lexicon.Synsets[i]
		if len(s.Hypernyms) > 1 {
			implied := map[int32]bool{}
			for _, parent := range s.Hypernyms {
				h.Climb(parent.Synset, func(ancestor int32, _ int) bool {
					implied[ancestor] = true
					return true
				})
			}
			s.Hypernyms = slices.DeleteFunc(s.Hypernyms, func(e Hypernym) bool { return e.Borrowed && implied[e.Synset] })
		}
		for _, e := range s.Hypernyms {
			if e.Borrowed {
				borrowed++
			}
		}
	}
	return borrowed
}

// CheckHierarchy returns an error that says what the lexicon needs, if it has no
// noun hierarchy to learn on, of its own or borrowed.
func (l *Lexicon) CheckHierarchy() error {
	borrowed := slices.ContainsFunc(l.Synsets, func(s Synset) bool {
		return s.POS == Noun && slices.ContainsFunc(s.Hypernyms, func(h Hypernym) bool { return h.Borrowed })
	})
	if borrowed || l.HasHierarchy() {
		return nil
	}
	if l.Format == FormatTab {
		return fault.NoHierarchy.With(tabBase, "%s has no noun hierarchy of its own, and must borrow one from WordNet 3.0, whose offsets it uses", l.ID)
	}
	if len(l.ByILI()) == 0 {
		return fmt.Errorf("%s has no noun hierarchy, and no ILIs by which to borrow one; give its synsets hypernyms or ILIs", l.ID)
	}
	needs, download := "a wordnet that shares its ILIs", "omw-en:1.4"
	if required := strings.Fields(l.Requires); len(required) > 0 {
		needs = strings.Join(required, " or ")
		if _, ok := downloadURL(required[0]); ok {
			download = required[0]
		}
	}
	return fault.NoHierarchy.With(download, "%s has no noun hierarchy of its own, and must borrow one from %s", l.ID, needs)
}
