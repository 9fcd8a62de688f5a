package learn

import (
	"context"
	"slices"
	"strings"

	"rolenet/kb"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/gloss"
	"rolenet/learn/internal/senses"
	"rolenet/learn/internal/sparse"
)

func (j *job) byContext(ctx context.Context) (sparse.Matrix, error) {
	words, verbs := j.sample.withoutFrames()
	return senses.ByContext(ctx, j.Graph, words, j.hints(words, verbs), j.model)
}

// hints gathers what the wordnet says about the words of the role's slots.
func (j *job) hints(words senses.Words, verbs []int32) senses.Hints {
	l := j.lore()
	h := senses.Hints{Synsets: slices.Clone(l.synsets), Rarity: l.rarity, Rivals: j.rivalCounts(verbs)}
	columns := make(map[string]int32, len(j.sample.nouns))
	for column, word := range j.sample.nouns {
		columns[j.words[word]] = int32(column)
		h.Nouns = append(h.Nouns, j.senseHints(j.words[word], words.Nouns[column]))
	}
	idioms := sparse.NewAccumulator(len(columns))
	for row, word := range verbs {
		for _, noun := range j.idioms(word) {
			if column, ok := columns[noun]; ok {
				idioms.Add(column, 1)
			}
		}
		h.Verbs, h.Idioms = append(h.Verbs, j.senseHints(j.words[word], words.Verbs[row])), append(h.Idioms, idioms.Take())
	}
	for synset := range h.Synsets {
		s := &h.Synsets[synset]
		s.Barred = !j.fillers[synset]
		j.mentions(int32(synset), func(noun string, place senses.Place) {
			if column, ok := columns[noun]; ok {
				s.Mentions = append(s.Mentions, senses.Mention{Noun: column, Place: place, Pronoun: noun == wordnet.Person})
			}
		})
	}
	return h
}

// idioms returns the nouns that are no evidence for a verb word, since the
// wordnet has the two as a verb of their own. The paper's methods know none.
func (j *job) idioms(verb int32) []string {
	var nouns []string
	for _, m := range j.lore().idioms[j.words[verb]] {
		if j.plan.Senses == Context && slices.Contains(j.role.Slots, m.Slot) {
			nouns = append(nouns, m.Noun)
		}
	}
	return nouns
}

// mentions visits the nouns of a verb synset's gloss.
func (j *job) mentions(synset int32, visit func(noun string, place senses.Place)) {
	for _, m := range j.lore().definitions[synset] {
		visit(m.Noun, j.place(synset, m, senses.Definition))
	}
	for _, m := range j.lore().examples[synset] {
		visit(m.Noun, j.place(synset, m, senses.Example))
	}
}

// place returns inSlot for a mention that stands in one of the role's slots.
func (j *job) place(synset int32, m gloss.Mention, inSlot senses.Place) senses.Place {
	slot := m.Slot
	if slot == gloss.Topic {
		slot, inSlot = gloss.Subject, senses.Topic
		if slices.ContainsFunc(j.Synsets[synset].Senses, func(s wordnet.Sense) bool { return takes(s.Frames, gloss.Object) != 0 }) {
			slot = gloss.Object
		}
	}
	if !slices.Contains(j.role.Slots, slot) {
		return senses.Elsewhere
	}
	return inSlot
}

func (j *job) senseHints(word string, synsets []int32) []senses.Sense {
	hints := make([]senses.Sense, len(synsets))
	for i, synset := range synsets {
		for _, sense := range j.Synsets[synset].Senses {
			if wordnet.Word(sense.Lemma) == word {
				hints[i] = senses.Sense{Tagged: float64(sense.Tagged), Name: sense.Lemma != word}
				for _, slot := range j.role.Slots {
					hints[i].Takes |= takes(sense.Frames, slot)
				}
			}
		}
	}
	return hints
}

// takes reads frames like "Somebody ----s something". Where there are none, or
// they are not in that notation, anything goes.
func takes(frames []string, slot string) senses.Takes {
	var allowed senses.Takes
	understood := false
	for _, frame := range frames {
		subject, rest, ok := strings.Cut(strings.ToLower(frame), " ----")
		if !ok {
			continue
		}
		understood = true
		filler := subject
		if slot == gloss.Object {
			_, filler, _ = strings.Cut(strings.Replace(rest, "somebody something", "something", 1), " ")
		}
		switch {
		case strings.HasPrefix(filler, "something"), strings.HasPrefix(filler, "somebody's"):
			allowed |= senses.Something
		case strings.HasPrefix(filler, "somebody"):
			allowed |= senses.Somebody
		}
	}
	if !understood || slot != gloss.Object && slot != gloss.Subject {
		return senses.Somebody | senses.Something
	}
	return allowed
}

// rivalSlots returns the slots that speak against a role. A noun that a verb
// has both as subject and as object, like the ice that melts and is melted, fills
// the role of the commoner slot.
func rivalSlots(role kb.Role) []string {
	subject, object := slices.Contains(role.Slots, gloss.Subject), slices.Contains(role.Slots, gloss.Object)
	switch {
	case subject && !object:
		return []string{gloss.Object}
	case object && !subject:
		return []string{gloss.Subject}
	}
	return nil
}

// rivalCounts arranges the counts of the rival slots by the role's own verbs and nouns.
func (j *job) rivalCounts(verbs []int32) sparse.Matrix {
	byVerb := byVerb(j.rivals, len(j.words))
	counts, sum := make(sparse.Matrix, len(verbs)), sparse.NewAccumulator(len(j.sample.nouns))
	for row, word := range verbs {
		for _, a := range byVerb[word] {
			j.sample.add(sum, a)
		}
		counts[row] = sum.Take()
	}
	return counts
}
