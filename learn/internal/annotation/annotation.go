// Package annotation gives the arguments of a verb in use their senses and roles.
package annotation

import (
	"cmp"
	"context"
	"slices"

	"rolenet/kb/corpus"
	"rolenet/kb/relation"
	"rolenet/kb/store"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/features"
	"rolenet/learn/internal/load"
	"rolenet/learn/internal/model"
	"rolenet/learn/internal/vec"
)

// An Annotation says what an argument means. A field is empty where a word is unknown.
type Annotation struct {
	Sense, NounSense string  // the keys of the verb's and of the noun's own word
	Role             string  // empty if the noun has none of the file's
	Confidence       float64 // the probability that both senses are right
	Concept          string  // the key of the published relation's concept that covers the noun
}

// A Source is what annotating needs of a file. It is safe for concurrent use.
type Source struct {
	*load.Wordnet
	corpus    *features.Corpus
	roles     []store.Role
	relations map[int32][]relation.Relation // by verb
}

// Load reads a source.
func Load(ctx context.Context, tx *store.Tx) (*Source, error) {
	w, err := load.MainWordnet(tx)
	if err != nil {
		return nil, err
	}
	a, err := load.NewAnalysis(ctx, tx, w)
	if err != nil {
		return nil, err
	}
	s := &Source{Wordnet: w, roles: a.Roles, relations: map[int32][]relation.Relation{}}
	if err := a.ReadAll(tx); err != nil {
		return nil, err
	}
	if s.corpus, err = a.Corpus(); err != nil {
		return nil, err
	}
	relations, err := relation.All(tx, store.Filter{})
	for _, r := range relations {
		s.relations[r.Verb] = append(s.relations[r.Verb], r)
	}
	return s, err
}

// A Reader annotates uses. Each goroutine needs its own.
type Reader struct {
	*Source
	model *model.Reader
}

// NewReader returns a reader.
func (s *Source) NewReader() *Reader { return &Reader{s, model.Embedded().NewReader(s.corpus)} }

func best(chances []float32) int { return slices.Index(chances, slices.Max(chances)) }

// reading returns the first of a name's, or one with no word.
func (s *Source) reading(name string, pos wordnet.POS) wordnet.Reading {
	return append(wordnet.Readings(s.Index, name, pos), wordnet.Reading{})[0]
}

// keepGiven makes a sense certain if it was named.
func keepGiven(chances []float32, r wordnet.Reading) {
	if i := slices.Index(r.Senses, r.Given); i >= 0 {
		clear(chances)
		chances[i] = 1
	}
}

// Annotate returns an annotation for each argument. The verb's sense is the one
// that best suits them all, each taken as independent evidence.
func (r *Reader) Annotate(form string, args []corpus.Arg) []Annotation {
	annotations := make([]Annotation, len(args))
	reading := r.reading(form, wordnet.Verb)
	word := reading.Word
	if word == "" {
		return annotations
	}
	verb := r.corpus.Verbs.Find(word)
	senses := r.corpus.Verbs.Senses[verb]
	chances, nouns := make([]float32, len(senses)), make([]int32, len(args))
	for i, s := range senses {
		chances[i] = vec.Log(s.Prior)
	}
	for i, arg := range args {
		var evidence []float32
		annotations[i], nouns[i], evidence = r.argument(verb, arg)
		for j, p := range evidence {
			chances[j] += vec.Log(p+1e-9) - vec.Log(senses[j].Prior)
		}
	}
	vec.Softmax(chances)
	keepGiven(chances, reading)
	sense := senses[best(chances)].Synset
	for i := range annotations {
		a := &annotations[i]
		a.Sense, a.Confidence = r.Synsets[sense].Sense(word).Key, a.Confidence*float64(slices.Max(chances))
		for _, published := range r.relations[sense] {
			if a.Concept == "" && published.Role == a.Role && r.Graph.Subsumes(published.Noun, nouns[i]) {
				a.Concept = r.Synsets[published.Noun].Key()
			}
		}
	}
	return annotations
}

// argument returns a filler's sense and role, and the chance of each of the verb's senses by it alone.
func (r *Reader) argument(verb int32, arg corpus.Arg) (a Annotation, synset int32, verbSenses []float32) {
	if entity, isPronoun := corpus.Pronoun(arg.Filler); isPronoun && r.English() {
		arg.Filler = entity
	}
	reading := r.reading(arg.Filler, wordnet.Noun)
	word := reading.Word
	at := slices.IndexFunc(r.corpus.Slots, func(s *features.Slot) bool { return s.Name == corpus.Slot(arg.Slot) })
	if word == "" || at < 0 {
		return a, -1, nil
	}
	slot, noun := r.corpus.Slots[at], r.corpus.Nouns.Find(word)
	count := slot.Counts[verb].Count(noun)
	r.model.Load(slot, verb)
	chances := r.model.AppendNounSenses(nil, noun, count)
	keepGiven(chances, reading)
	synset = r.corpus.Nouns.Senses[noun][best(chances)].Synset
	a.NounSense, a.Confidence = cmp.Or(r.Synsets[synset].Sense(word).Key, r.Synsets[synset].Key()), float64(slices.Max(chances))
	a.Role = r.role(slot, noun, count)
	return a, synset, r.model.VerbSenses(nil, []int32{noun})
}

// role returns the likeliest role. If that is none that the model knows, it is a user's own that has the slot.
func (r *Reader) role(slot *features.Slot, noun int32, count float32) string {
	likeliest := features.OtherRole
	if slot.Kind != features.Other {
		var chances model.RoleChances
		r.model.Role(&chances, noun, count)
		chances[features.OtherRole] += chances[model.NoRole]
		likeliest = features.Role(best(chances[:model.NoRole]))
	}
	for _, role := range r.roles {
		if load.ModelRole(role) == likeliest && (likeliest != features.OtherRole || slices.Contains(role.Slots, slot.Name)) {
			return role.Name
		}
	}
	return ""
}
