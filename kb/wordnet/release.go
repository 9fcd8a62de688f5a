package wordnet

import (
	"regexp"
	"slices"
)

var trueKey = regexp.MustCompile(`%[1-5]:`)

// IsSenseKey tells a key of Princeton's kind, which lasts, from an XML id that
// stands in for one, and which another release may give to another sense.
func IsSenseKey(key string) bool { return trueKey.MatchString(key) }

// A Succession says what has become of one release's nouns and verbs in another.
type Succession struct {
	Synsets []int32           // by old synset; -1 if it is gone, or cannot be told from another
	Keys    map[string]string // the old keys that would now name nothing or something else, and what to write for each
}

// Follow finds the synsets of one release in another: by ILI, by sense key, or
// else by what their words and definitions leave no doubt of.
func Follow(old, now *Lexicon) Succession {
	f := follower{old, now, NewIndex(old), NewIndex(now)}
	s := Succession{slices.Repeat([]int32{-1}, len(old.Synsets)), map[string]string{}}
	for i := range old.Synsets {
		was := &old.Synsets[i]
		if was.POS != Noun && was.POS != Verb {
			continue
		}
		s.Synsets[i] = f.synset(was)
		for _, sense := range was.Senses {
			if key := f.key(sense, was.POS, s.Synsets[i]); key != sense.Key {
				s.Keys[sense.Key] = key
			}
		}
	}
	return s
}

type follower struct {
	old, now           *Lexicon
	oldIndex, nowIndex *Index
}

// Counterpart returns the synset that has the ILI, or else a true sense key, of one from any wordnet; or -1.
func (x *Index) Counterpart(s *Synset) int32 {
	if found, _ := x.Identify(s.ILI, s.POS); found >= 0 {
		return found
	}
	for _, sense := range s.Senses {
		if found, _ := x.Identify(sense.Key, s.POS); found >= 0 && IsSenseKey(sense.Key) {
			return found
		}
	}
	return -1
}

func (f follower) synset(was *Synset) int32 {
	if found := f.nowIndex.Counterpart(was); found >= 0 {
		return found
	}
	for _, sense := range was.Senses {
		if found := f.byWord(was, Word(sense.Lemma)); found >= 0 && (was.ILI == "" || f.now.Synsets[found].ILI == "") {
			return found
		}
	}
	if found, word := f.nowIndex.Identify(was.ID, was.POS); found >= 0 && word == "" && len(was.Senses) == 0 &&
		f.now.Synsets[found].Definition == was.Definition {
		return found
	}
	return -1
}

// byWord returns the one sense of a word that a synset can have become, or -1.
// Ids count only if the word has the same ones as before, since running numbers shift.
func (f follower) byWord(was *Synset, word string) int32 {
	before, after := f.oldIndex.Senses(word, was.POS), f.nowIndex.Senses(word, was.POS)
	only := func(same func(*Synset) bool) int32 {
		kept := slices.DeleteFunc(slices.Clone(after), func(s int32) bool { return !same(&f.now.Synsets[s]) })
		if len(kept) != 1 {
			return -1
		}
		return kept[0]
	}
	if found := only(func(s *Synset) bool { return s.Definition == was.Definition }); found >= 0 && was.Definition != "" {
		return found
	}
	switch {
	case len(before) != len(after):
		return -1
	case len(after) == 1:
		return after[0]
	case slices.ContainsFunc(before, func(b int32) bool { return only(func(s *Synset) bool { return s.ID == f.old.Synsets[b].ID }) < 0 }):
		return -1
	}
	return only(func(s *Synset) bool { return s.ID == was.ID })
}

// key returns what to write for an old sense's key. A noun's names a concept,
// and so may pass to another word of its synset.
func (f follower) key(was Sense, pos POS, successor int32) string {
	holder, _ := f.nowIndex.Identify(was.Key, pos)
	if holder >= 0 && IsSenseKey(was.Key) {
		return was.Key
	}
	if successor >= 0 {
		s := &f.now.Synsets[successor]
		if i := slices.IndexFunc(s.Senses, func(e Sense) bool { return Word(e.Lemma) == Word(was.Lemma) }); i >= 0 {
			return s.Senses[i].Key
		} else if pos == Noun && len(s.Senses) > 0 {
			return s.Key()
		}
	}
	if IsSenseKey(was.Key) {
		return was.Key
	}
	return was.Lemma + "@" + was.Key // which no later sense will be taken for
}
