package wordnet

import "strings"

// Frames is what a verb sense's sentence frames allow, as a set. It is 0 if the
// sense has none in the notation "Somebody ----s something".
type Frames uint32

// What a frame can have.
const (
	PersonSubject Frames = 1 << iota
	ThingSubject
	PersonObject
	ThingObject
	TwoObjects
	PersonAlone // a person as its subject, and no object
	ThingAlone
	Clause    // a clause, an infinitive or a gerund
	AnyPhrase // a phrase with any preposition
	With
	To
	From
	On
	Of

	// FrameKinds is the number of the above.
	FrameKinds = iota

	Transitive   = PersonObject | ThingObject
	Intransitive = PersonAlone | ThingAlone
)

var framePrepositions = map[string]Frames{"with": With, "to": To, "from": From, "on": On, "of": Of}

// ParseFrames reads sentence frames.
func ParseFrames(frames []string) Frames {
	var all Frames
	for _, frame := range frames {
		if subject, rest, ok := strings.Cut(strings.ToLower(frame), " ----"); ok {
			all |= parseFrame(subject, strings.Fields(rest))
		}
	}
	return all
}

// parseFrame takes the words after the subject, of which the first is the verb's ending.
func parseFrame(subject string, words []string) Frames {
	f, alone := ThingSubject, ThingAlone
	if subject == "somebody" || subject == "somebody is" {
		f, alone = PersonSubject, PersonAlone
	}
	for i := 1; i < len(words); i++ {
		switch word, before := words[i], words[i-1]; {
		case i == 1 && word == "somebody":
			f |= PersonObject
		case i == 1 && word == "something":
			f |= ThingObject
		case i == 2 && word == "something" && before == "somebody":
			f |= TwoObjects | ThingObject
		case word == "somebody" || word == "something":
			f |= framePrepositions[before]
		case word == "pp":
			f |= AnyPhrase
		case word == "clause" || word == "infinitive" || strings.HasSuffix(word, "-ing"):
			f |= Clause
		}
	}
	if !f.Has(Transitive) {
		f |= alone
	}
	return f
}

// Has reports whether some frame has any of the given kinds.
func (f Frames) Has(kinds Frames) bool { return f&kinds != 0 }

// NoObject reports whether there are frames, and none has an object.
func (f Frames) NoObject() bool { return f != 0 && !f.Has(Transitive) }

// Names reports whether some frame spells out a phrase with this preposition.
func (f Frames) Names(preposition string) bool { return f.Has(framePrepositions[preposition]) }

// Frames returns what the frames of all the synset's senses allow.
func (s *Synset) Frames() Frames {
	var f Frames
	for i := range s.Senses {
		f |= ParseFrames(s.Senses[i].Frames)
	}
	return f
}
