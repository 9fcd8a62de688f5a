// Package features says in numbers what a wordnet and a corpus tell of a word
// pair's senses, of its role, and of a relation between a verb sense and a
// concept. What the numbers are worth is for package model to learn.
package features

import (
	"cmp"
	"context"
	"slices"

	"rolenet/kb/wordnet"
	"rolenet/learn/internal/sparse"
	"rolenet/learn/internal/taxonomy"
	"rolenet/learn/internal/vec"
)

// A Lexicon is a wordnet, arranged for computing features. It is safe for
// concurrent use.
type Lexicon struct {
	*taxonomy.Graph
	Nouns, Verbs Vocabulary
	Glossed      bool // most verbs have a definition that could be read
	Tagged       bool // some verbs have tag counts

	synsets   []synset
	landmarks int
	labelled  int
	person    int32 // a synset, or -1
	group     int32

	uses   [][]use     // of each verb word
	idioms [][]mention // of each verb word: the nouns with which it is a verb of its own

	// Vectors that are alike for synsets with like glosses. The rows are the
	// synsets, and then the nouns that have several.
	glossVectors vec.Matrix
	nounRows     []int32
}

// A Vocabulary is the words of one part of speech, numbered in alphabetical order.
type Vocabulary struct {
	Words  []string
	Senses [][]Sense
}

// Find returns the number of a word, or -1.
func (v *Vocabulary) Find(word string) int32 {
	if no, ok := slices.BinarySearch(v.Words, word); ok {
		return int32(no)
	}
	return -1
}

// FindAll returns the number of each word, or -1.
func (v *Vocabulary) FindAll(words []string) []int32 {
	numbers := make([]int32, len(words))
	for i, word := range words {
		numbers[i] = v.Find(word)
	}
	return numbers
}

// A Sense is a meaning of a word.
type Sense struct {
	Synset int32
	Prior  float32
	tagged float32
	frames wordnet.Frames
	name   bool // it is written with a capital

	classes [classLevels]int32 // of a noun's synset, kept here since a verb's nouns are visited by the thousand
}

// The places of the lexicographer files of nouns and verbs among all.
const (
	firstNounFile, nounFiles = 3, 26
	firstVerbFile, verbFiles = 29, 15
)

// classSizes are the least numbers of descendants of a synset's classes, which
// are its nearest ancestors that have as many.
var classSizes = [...]int32{4, 30, 250, 2000}

// facts are a synset's fields of fixed size.
type facts struct {
	isNoun, isVerb bool
	instance       bool
	name           bool // its first word has a capital
	landmark       bool // it is one

	frames      wordnet.Frames
	lexfile     int32 // its place in wordnet.Lexfiles, or 0 if unknown
	tagged      float32
	descendants int32
	examples    int32
	labelled    int32 // its place among the labelled synsets, from 1; or 0
	classes     [len(classSizes)]int32
}

type synset struct {
	facts
	members   []sparse.Cell // its words in order, each with the prior of this sense
	landmarks []int32       // at or above it

	linked  []int32 // verb synsets that a verb is like, entails or causes
	derived []int32 // synsets of the other part of speech
	domains []int32

	terms    sparse.Row // the words of its gloss, weighted by their rarity
	mentions []mention
	genus    []int32 // verb words
}

// A Landmark is a synset whose place above a concept or a verb is a feature.
// One that a wordnet lacks is left out.
type Landmark struct{ Key, ILI string }

// Marks are the synsets that features name.
type Marks struct {
	Landmarks []Landmark
	Labelled  []Landmark // senses of the labels' ambiguous nouns, each of which has a weight of its own
}

// places gives each synset its place in a list, from 1, or 0.
func places(source *wordnet.Lexicon, list []Landmark) []int32 {
	byName := map[string]int32{}
	for i, landmark := range list {
		byName[landmark.Key], byName[landmark.ILI] = int32(i+1), int32(i+1)
	}
	delete(byName, "")
	places := make([]int32, len(source.Synsets))
	for i := range places {
		places[i] = cmp.Or(byName[source.Synsets[i].ILI], byName[source.Synsets[i].Key()])
	}
	return places
}

// NewLexicon reads what a wordnet's words, links and glosses say.
func NewLexicon(ctx context.Context, source *wordnet.Lexicon, index *wordnet.Index, g *taxonomy.Graph, marks Marks) (*Lexicon, error) {
	l := &Lexicon{Graph: g, synsets: make([]synset, len(source.Synsets)), landmarks: len(marks.Landmarks), labelled: len(marks.Labelled)}
	l.Nouns, l.Verbs = newVocabulary(source, index, wordnet.Noun), newVocabulary(source, index, wordnet.Verb)
	entity := func(word string) int32 { return append(slices.Clip(index.Senses(word, wordnet.Noun)), -1)[0] }
	l.person, l.group = entity(wordnet.Person), entity(wordnet.Group)
	for i := range source.Synsets {
		l.describe(int32(i), &source.Synsets[i])
	}
	l.link(source.Links)
	l.classify(places(source, marks.Landmarks))
	for i, place := range places(source, marks.Labelled) {
		l.synsets[i].labelled = place
	}
	for _, senses := range l.Nouns.Senses {
		for i := range senses {
			senses[i].classes = l.classesOf(senses[i].Synset)
		}
	}
	return l, l.readGlosses(ctx, source, index)
}

