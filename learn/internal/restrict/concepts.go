package restrict

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"rolenet/kb/corpus"
	"rolenet/kb/lexicon"
	"rolenet/kb/ontology"
	"rolenet/kb/wordnet"
	"rolenet/learn/internal/taxonomy"
)

// A Hierarchy is the source of the concepts that a learner may use.
type Hierarchy string

// The hierarchies.
const (
	Wordnet  Hierarchy = "wordnet"
	Ontology Hierarchy = "ontology"
)

// A term is a set of fillers that a range can name. Terms are numbered:
// anything, the wordnet's synsets, the ontology's concepts, then single words.
type term = int32

const anything term = 0

// Concepts names the terms, and finds those that a filler falls under. It is
// not safe for concurrent use.
type Concepts struct {
	lex      *wordnet.Lexicon
	index    *wordnet.Index
	synsets  *taxonomy.Graph
	ontology *taxonomy.Graph
	mapped   map[int32][]int32 // a synset's own concepts in the ontology

	firstConcept, firstWord term
	names                   []string               // of the ontology's concepts
	conceptTerms            map[string]term        // by those names
	synsetTerms             func() map[string]term // by a noun synset's names

	// These grow as fillers and words are met.
	words     []literal
	wordTerms map[string]term
	fillers   map[string]*filler
}

// A literal is a word that is a term by itself.
type literal struct {
	word     string
	personal bool // it is a pronoun for a person
}

// NewConcepts joins a wordnet to an ontology, which may be empty.
func NewConcepts(lex *wordnet.Lexicon, index *wordnet.Index, synsets *taxonomy.Graph, onto *ontology.Ontology) (*Concepts, error) {
	c := &Concepts{
		lex: lex, index: index, synsets: synsets, firstConcept: term(1 + len(lex.Synsets)),
		mapped: map[int32][]int32{}, conceptTerms: map[string]term{lexicon.Any: anything},
	}
	c.synsetTerms = sync.OnceValue(func() map[string]term {
		terms := make(map[string]term, 2*len(lex.Synsets))
		for i := range lex.Synsets {
			if s := &lex.Synsets[i]; s.POS == wordnet.Noun {
				terms[c.SynsetName(int32(i))] = term(1 + i)
				for _, sense := range s.Senses {
					terms[sense.Key] = term(1 + i)
				}
			}
		}
		return terms
	})
	if err := c.addOntology(onto); err != nil {
		return nil, fmt.Errorf("the ontology: %w", err)
	}
	return c.fresh(), nil
}

// fresh returns a copy that has met no filler, for another goroutine to use.
func (c Concepts) fresh() *Concepts {
	c.words, c.wordTerms, c.fillers = nil, map[string]term{}, map[string]*filler{}
	return &c
}

func (c *Concepts) addOntology(onto *ontology.Ontology) (err error) {
	var parents [][]int32
	places := map[string]int32{}
	place := func(name string) int32 {
		if _, ok := places[name]; !ok {
			places[name] = int32(len(parents))
			parents = append(parents, nil)
		}
		return places[name]
	}
	edges, _ := ontology.Acyclic(onto.Edges) // two sources may close a cycle between them
	for _, e := range edges {
		concept, parent := place(e.Concept), place(e.Parent)
		parents[concept] = append(parents[concept], parent)
	}
	for _, m := range onto.Mappings {
		if t := c.synsetTerms()[m.Key]; t != anything && !slices.Contains(c.mapped[t-1], place(m.Concept)) {
			c.mapped[t-1] = append(c.mapped[t-1], place(m.Concept))
		}
	}
	c.names = make([]string, len(places))
	for name, i := range places {
		c.names[i], c.conceptTerms[name] = name, c.firstConcept+i
	}
	c.firstWord = c.firstConcept + term(len(places))
	c.ontology, err = taxonomy.New(parents)
	return err
}

// With returns the concepts of the same wordnet and another ontology.
func (c *Concepts) With(onto *ontology.Ontology) (*Concepts, error) {
	return NewConcepts(c.lex, c.index, c.synsets, onto)
}

// UseOptions says how to read uses for this wordnet.
func (c *Concepts) UseOptions() corpus.UseOptions {
	return corpus.UseOptions{Vocabulary: c.index, Language: c.lex.Language}
}

// OntologySize returns the number of the ontology's concepts.
func (c *Concepts) OntologySize() int { return c.ontology.Len() }

// Mapped returns the number of the wordnet's synsets that the ontology maps.
func (c *Concepts) Mapped() int { return len(c.mapped) }

// name returns the text by which a lexicon names a term.
func (c *Concepts) name(t term) string {
	switch {
	case t == anything:
		return lexicon.Any
	case t >= c.firstWord:
		return lexicon.Literal(c.words[t-c.firstWord].word)
	case t >= c.firstConcept:
		return c.names[t-c.firstConcept]
	}
	return c.SynsetName(t - 1)
}

// SynsetName returns the text by which a lexicon names a noun synset.
func (c *Concepts) SynsetName(synset int32) string {
	s := &c.lex.Synsets[synset]
	if lexicon.IsBare(s.Key()) {
		return s.Key()
	}
	return cmp.Or(s.ILI, s.ID)
}

func (c *Concepts) nameAll(terms []term) (names []string) {
	for _, t := range terms {
		names = append(names, c.name(t))
	}
	return names
}

// term is the inverse of name.
func (c *Concepts) term(name string) (t term, ok bool) {
	if word, ok := lexicon.Word(name); ok {
		return c.literal(c.lemma(word)), true
	}
	return c.concept(name)
}

// concept finds any term but a word.
func (c *Concepts) concept(name string) (t term, ok bool) {
	if t, ok = c.conceptTerms[name]; !ok {
		t, ok = c.synsetTerms()[name]
	}
	return t, ok
}

func (c *Concepts) literal(word string) term {
	t, ok := c.wordTerms[word]
	if !ok {
		entity, _ := c.pronoun(word)
		t, c.words = c.len(), append(c.words, literal{word, entity != ""})
		c.wordTerms[word] = t
	}
	return t
}

// len returns the number of terms so far.
func (c *Concepts) len() term { return c.firstWord + term(len(c.words)) }

// graph returns the graph of a hierarchy, and the term of its node 0.
func (c *Concepts) graph(h Hierarchy) (g *taxonomy.Graph, first term) {
	if h == Ontology {
		return c.ontology, c.firstConcept
	}
	return c.synsets, 1
}

// in reports whether a term is a concept of a hierarchy.
func (c *Concepts) in(h Hierarchy, t term) bool {
	g, first := c.graph(h)
	return first <= t && t < first+term(g.Len())
}

// depth grows from a term to any that it subsumes.
func (c *Concepts) depth(t term) int {
	switch {
	case t == anything:
		return -1
	case t < c.firstConcept:
		return c.synsets.Depth(t - 1)
	case t < c.firstWord:
		return c.ontology.Depth(t - c.firstConcept)
	}
	return taxonomy.MaxDepth
}

// classes returns the ontology's concepts for a synset: its own and those of
// its hypernyms, for SUMO files a teacher under SocialRole, and only person
// under Human. The top two levels pass nothing on to a synset that has a nearer
// mapping; they are too vague to map well, and one slip would reach every noun.
func (c *Concepts) classes(synset int32) (classes []int32) {
	for _, above := range c.synsets.Subsumers(synset) {
		if len(classes) == 0 || c.synsets.Depth(above) > 1 {
			classes = append(classes, c.mapped[above]...)
		}
	}
	return classes
}