func newVocabulary(source *wordnet.Lexicon, index *wordnet.Index, pos wordnet.POS) Vocabulary {
	v := Vocabulary{Words: index.Words(pos)}
	v.Senses = make([][]Sense, len(v.Words))
	var tagged []int32
	for no, word := range v.Words {
		synsets := index.Senses(word, pos)
		v.Senses[no], tagged = make([]Sense, len(synsets)), tagged[:0]
		for i, synset := range synsets {
			s := source.Synsets[synset].Sense(word)
			tagged = append(tagged, s.Tagged)
			v.Senses[no][i] = Sense{Synset: synset, tagged: float32(max(s.Tagged, 0)), frames: wordnet.ParseFrames(s.Frames), name: capital(s.Lemma)}
		}
		for i, p := range wordnet.Prior(pos, tagged) {
			v.Senses[no][i].Prior = float32(p)
		}
	}
	return v
}

func capital(lemma string) bool { return lemma != "" && wordnet.Word(lemma) != lemma }

func (l *Lexicon) describe(no int32, source *wordnet.Synset) {
	s, words, first, files := &l.synsets[no], &l.Nouns, firstNounFile, nounFiles
	if s.isNoun, s.isVerb = source.POS == wordnet.Noun, source.POS == wordnet.Verb; s.isVerb {
		words, first, files = &l.Verbs, firstVerbFile, verbFiles
	} else if !s.isNoun {
		return
	}
	if file := slices.Index(wordnet.Lexfiles[first:first+files], source.Lexfile); file >= 0 {
		s.lexfile = int32(first + file)
	}
	s.instance = slices.ContainsFunc(source.Hypernyms, func(h wordnet.Hypernym) bool { return h.Instance })
	s.name, s.examples = capital(source.Lemma()), int32(len(source.Examples))
	for _, member := range source.Senses {
		word := words.Find(wordnet.Word(member.Lemma))
		for _, sense := range words.Senses[word] {
			if sense.Synset == no && !slices.ContainsFunc(s.members, func(c sparse.Cell) bool { return c.Index == word }) {
				s.members = append(s.members, sparse.Cell{Index: word, Value: sense.Prior})
				s.frames, s.tagged = s.frames|sense.frames, s.tagged+sense.tagged
				l.Tagged = l.Tagged || s.isVerb && s.tagged > 0
			}
		}
	}
}

func (l *Lexicon) link(links []wordnet.Link) {
	for _, link := range links {
		from, to := &l.synsets[link.From], &l.synsets[link.To]
		switch link.Type {
		case "similar", "also", "entails", "causes", "antonym":
			if from.isVerb && to.isVerb {
				from.linked, to.linked = append(from.linked, link.To), append(to.linked, link.From)
			}
		case "derivation":
			if from.isVerb && to.isNoun || from.isNoun && to.isVerb {
				from.derived, to.derived = append(from.derived, link.To), append(to.derived, link.From)
			}
		case "domain_topic":
			if to.isNoun {
				from.domains = append(from.domains, link.To)
			}
		}
	}
	for i := range l.synsets {
		for _, list := range [...]*[]int32{&l.synsets[i].linked, &l.synsets[i].derived, &l.synsets[i].domains} {
			slices.Sort(*list)
			*list = slices.Compact(*list)
		}
	}
}

// classify gives each synset its classes and landmarks.
func (l *Lexicon) classify(marks []int32) {
	for i := range l.synsets {
		for _, above := range l.Subsumers(int32(i))[1:] {
			l.synsets[above].descendants++
		}
	}
	for i := range l.synsets {
		s, level := &l.synsets[i], 0
		s.landmark = marks[i] > 0
		for _, above := range l.Subsumers(int32(i)) {
			for ; level < len(classSizes) && (l.synsets[above].descendants >= classSizes[level] || l.Depth(above) == 0); level++ {
				s.classes[level] = above
			}
			if marks[above] > 0 {
				s.landmarks = append(s.landmarks, marks[above]-1)
			}
		}
	}
}

// Frames returns what a verb synset's frames allow.
func (l *Lexicon) Frames(verb int32) wordnet.Frames { return l.synsets[verb].frames }

// Members returns a synset's words in order, each with the prior of this sense.
func (l *Lexicon) Members(synset int32) []sparse.Cell { return l.synsets[synset].members }

// IsVerb reports whether a synset is a verb's.
func (l *Lexicon) IsVerb(synset int32) bool { return l.synsets[synset].isVerb }

// IsPerson reports whether a concept is person, or below it.
func (l *Lexicon) IsPerson(concept int32) bool { return l.person >= 0 && l.Subsumes(l.person, concept) }

// mostRelatives bounds the troponyms or siblings that are consulted for one verb sense.
const mostRelatives = 40

// The groups of a verb sense's relatives.
const (
	hypernyms = iota
	troponyms
	siblings
	linked
	relativeGroups
)

// relatives returns the synsets in each group.
func (l *Lexicon) relatives(verb int32) (groups [relativeGroups][]int32) {
	groups[hypernyms], groups[troponyms], groups[linked] = l.Parents(verb), l.Children(verb), l.synsets[verb].linked
	for _, parent := range l.Parents(verb) {
		for _, sibling := range l.Children(parent) {
			if sibling != verb && len(groups[siblings]) < mostRelatives {
				groups[siblings] = append(groups[siblings], sibling)
			}
		}
	}
	for i, group := range groups {
		groups[i] = group[:min(len(group), mostRelatives)]
	}
	return groups
}
